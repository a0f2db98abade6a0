"""The course's positions, set up by the fields that are still open."""

from typing import Any

from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.moves import Mark
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.kit import Game, State

LAST_TURN: dict[str, Any] = {"round": 4, "turn": 7}


def field(name: str) -> str:
    """The spot of one of the learner's fields."""
    return spots.field(0, name)


def table(game: Game, maps: list[int], open_fields: str = "", **parts: Any) -> State:
    """The learner's two maps, with only `open_fields` left on any map that it mentions."""
    usual = {"maps": [maps, [15, 16]], "display": [3, 14, 27, 38], "to_move": 0}
    return marked(game, open_fields, **usual | parts)


def marked(game: Game, open_fields: str, **parts: Any) -> State:
    """A position in which the rivals who come before the learner have made their marks."""
    blank, left = game.position(**parts), open_fields.split()
    begun = [one for one in blank.view(0).me.maps if set(one.fields) & set(left)]
    crossed = [" ".join(name for one in begun for name in one.fields if name not in left)]
    for rival in range(1, game.players):
        theirs = game.position(**parts | {"to_move": rival}).view(rival)
        crossed.append(_just_marked(theirs) if blank.raw.has_marked(rival) else "")
    return game.position(crossed=crossed, **parts)


def _just_marked(view: SilverView) -> str:
    """What a rival has just crossed off: a coin only if their score card has one."""
    coins = {name for one in view.me.maps for name in one.coins}
    others = {name for one in view.me.maps for name in (*one.crosses, *one.palms)}
    marks = [move.fields for move in view.legal_moves() if isinstance(move, Mark)]
    plain = [fields for fields in marks if others.isdisjoint(fields)]
    wanted = min(1, view.me.coins)
    return " ".join(max(plain, key=lambda one: (len(one), len(coins & set(one)) == wanted)))
