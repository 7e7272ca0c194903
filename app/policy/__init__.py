"""The policy: its document, its verdict on a call, and its published versions."""
