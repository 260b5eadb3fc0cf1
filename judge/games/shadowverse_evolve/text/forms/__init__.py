"""The forms of the grammar, by the part of a card that they read."""
