"""The explorer and the coach. `replay` and what it imports need no widget library."""
