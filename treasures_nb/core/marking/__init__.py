"""Boards as building blocks: places by name, marks on them, and exact odds."""
