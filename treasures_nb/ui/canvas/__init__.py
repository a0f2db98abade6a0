"""Painting a scene on an ipycanvas."""
