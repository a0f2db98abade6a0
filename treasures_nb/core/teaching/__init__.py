"""Lessons and exercises, apart from any widget."""
