"""Cards, and their printed text as ability trees."""
