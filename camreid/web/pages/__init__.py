"""One module for each part of the app, with its addresses."""
