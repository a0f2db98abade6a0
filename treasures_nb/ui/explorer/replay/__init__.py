"""A match as one HTML page. It needs no widget library."""
