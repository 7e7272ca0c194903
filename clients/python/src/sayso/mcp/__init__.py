"""The `sayso-mcp` gateway. It relays JSON-RPC as it is, so it need not know a protocol version's methods."""
