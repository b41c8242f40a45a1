"""Boxes and paths."""
