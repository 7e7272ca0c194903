"""Cosignatures on the log's heads, by parties other than the key's holder."""
