"""What each release stored, in a folder named for it. Those folders never change."""
