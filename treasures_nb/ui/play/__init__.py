"""What the game widget adds to the board: one match's seats, and the coach."""
