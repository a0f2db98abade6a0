"""Studies: many games between bots, and what they add up to."""

from typing import TYPE_CHECKING

from treasures_nb.core.pyodide import import_fetching

if TYPE_CHECKING:
    from treasures_nb.study.plots import (
        plot_endings,
        plot_lengths,
        plot_scores,
        plot_summary,
        plot_win_rates,
    )
    from treasures_nb.study.running import BotFailure
    from treasures_nb.study.simulation import events, replay, simulate, sweep
    from treasures_nb.study.summaries import endings, lengths, scores, win_rates

__all__ = [
    "BotFailure",
    "endings",
    "events",
    "lengths",
    "plot_endings",
    "plot_lengths",
    "plot_scores",
    "plot_summary",
    "plot_win_rates",
    "replay",
    "scores",
    "simulate",
    "sweep",
    "win_rates",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """All loads on first use, so that workers start without pandas and matplotlib."""
        if name in __all__:
            for module in ("running", "simulation", "summaries", "plots"):
                if found := getattr(import_fetching(f"{__name__}.{module}"), name, None):
                    return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
