"""What a click on each spot does. The picture makes exactly these spots live.

A selection is SELL, TRAVEL, DIRECT, or the name of the supply to give at the Trading Post.
"""

from collections.abc import Iterator

from treasures_nb.games.treasure_quest.engine import moves
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import CANCEL, Move

SELL, TRAVEL, DIRECT = "sell", "travel", "play go directly"

_BUTTONS: dict[type[Move], str] = {
    moves.Roll: "dice",
    moves.GoIn: "go in",
    moves.Pass: "pass",
    moves.Escape: "play escape",
    moves.TakePassage: "passage",
}


def ways_to(view: QuestView, move: Move) -> list[tuple[str, ...]]:
    """Each series of clicks that makes a move, the one on the board first."""
    seat, atlas = view.raw.seat, view.rules.atlas
    match move:
        case moves.Buy(supply) if view.step == "provision store":
            return [(f"shelf {supply}",)]
        case moves.Buy():
            return [("buy",), (atlas.spaces[view.raw.players[seat].place].name,)]
        case moves.Sell(supply):
            return [(SELL, f"{supply} {seat}")]
        case moves.Swap(give, take):
            return [(f"{give} {seat}", f"shelf {take}")]
        case moves.Jump(adventure):
            return [(adventure,), (f"choose {adventure}",)]
        case moves.Travel(adventure) | moves.GoDirectly(adventure):
            mode = TRAVEL if isinstance(move, moves.Travel) else DIRECT
            return [(mode, adventure), (mode, f"choose {adventure}")]
        case moves.Head(way):
            return [(atlas.spaces[destination(view, move)].name,), (f"head {way}",)]
        case moves.Warp(rival) if 0 <= rival < view.game.players:
            places = [player.place for player in view.raw.players]
            is_alone = places.count(places[rival]) == 1
            on_board = [(atlas.spaces[places[rival]].name,)] if is_alone else []
            return [*on_board, (f"warp {rival}",)]
    return [(_BUTTONS[type(move)],)]


def destination(view: QuestView, move: Move) -> int:
    """Where a move puts the piece, before that space has its effect."""
    atlas, raw = view.rules.atlas, view.raw
    place = raw.players[raw.seat].place
    match move:
        case moves.Head("in"):
            return atlas.inward(place, raw.dice[0])
        case moves.Head():
            return atlas.outward(place, raw.dice[0])[0]
        case moves.Warp(rival):
            return raw.players[rival].place
        case moves.Jump(adventure) | moves.Travel(adventure) | moves.GoDirectly(adventure):
            return atlas.places[adventure]
        case moves.Escape():
            return atlas.entrances[atlas.spaces[place].adventure]
        case moves.TakePassage():
            return atlas.trails[atlas.spaces[place].adventure][-1]
    return place


def targets(view: QuestView, selection: str | None) -> dict[str, Move | str | None]:
    """Each live spot, with the move that it makes or the selection that it starts."""
    found: dict[str, Move | str | None] = dict(_steps(view, selection))
    return found | {CANCEL: None} if selection and found else found


def _steps(view: QuestView, selection: str | None) -> Iterator[tuple[str, Move | str]]:
    for move in view.legal_moves():
        for clicks in ways_to(view, move):
            begun = move.give if isinstance(move, moves.Swap) else clicks[0]
            if selection is None:
                yield clicks[0], move if len(clicks) == 1 else begun
            elif len(clicks) == 2 and begun == selection:
                yield clicks[1], move
            elif isinstance(move, moves.Swap) and selection != SELL:
                yield clicks[0], begun
