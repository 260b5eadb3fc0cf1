"""A rulebook's text to its rules. `reader.read` runs the steps in order."""
