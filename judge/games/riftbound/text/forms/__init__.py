"""The wordings that the grammar reads, grouped by what they say."""
