"""The `sayso-hook` command, which agent products run before and after each of their tools."""
