"""Plain values that every layer shares: JSON, times, field types and untrusted text."""
