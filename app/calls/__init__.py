"""Calls: their life, the verbs that move them, and the queries of the call log."""
