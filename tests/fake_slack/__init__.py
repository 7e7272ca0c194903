"""A strict stand-in for Slack, on loopback. `python -m tests.fake_slack` runs it by itself."""
