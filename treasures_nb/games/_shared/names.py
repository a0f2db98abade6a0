"""What players call things."""

import re

Seat = int
"""A player, by their place in the order of play, from 0."""


def without_article(words: str) -> str:
    """'ocean' for 'the ocean'."""
    return re.sub(r"^(a|an|the) ", "", words)
