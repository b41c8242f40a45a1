"""Scheduling the work on footage, and writing its results."""
