"""All that a game of your own is built from."""

from treasures_nb.core.board import CANCEL, Board, Component, Setting
from treasures_nb.core.chance import CHANCE, pick, shuffled
from treasures_nb.core.encoding import Encoding
from treasures_nb.core.errors import IllegalMove, PositionError, Problem
from treasures_nb.core.game import Game
from treasures_nb.core.lesson import Lesson
from treasures_nb.core.moves import Move, Outcome
from treasures_nb.core.options import Options, OptionsWithTurnLimit
from treasures_nb.core.packs import Pack
from treasures_nb.core.parts import PER_SEAT, Parts
from treasures_nb.core.rulebook import Rule, rulebook
from treasures_nb.core.rules import Result, Rules
from treasures_nb.core.strategy import Strategy
from treasures_nb.core.tuples import removed, replaced
from treasures_nb.core.view import View
from treasures_nb.scene import palette
from treasures_nb.scene.furniture import button, card, name_plate, ring, table
from treasures_nb.scene.model import Sketch, Spot
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect
from treasures_nb.scene.text import label

__all__ = [
    "CANCEL",
    "CHANCE",
    "PER_SEAT",
    "Board",
    "Box",
    "Circle",
    "Component",
    "Encoding",
    "Game",
    "Group",
    "IllegalMove",
    "Lesson",
    "Move",
    "Options",
    "OptionsWithTurnLimit",
    "Outcome",
    "Pack",
    "Parts",
    "Path",
    "PositionError",
    "Problem",
    "Rect",
    "Result",
    "Rule",
    "Rules",
    "Setting",
    "Sketch",
    "Spot",
    "Strategy",
    "View",
    "button",
    "card",
    "label",
    "name_plate",
    "palette",
    "pick",
    "removed",
    "replaced",
    "ring",
    "rulebook",
    "shuffled",
    "table",
]
