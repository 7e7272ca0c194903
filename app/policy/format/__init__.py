"""The policy's file format: from its text to a checked `Document`.

source.py          reads YAML or JSON, and remembers each value's line
document.py        declares every key
value_types.py     checks each kind of value, with `durations` for lengths of time
targets.py         finds the entries of `notify` that each channel declares
faults.py          says what is wrong, in words for the author
differences.py     compares two texts of a policy
editor_schema.py   gives the format as a JSON Schema
"""
