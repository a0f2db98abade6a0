"""Bots. A bot is a function of a view and a `random.Random` that returns a move."""
