"""Finding the people in pictures."""
