"""The archive that an outside auditor takes away.

All of it is worked out from the export that it holds, and none from the calls' rows. So its parts agree with
each other and with its head, however much happens while it is written, and `sayso-verify` can work the CSV
out again. docs/reference/audit-log.md gives the format.
"""
