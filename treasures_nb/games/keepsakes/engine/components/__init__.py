"""The cards, the prices and the town, apart from any position."""
