"""The picture, and what clicks on it mean."""
