"""Detectors, tracklets and best shots."""
