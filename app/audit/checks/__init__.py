"""What `sayso audit check` compares: the log with its head, and the calls and pauses with the log."""
