"""The rule graph and the rulings, as a MkDocs site."""
