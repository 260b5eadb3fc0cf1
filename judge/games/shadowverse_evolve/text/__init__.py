"""Shadowverse: Evolve's card text: its nodes, its grammar and its dialect."""
