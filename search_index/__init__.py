"""Search over the rules."""
