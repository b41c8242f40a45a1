"""Search by description: from a witness's words to clues, and from stored vectors to how well they fit."""
