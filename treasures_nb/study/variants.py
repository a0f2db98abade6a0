"""The games of a sweep: one for each combination of the options' values."""

from collections.abc import Iterable, Mapping
from itertools import cycle, islice, product
from math import prod
from os import PathLike, fspath
from typing import Any, NamedTuple

import numpy as np

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError
from treasures_nb.core.inputs.packs import Pack
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import game_type
from treasures_nb.study.lineup import Bots, Lineup, Source, names_and_functions


class Variant(NamedTuple):
    options: dict[str, Any]
    labels: dict[str, Any]  # the same as a table holds them


def variants(options: Mapping[str, Any]) -> list[Variant]:
    """Raises UsageError for no option, no value, a value given twice, or too many."""
    if not options:
        raise UsageError("A sweep needs an option and its values, such as turn_limit=[20, 40].")
    choices = [_labelled_values(name, given) for name, given in options.items()]
    if prod(map(len, choices)) > limits.SWEEP_VARIANTS:
        raise UsageError(f"A sweep tries at most {limits.SWEEP_VARIANTS:,} combinations.")
    return [
        Variant(*(dict(zip(options, side, strict=True)) for side in zip(*chosen, strict=True)))
        for chosen in product(*choices)
    ]


def varied_lineup(source: Source, bots: Bots, options: Mapping[str, Any]) -> Lineup:
    """The lineup with these options, and the game's own for the rest.

    Where `players` is among them, the seats are filled from the bots in order, round and round.
    Raises UsageError or PackError.
    """
    if isinstance(source, State):
        raise UsageError("A position already has its options. Sweep its `game` instead.")
    names, functions = names_and_functions(bots)
    usual: dict[str, Any] = {"players": len(functions)}
    if isinstance(source, Game):
        usual = {**source.options.model_dump(), "pack": source.pack}
    game = game_type(source)(**usual | dict(options))
    if "players" not in options or not functions:
        return Lineup.of(game, bots)
    seats = list(islice(cycle(range(len(functions))), game.players))
    return Lineup(game.start(), tuple(names[n] for n in seats), tuple(functions[n] for n in seats))


def _labelled_values(name: str, given: Any) -> list[tuple[Any, Any]]:
    is_one = isinstance(given, str | Mapping | Pack) or not isinstance(given, Iterable)
    values = [given] if is_one else list(islice(given, limits.SWEEP_VARIANTS + 1))
    values = [value.item() if isinstance(value, np.generic) else value for value in values]
    labels = [_label(name, value, number) for number, value in enumerate(values, 1)]
    if not values:
        raise UsageError(f"There are no values of {name} to try.")
    for index, label in enumerate(labels):
        if label in labels[:index]:
            raise UsageError(f"{name}={label!r} is listed twice.")
    return list(zip(values, labels, strict=True))


def _label(name: str, value: Any, number: int) -> Any:
    if isinstance(value, Mapping | Pack):
        return f"{name} {number}"
    return fspath(value) if isinstance(value, PathLike) else value
