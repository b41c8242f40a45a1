"""Embedders, and how alike their vectors are."""
