"""Studies: many games between bots, and what they add up to."""

from treasures_nb.study.simulation import BotFailure, replay, simulate
from treasures_nb.study.summaries import endings, lengths, scores, win_rates

__all__ = ["BotFailure", "endings", "lengths", "replay", "scores", "simulate", "win_rates"]
