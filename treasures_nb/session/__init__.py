"""A match in play, apart from any widget: its seats, its bots and what is kept of it."""
