"""A study in pictures. Each plot draws on `ax`, or on a new figure, and returns the axes."""

from collections.abc import Iterable
from math import ceil
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from treasures_nb.core.errors import UsageError
from treasures_nb.core.words import listed
from treasures_nb.scene import palette
from treasures_nb.study.grouping import By, column_names, grouped, played_out, swept
from treasures_nb.study.summaries import endings, lengths, scores, win_rates

_COLOURS = [palette.COLOURS[name] for name in ("blue", "orange", "teal", "pink", "purple", "gray")]
_LINES = ("-", "--", "-.", ":")
_LABEL_LETTERS = 36
_ROUND = (1, 2, 5, 10)  # steps between ticks


def plot_win_rates(
    results: pd.DataFrame, by: By = "bot", *, decided: bool = False, ax: Axes | None = None
) -> Axes:
    """Each group's win rate and 95% interval, against the rate of equal players."""
    rates = win_rates(results, by, decided=decided)
    if rates.empty:
        raise UsageError("No game had exactly one winner.")
    ax = _bars(rates, "win_rate", ax)
    rows = np.arange(len(rates))
    ax.vlines(rates["fair"], rows - 0.5, rows + 0.5, palette.WRONG, "dashed", zorder=1.5)
    ax.set_title(f"Win rate by {listed(column_names(by) or rates.index.names)}", loc="left")
    ax.set_xlabel("wins, with 95% intervals (dashed: a fair share)")
    return ax


def plot_endings(results: pd.DataFrame, by: By = (), *, ax: Axes | None = None) -> Axes:
    """The share of games that ended for each reason."""
    ax = _bars(endings(results, by), "share", ax)
    ax.set_title("How games end", loc="left")
    ax.set_xlabel("games, with 95% intervals")
    return ax


def plot_scores(results: pd.DataFrame, by: By = "bot", *, ax: Axes | None = None) -> Axes:
    """How each group's scores are spread. For a sweep, their means and 95% intervals."""
    if swept(results):
        ax = _means(scores(results, by), "score", ax)
    else:
        ax = _histograms(results, by, "score", ax)
        ax.set_xlabel("score")
    ax.set_title("Scores", loc="left")
    return ax


def plot_lengths(results: pd.DataFrame, by: By = (), *, ax: Axes | None = None) -> Axes:
    """How many turns a player takes. For a sweep, the means and 95% intervals."""
    if swept(results):
        ax = _means(lengths(results, by), "turns for each player", ax)
    else:
        ax = _histograms(results, by, "turns", ax)
        ax.set_xlabel("turns for each player")
    ax.set_title("Game length", loc="left")
    return ax


def plot_summary(results: pd.DataFrame) -> dict[str, Axes]:
    """All the plots in one figure. The axes are named bot, seat, endings, scores and lengths."""
    played_out(results, ())  # before a figure is opened
    tables = win_rates(results, "bot"), win_rates(results, "seat"), endings(results)
    heights = [max(2, 0.9 + 0.22 * len(table)) for table in tables]
    options = len(swept(results))
    widths = [5 + options] * 2 if options else [40 / 7, 30 / 7]
    figure = plt.figure(figsize=(sum(widths), sum(heights)), layout="constrained")
    halves = figure.add_gridspec(1, 2, width_ratios=widths)
    left, right = (figure.add_subfigure(halves[side]) for side in (0, 1))
    axes = left.subplot_mosaic(
        [["bot"], ["seat"], ["endings"]],
        height_ratios=heights,
        gridspec_kw={"hspace": 0.6 / sum(heights)},
    )
    axes |= right.subplot_mosaic([["scores"], ["lengths"]], gridspec_kw={"hspace": 0.07})
    plot_win_rates(results, "bot", ax=axes["bot"])
    plot_win_rates(results, "seat", ax=axes["seat"])
    plot_endings(results, ax=axes["endings"])
    plot_scores(results, ax=axes["scores"])
    plot_lengths(results, ax=axes["lengths"])
    return axes


def _bars(table: pd.DataFrame, column: str, ax: Axes | None) -> Axes:
    ax = _axes(ax, _height(table))
    rows, values = np.arange(len(table)), table[column]
    # The first column of `by` gives the colour, as in the histograms.
    first = table.index.get_level_values(0).factorize(use_na_sentinel=False)[0]
    if table.index.name in ("seat", "reason"):
        first[:] = -1
    colours = [_COLOURS[group % len(_COLOURS)] for group in first]
    fills, edges = [colour.light for colour in colours], [colour.main for colour in colours]
    ax.barh(rows, values, 0.66, color=fills, ec=edges)
    ax.set_xlim(0, 1)
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    figures = [
        f"{value:.0%} ({low * 100:.0f}–{high * 100:.0f})"
        for value, low, high in zip(values, table["low"], table["high"], strict=True)
    ]
    return _intervals(table, column, figures, ax)


def _means(table: pd.DataFrame, quantity: str, ax: Axes | None) -> Axes:
    ax = _axes(ax, _height(table))
    ax.set_xlabel(f"mean {quantity}, with 95% intervals")
    ax.grid(axis="y", color=palette.SILVER, linewidth=0.5)
    figures = [
        f"{mean:.1f}" + (f" ± {high - mean:.1f}" if pd.notna(high) else "")
        for mean, high in zip(table["mean"], table["high"], strict=True)
    ]
    return _intervals(table, "mean", figures, ax)


def _height(table: pd.DataFrame) -> float:
    """In inches. Many rows stand closer."""
    return 1.1 + min(0.42 * len(table), 1.6 + 0.22 * len(table))


def _intervals(table: pd.DataFrame, column: str, figures: list[str], ax: Axes) -> Axes:
    """A dot and a line for each row, with its label on the left and its figures on the right."""
    rows, values = np.arange(len(table)), table[column]
    reach = [values - table["low"], table["high"] - values]
    ax.errorbar(values, rows, None, reach, "o", color=palette.INK, ms=4, capsize=4, clip_on=False)
    ax.set_yticks(rows, _labels(table.index), parse_math=False)
    ax.set_ylim(len(table) - 0.5, -0.5)
    margin = ax.secondary_yaxis("right")
    margin.set_ticks(rows, figures)
    margin.tick_params(length=0, pad=8)
    margin.spines[:].set_visible(False)
    return ax


def _histograms(results: pd.DataFrame, by: By, column: str, ax: Axes | None) -> Axes:
    rows, keys = played_out(results, by)
    ax = _axes(ax, 2.8)
    least, most = rows[column].min(), rows[column].max()
    step = ceil((most - least + 1) / min(30, 2 * len(rows) ** 0.4))
    edges = np.arange(least, most + step + 1, step) - 0.5  # whole numbers fall inside a bin
    groups = grouped(rows, keys)
    outlines = []
    for index, (_, values) in enumerate(rows[column].groupby(groups.ngroup())):
        shares = np.histogram(values, edges)[0] / len(values)
        colour, line = _COLOURS[index % len(_COLOURS)], _LINES[index % len(_LINES)]
        ax.stairs(shares, edges, fill=True, color=colour.main, alpha=0.2)
        outlines.append(ax.stairs(shares, edges, color=colour.dark, linestyle=line, linewidth=1.5))
    if by:
        for text in ax.legend(outlines, _labels(groups.size().index), frameon=False).get_texts():
            text.set_parse_math(False)
    if least == most:
        ax.set_xlim(least - 3, most + 3)
    ax.set_ylabel("share of players")
    ax.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=_ROUND))
    ax.yaxis.set_major_locator(MaxNLocator(6, steps=_ROUND))
    ax.yaxis.set_major_formatter("{x:.0%}")
    return ax


def _axes(ax: Axes | None, height: float) -> Axes:
    if ax is None:
        _, ax = plt.subplots(figsize=(7, height), layout="constrained")
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _labels(index: pd.Index) -> list[str]:
    def label(values: Iterable[object]) -> str:
        words = map(_label_word, index.names, values)
        return ", ".join(
            word if len(word) <= _LABEL_LETTERS else word[: _LABEL_LETTERS - 1] + "…"
            for word in words
        )

    return [label(key if isinstance(index, pd.MultiIndex) else [key]) for key in index]


def _label_word(column: object, value: Any) -> str:
    if isinstance(value, str):
        return value
    if pd.isna(value) is True:
        value = None
    elif isinstance(value, float) and value.is_integer():
        value = int(value)  # pandas turns whole numbers into floats beside a missing one
    return f"{column} {value}"
