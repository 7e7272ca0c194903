"""The `sayso` command. A command imports the server only if it needs it, so the others start quickly."""
