"""All that a game of your own is built from."""

from treasures_nb.core.errors import IllegalMove, PositionError, Problem, unknown
from treasures_nb.core.inputs.packs import Pack
from treasures_nb.core.inputs.schema import Model, Word
from treasures_nb.core.model.board import CANCEL, Board, Component, Setting
from treasures_nb.core.model.chance import CHANCE, Chance, pick, shuffled
from treasures_nb.core.model.encoding import Encoding, one_hot
from treasures_nb.core.model.events import Event, Teller
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move, Outcome
from treasures_nb.core.model.options import SUGGESTED, Options, OptionsWithTurnLimit, number_option
from treasures_nb.core.model.parts import PER_SEAT, Parts, entry_for, per_seat
from treasures_nb.core.model.rulebook import Rule, rulebook, rulebook_by_options
from treasures_nb.core.model.rules import Result, Rules
from treasures_nb.core.model.state import State
from treasures_nb.core.model.strategy import Strategy, shares
from treasures_nb.core.model.view import View
from treasures_nb.core.teaching.attempt import Attempt, won_alone
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.question import Question
from treasures_nb.core.tuples import removed, replaced
from treasures_nb.core.words import counted, listed
from treasures_nb.scene import palette
from treasures_nb.scene.furniture import arrow, button, card, name_plate, ring, table
from treasures_nb.scene.geometry import line
from treasures_nb.scene.icons import Icon, icon, sign
from treasures_nb.scene.model import Scene, Sketch, Spot
from treasures_nb.scene.motion.cues import Cue
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape
from treasures_nb.scene.text import label, text_width, wrapped

__all__ = [
    "CANCEL",
    "CHANCE",
    "PER_SEAT",
    "SUGGESTED",
    "Attempt",
    "Board",
    "Box",
    "Chance",
    "Circle",
    "Component",
    "Cue",
    "Encoding",
    "Event",
    "Game",
    "Group",
    "Icon",
    "IllegalMove",
    "Lesson",
    "Model",
    "Move",
    "Options",
    "OptionsWithTurnLimit",
    "Outcome",
    "Pack",
    "Parts",
    "Path",
    "PositionError",
    "Problem",
    "Question",
    "Rect",
    "Result",
    "Rule",
    "Rules",
    "Scene",
    "Setting",
    "Shape",
    "Sketch",
    "Spot",
    "State",
    "Strategy",
    "Teller",
    "View",
    "Word",
    "arrow",
    "button",
    "card",
    "counted",
    "entry_for",
    "icon",
    "label",
    "line",
    "listed",
    "name_plate",
    "number_option",
    "one_hot",
    "palette",
    "per_seat",
    "pick",
    "removed",
    "replaced",
    "ring",
    "rulebook",
    "rulebook_by_options",
    "shares",
    "shuffled",
    "sign",
    "table",
    "text_width",
    "unknown",
    "won_alone",
    "wrapped",
]
