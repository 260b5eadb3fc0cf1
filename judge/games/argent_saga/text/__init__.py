"""Argent Saga's card text: its tree, its grammar, and what can be run."""
