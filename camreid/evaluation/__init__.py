"""Ground truth, protocols and scores."""
