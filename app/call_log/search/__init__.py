"""Finds calls by the values in their arguments, and by the words of their titles.

The index only proposes calls. Each is then masked for the reader and compared with the search, so what a
reader cannot see never matches, whatever the index held when a redaction was published.

No submit writes the index. It follows the sealed log, in which every release's calls and edits have a
place, and a search first brings it up to date. Any process may do that: a batch commits only if no other has
moved the index on. It holds keyed hashes, and none of a value that was redacted when its call was judged.
A trigger on `events` deletes a call's rows in the commit that erases it.

A call with too many values has one row in their stead, and every search reads that call.
"""
