"""The wordings of the grammar, by what they speak of."""
