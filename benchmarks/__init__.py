"""Measurements on public data. Each module runs with `python -m benchmarks.NAME`."""
