"""Embedders: from a person's crop to a vector."""
