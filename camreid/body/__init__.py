"""What a crop shows of a body."""
