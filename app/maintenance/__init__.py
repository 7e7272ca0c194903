"""What an operator does to a whole deployment: archiving, replacing keys and restoring a backup."""
