"""A case as one zip file, for someone who has no camreid."""
