"""Boxes, paths, cameras, the ground and facing."""
