"""Readers for the image benchmarks, each with its published protocol."""
