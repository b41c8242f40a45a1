"""The score that search, linking and `eval` share, and the metric pool behind it."""
