"""Queries, filters, ranking and sightings."""
