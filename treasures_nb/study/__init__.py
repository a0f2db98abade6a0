"""Studies: many games between bots, and what they add up to."""

from importlib import import_module
from typing import TYPE_CHECKING

from treasures_nb.study.simulation import BotFailure, replay, simulate
from treasures_nb.study.summaries import endings, lengths, scores, win_rates

if TYPE_CHECKING:
    from treasures_nb.study.plots import (
        plot_endings,
        plot_lengths,
        plot_scores,
        plot_summary,
        plot_win_rates,
    )
else:

    def __getattr__(name: str) -> object:
        """The plots load on first use, so that a study's workers start without matplotlib."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("treasures_nb.study.plots"), name)


__all__ = [
    "BotFailure",
    "endings",
    "lengths",
    "plot_endings",
    "plot_lengths",
    "plot_scores",
    "plot_summary",
    "plot_win_rates",
    "replay",
    "scores",
    "simulate",
    "win_rates",
]


def __dir__() -> list[str]:
    return __all__
