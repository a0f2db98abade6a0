"""What a game is: its rules, states, views and moves, and the interfaces that it fills in."""
