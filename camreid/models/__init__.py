"""Finding, checking and running networks."""
