"""The site file, cameras, zones and calibrating."""
