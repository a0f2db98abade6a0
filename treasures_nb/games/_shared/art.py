"""Drawings that several of our games use."""

from treasures_nb.kit import Circle, Icon, Path, palette

COIN: Icon = (
    Circle(0, 0, 10.5, palette.GOLD, palette.DARK_GOLD, 1.6),
    Path("M0-6L1.8-1.8L6 0L1.8 1.8L0 6L-1.8 1.8L-6 0L-1.8-1.8Z", palette.DARK_GOLD),
)
