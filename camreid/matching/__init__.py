"""Scoring, stitching, linking and search."""
