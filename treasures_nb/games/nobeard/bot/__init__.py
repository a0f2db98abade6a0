"""Rules of thumb for the bots and the coach, and the game as numbers."""
