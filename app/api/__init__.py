"""HTTP in: authenticate, parse, call one verb, render."""
