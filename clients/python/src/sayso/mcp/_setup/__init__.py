"""What the gateway is started with: its options, its servers, and a client's settings file."""
