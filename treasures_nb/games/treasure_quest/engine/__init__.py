"""The rules: the position, the moves, and what they tell. Nothing here draws."""
