"""Which rules an engine models, as shown by running its shipped rulings."""
