"""Taking back what calls said: erasure, on request or by age, and redactions that are published late."""
