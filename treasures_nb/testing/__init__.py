"""For tests: scripted clicks, and the suites that every game passes."""

from treasures_nb.testing.clicks import click, clicks_for, size, targets
from treasures_nb.testing.conformance import check_game
from treasures_nb.testing.course import check_course

__all__ = ["check_course", "check_game", "click", "clicks_for", "size", "targets"]
