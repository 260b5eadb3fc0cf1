"""Deck checks: what all games share. A game's own rules are in its `deck_rules` module."""
