"""Rule texts to a cross-linked rule graph."""
