"""HTML, clips and tables for other tools."""
