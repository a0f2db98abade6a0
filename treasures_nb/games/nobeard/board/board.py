"""The picture, and what clicks on it mean: pick a card, turn it, click a spot."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from treasures_nb.games.nobeard.board import art, layout, map_picture, news
from treasures_nb.games.nobeard.board.backdrop import backdrop
from treasures_nb.games.nobeard.board.cues import cues_for
from treasures_nb.games.nobeard.board.hand_picture import right_side
from treasures_nb.games.nobeard.board.seats_picture import left_side
from treasures_nb.games.nobeard.board.selection import (
    GOAL_SLOT,
    Held,
    camera_for,
    card_at,
    face_of,
    fits,
    margin,
    move_at,
    pick_up,
    spot_of,
)
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import additions, counts
from treasures_nb.games.nobeard.engine.faces import (
    NOUNS,
    SYMBOLS,
    in_words,
    read_face,
    turns,
    upright,
)
from treasures_nb.games.nobeard.engine.moves import (
    DealGoal,
    Draw,
    Exchange,
    LayGoal,
    Pass,
    Placement,
)
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.engine.view import NobeardView
from treasures_nb.games.nobeard.engine.words import face_in_words, goal_in_words, name_spots
from treasures_nb.kit import (
    Board,
    Box,
    Component,
    Cue,
    Event,
    IllegalMove,
    Move,
    Outcome,
    Scene,
    Setting,
    Shape,
    Sketch,
    counted,
    palette,
    ring,
)


class NobeardBoard(Board[NobeardView, Held]):
    keys: ClassVar[Mapping[str, str]] = {"r": spots.TURN, "g": spots.GOAL} | {
        str(slot + 1): spots.card(slot) for slot in range(GOAL_SLOT)
    }
    pace = 1.0

    def __init__(self, rules: NobeardRules) -> None:
        super().__init__(rules)
        self._rules = rules

    def picture(self, view: NobeardView, selection: Held | None, setting: Setting) -> Scene:
        sketch = Sketch(backdrop(self.players))
        sketch.add(*left_side(view, setting))
        sketch.add(*map_picture.middle(view, selection, setting))
        sketch.add(*right_side(view, selection, setting))
        return sketch.scene()

    def prompt(self, view: NobeardView, selection: Held | None) -> str:
        first = view.legal_moves()[0]
        if selection is None:
            if isinstance(first, LayGoal):
                return "your goal is ready, so pick your goal card and lay it to win!"
            if isinstance(first, Exchange):
                return "nothing fits, so exchange your hand."
            return (
                "you have no cards, so pass." if isinstance(first, Pass) else "pick a card to lay."
            )
        if fits(view, face_of(view, selection)):
            if selection.slot == GOAL_SLOT:
                return "click a chest on the map to lay your goal card and win!"
            return "click a yellow pin to lay the card, or turn it."
        if fits(view, *turns(card_at(view, selection.slot))):
            return "it does not fit this way round, so turn it."
        return "this card fits nowhere, so put it back."

    def click(self, view: NobeardView, selection: Held | None, spot: str) -> Held | Move | None:
        kind, *words = spot.split()
        if kind in (spots.EXCHANGE, spots.PASS):
            return Exchange() if kind == spots.EXCHANGE else Pass()
        if spot == spots.GOAL and any(view.lacking.values()):
            return move_at(view, Held(GOAL_SLOT), 0, 0)  # the engine says what is lacking
        if kind in ("card", spots.GOAL):
            slot = int(words[0]) if words else GOAL_SLOT
            return None if selection and selection.slot == slot else pick_up(view, slot)
        if kind == "seat" and int(words[0]) != view.seat and not view.is_revealed:
            raise IllegalMove("deal", "No peeking! Everyone's goal and hand are secret.")
        if spot == spots.DECK:
            raise IllegalMove("draw", "You draw only after you lay a card, and it is done for you.")
        if kind in ("cell", spots.TABLE):
            if selection:
                raise IllegalMove("overlap", "A card must cover at least two symbols of the map.")
            raise IllegalMove("overlap", "First pick a card from your hand, then a spot for it.")
        return selection and self._click_holding(view, selection, kind, words)

    def _click_holding(
        self, view: NobeardView, held: Held, kind: str, words: list[str]
    ) -> Held | Move:
        if kind == "at":
            return move_at(view, held, *map(int, words))
        if kind == spots.TURN:
            turn = int(words[0]) if words else held.turn + 1
            ways = len(turns(card_at(view, held.slot)))
            return pick_up(view, held.slot, turn % ways)
        if kind == "pan" and held.pan is not None:
            dx, dy = layout.PANS[words[0]]
            return held._replace(pan=(held.pan[0] + dx, held.pan[1] + dy))
        return held

    def clicks_for(self, view: NobeardView, move: Move) -> Sequence[str]:
        if not isinstance(move, Placement):
            return [spots.EXCHANGE if isinstance(move, Exchange) else spots.PASS]
        slot = _slot(view, move)
        turn = turns(card_at(view, slot)).index(move.face)
        clicks = [spot_of(slot), *([f"{spots.TURN} {turn}"] if turn else [])]
        held = pick_up(view, slot, turn)
        while held.pan is not None and (ways := camera_for(view, held).ways_to(move)):
            clicks.append(f"pan {ways[0]}")
            (x, y), (dx, dy) = held.pan, layout.PANS[ways[0]]
            held = held._replace(pan=(x + dx, y + dy))
        return [*clicks, spots.at(move.x, move.y)]

    def preview(self, view: NobeardView, selection: Held | None, spot: str) -> Sequence[Shape]:
        if not view.is_my_turn:
            return ()
        (kind, *words), camera = spot.split(), camera_for(view, selection)
        if selection and kind == "at":
            return map_picture.ghost(view, move_at(view, selection, *map(int, words)), camera)
        if selection is None and (kind == "card" or spot == spots.GOAL):
            card = card_at(view, int(words[0]) if words else GOAL_SLOT)
            return map_picture.dots(fits(view, *turns(card)), camera)
        return ()

    def ghost(self, view: NobeardView, move: Move) -> Sequence[Shape]:
        if not isinstance(move, Placement):
            return [ring(layout.WIDE_BUTTON.grown(2), palette.CHOSEN, 10)]
        slot = _slot(view, move)
        box = layout.GOAL_CARD if slot == GOAL_SLOT else layout.hand_place(slot).grown(-2)
        card = map_picture.ghost(view, move, camera_for(view, None))
        return [ring(box.grown(2), palette.CHOSEN), *card]

    def describe(self, view: NobeardView, move: Move) -> str:
        if not isinstance(move, Placement):
            return "exchange your hand" if isinstance(move, Exchange) else "pass"
        where = name_spots(view.laid, fits(view, move.face))[move]
        if isinstance(move, LayGoal):
            return f"lay the goal card, showing {face_in_words(move.face)}, {where}"
        (added,) = additions(view.raw.chart, [move])
        return f"lay {face_in_words(move.face)} {where}, adding {in_words(added)}"

    def describe_outcome(self, view: NobeardView, outcome: Outcome) -> str:
        if isinstance(outcome, DealGoal):
            return f"deal the goal of {goal_in_words(self._rules.goals[outcome.goal])}"
        assert isinstance(outcome, Draw)
        if self._rules.drawer(view.raw) is None:
            return f"start the map with {face_in_words(outcome.card)}"
        return f"{'draw' if view.laid else 'deal'} a card with {face_in_words(outcome.card)}"

    def places(self, view: NobeardView) -> Mapping[str, Box]:
        return self.places_during(view, None)

    def respell_place(self, words: str) -> str:
        if cell := re.fullmatch(r"(?:cell |at )?\(?(-?\d{1,9})(?:, ?| )(-?\d{1,9})\)?", words):
            return spots.cell(int(cell[1]), int(cell[2]))
        return upright(read_face(words)) if re.fullmatch("[grm./ ]+", words) else words

    def places_during(self, view: NobeardView, selection: Held | None) -> Mapping[str, Box]:
        found = {
            "map": layout.MAP,
            spots.DECK: layout.pile(bool(view.under)),
            spots.UNDER: layout.UNDER,
            **{name: layout.counter(symbol) for symbol, name in enumerate(SYMBOLS)},
        }
        for seat in range(self.players):
            found[spots.seat(seat)] = layout.seat_row(seat, self.players)
        if view.goal_card:
            found |= {spots.GOAL: layout.GOAL, "hand": layout.HAND}
        for card, box in self.copies(view, selection):
            found.setdefault(card, box)
        camera = camera_for(view, selection)
        for x, y in layout.cells_in_reach(view.laid, margin(view.rules)):
            if camera.window.holds(x + 0.5, y + 0.5):
                found[spots.cell(x, y)] = camera.box(x, y)
        return found

    def copies(self, view: NobeardView, selection: Held | None) -> Sequence[tuple[str, Box]]:
        hand = view.hand if view.goal_card else ()
        return [(card, layout.hand_card(slot)) for slot, card in enumerate(hand)]

    def cues(self, event: Event, before: NobeardView, after: NobeardView) -> Sequence[Cue]:
        return list(cues_for(event, before, after))

    def news(self, setting: Setting) -> Sequence[Event]:
        return news.retold(setting)

    def score_table(self, view: NobeardView) -> Mapping[str, Sequence[int | str]]:
        shown, goals = counts(view.raw.chart), [self._rules.goals[name] for name in view.raw.goals]
        lacking, both = zip(*self._rules.standings(view.raw), strict=True)
        many, few = self._rules.targets
        rows: dict[str, Sequence[int | str]] = {
            f"First symbol, of {many}": [
                counted(shown[goal.first], NOUNS[goal.first]) for goal in goals
            ],
            f"Second symbol, of {few}": [
                counted(shown[goal.second], NOUNS[goal.second]) for goal in goals
            ],
            "Lacking": lacking,
        }
        if view.treasure and view.result:
            winners = view.result.winners
            rows["Goal laid"] = ["yes" if seat in winners else "no" for seat in range(self.players)]
        else:
            rows["On the map"] = both
        return rows

    def components(self) -> Iterator[Component]:
        box = Box(4, 4, 96, 96)
        for card, copies in self._rules.copies.items():
            yield Component("cards", f"{card} × {copies}", 106, 108, (art.card_in(card, box),))
        for goal in self._rules.goals.values():
            yield Component("goals", goal_in_words(goal), 106, 108, (art.card_in(goal.face, box),))


def _slot(view: NobeardView, lay: Placement) -> int:
    if isinstance(lay, LayGoal):
        return GOAL_SLOT
    return next(slot for slot, card in enumerate(view.hand) if lay.face in turns(card))
