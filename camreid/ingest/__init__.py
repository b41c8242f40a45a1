"""Footage in, tracks out."""
