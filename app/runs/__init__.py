"""Runs: saved state, and the leases that let one worker at a time go on with it."""
