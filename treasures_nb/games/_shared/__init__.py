"""What our games use beyond `kit`. It is private, so it may change."""

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError, nearest, quoted
from treasures_nb.core.inputs.arguments import checked_seat
from treasures_nb.core.inputs.grids import BLANK, cells, grid_of, tidy_grid
from treasures_nb.core.inputs.schema import AnyCase, Text
from treasures_nb.core.marking.marks import Arrow, Label, Ring
from treasures_nb.core.model.chance import digest, fraction, weighted
from treasures_nb.core.model.events import Kind
from treasures_nb.core.model.moves import read_move
from treasures_nb.core.model.strategy import rated_at_least
from treasures_nb.core.teaching.chapters import Task
from treasures_nb.core.words import plain
from treasures_nb.games._shared import traces
from treasures_nb.games._shared.answers import after, allows, only, played
from treasures_nb.games._shared.art import COIN
from treasures_nb.games._shared.goals import did, turn_is_over
from treasures_nb.games._shared.names import Seat, without_article
from treasures_nb.games._shared.parts import if_any
from treasures_nb.games._shared.piles import Pile
from treasures_nb.games._shared.retelling import summed, without
from treasures_nb.games._shared.wording import WordedCard, quoting, rows_of
from treasures_nb.scene.furniture import seat_badge
from treasures_nb.scene.geometry import Point, curve
from treasures_nb.scene.icons import CHEST, EMBLEMS, TROPHY, emblem
from treasures_nb.scene.marks import rings
from treasures_nb.scene.model import Item
from treasures_nb.scene.text import fitted, naming

__all__ = [
    "BLANK",
    "CHEST",
    "COIN",
    "EMBLEMS",
    "TROPHY",
    "AnyCase",
    "Arrow",
    "Item",
    "Kind",
    "Label",
    "Pile",
    "Point",
    "Ring",
    "Seat",
    "Task",
    "Text",
    "UsageError",
    "WordedCard",
    "after",
    "allows",
    "cells",
    "checked_seat",
    "curve",
    "did",
    "digest",
    "emblem",
    "fitted",
    "fraction",
    "grid_of",
    "if_any",
    "limits",
    "naming",
    "nearest",
    "only",
    "plain",
    "played",
    "quoted",
    "quoting",
    "rated_at_least",
    "read_move",
    "rings",
    "rows_of",
    "seat_badge",
    "summed",
    "tidy_grid",
    "traces",
    "turn_is_over",
    "weighted",
    "without",
    "without_article",
]
