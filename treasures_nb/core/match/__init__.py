"""A game being played: its history, its seats and its save."""
