"""The log: what happened, who did it, and when."""
