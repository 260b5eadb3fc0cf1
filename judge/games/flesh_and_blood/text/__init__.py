"""Flesh and Blood card text: its tree, and the grammar that reads and prints it."""
