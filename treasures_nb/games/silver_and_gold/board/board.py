"""What clicks on the board mean."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from treasures_nb.games.silver_and_gold.board import layout, news, overlays
from treasures_nb.games.silver_and_gold.board.art.card_faces import expedition_card, map_card
from treasures_nb.games.silver_and_gold.board.cues import cues_for
from treasures_nb.games.silver_and_gold.board.picture import Picture
from treasures_nb.games.silver_and_gold.board.selection import (
    EMPTY,
    Hand,
    drops,
    legal_marks,
    pinned_at,
    reachable,
)
from treasures_nb.games.silver_and_gold.engine import refusals, spots
from treasures_nb.games.silver_and_gold.engine.fields import (
    AREA,
    INDEX,
    NAMES,
    bits_of,
    mirror,
    names_of,
    turn,
)
from treasures_nb.games.silver_and_gold.engine.moves import Deal, Draw, Keep, Mark, Reveal, Take
from treasures_nb.games.silver_and_gold.engine.position import MapNumber
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.games.silver_and_gold.engine.view import SilverView, features, title
from treasures_nb.kit import (
    Board,
    Box,
    Component,
    Cue,
    Event,
    Group,
    IllegalMove,
    Move,
    Outcome,
    Scene,
    Setting,
    Shape,
    counted,
    listed,
    palette,
    ring,
)

_LIFTING = (spots.EXPEDITION, spots.TURN, spots.MIRROR)
_CORNERS = ("top left", "top right", "bottom left", "bottom right")
_ORDINALS = ("first", "second", "third", "fourth")
_PLACES_AMONG_SPOTS = {spots.DECK, spots.EXPEDITION, spots.ROUND, "map", "seal", *spots.SHEET_PARTS}


class SilverBoard(Board[SilverView, Hand]):
    keys: ClassVar[Mapping[str, str]] = {
        "p": spots.EXPEDITION,
        "r": spots.TURN,
        "m": spots.MIRROR,
        "o": spots.SINGLE,
    }
    pace = 0.5

    def __init__(self, rules: SilverRules) -> None:
        super().__init__(rules)
        self._rules = rules

    def picture(self, view: SilverView, selection: Hand | None, setting: Setting) -> Scene:
        return Picture(view, selection or EMPTY, setting).scene()

    def prompt(self, view: SilverView, selection: Hand | None) -> str:
        hand = selection or EMPTY
        if view.step == "keep":
            return "choose a second map to keep." if hand.kept else "choose two maps to keep."
        if view.step != "mark" or view.pattern is None:
            source = "the display or the deck" if view.raw.deck else "the display"
            return f"pick a new map from {source}."
        if view.owed:
            unfilled = sum(bool(one.open) for one in view.me.maps)
            where = "either map" if unfilled > 1 else "the map that is not full"
            return f"a red cross! Cross off {counted(view.owed, 'more field')}, on {where}."
        name, marks = view.pattern.name, legal_marks(view)
        if hand.held:
            if drops(marks, hand.held):
                return f"drop the {name} on a map, or turn or mirror it first."
            return f"the {name} fits nowhere this way round, so turn or mirror it."
        if all(bits.bit_count() == 1 for bits in marks):
            if len(view.pattern.cells) == 1:
                return "cross off one field."
            return f"the {name} fits nowhere, so cross off one field."
        if not hand.touched:
            return f"click fields on one map to make the {name}, or cross off just one field."
        if reachable(marks, hand.touched) == hand.touched:
            return f"the {name} does not fit there, so press “Just this one” or Clear."
        missing = counted(len(view.pattern.cells) - hand.touched.bit_count(), "more field")
        if hand.touched.bit_count() == 1:
            return f"click {missing} to make the {name}, or press “Just this one”."
        return f"click {missing} to make the {name}."

    def click(self, view: SilverView, selection: Hand | None, spot: str) -> Hand | Move | None:
        hand = selection or EMPTY
        kind, last = spot.split()[0], spot.split()[-1]
        if kind == "map":
            return self._click_map(view, hand, int(last))
        if kind == "field":
            answer = self._click_field(view, hand, INDEX[last])
            return None if answer == EMPTY else answer
        if spot == spots.DECK:
            return Draw()
        if spot in _LIFTING:
            return self._lift(view, hand, spot)
        if spot == spots.SINGLE:
            if hand.touched.bit_count() == 1:
                return Mark(names_of(hand.touched))
            raise self._not_now(view) or IllegalMove(
                "mark-single", "Click exactly one open field first, then press this button."
            )
        return selection

    def _click_map(self, view: SilverView, hand: Hand, number: MapNumber) -> Hand | Move | None:
        p = view.raw
        if number in p.dealt[p.seat]:
            if not hand.kept:
                return Hand(kept=number)
            return None if number == hand.kept else Keep((hand.kept, number))
        if number in p.display or p.step == "keep":
            return Take(number)
        if p.step == "mark" and number not in p.maps[2 * p.seat : 2 * p.seat + 2]:
            sentence = "That map is not yours. Cross off fields on your own two, the large ones."
            raise IllegalMove(self._rules.rule_in_force(p), sentence)
        return None if hand == EMPTY else hand

    def _click_field(self, view: SilverView, hand: Hand, index: int) -> Hand | Move:
        marks, field, seat = legal_marks(view), 1 << index, view.raw.seat
        if view.step != "mark" or view.pattern is None or view.owed:
            return Mark(names_of(field))
        if hand.held:
            fields = drops(marks, hand.held).get(index) or pinned_at(hand.held, index)
            if fields.bit_count() < len(hand.held):
                raise refusals.refuse_overboard(view.pattern, seat, fields)
            return Mark(names_of(fields))
        touched = hand.touched ^ field
        if field & hand.touched:
            return Hand(touched)
        if not reachable(marks, touched):
            rule = "mark-pattern" if hand.touched else "mark-single"
            blocked = refusals.refuse_blocked(self._rules, view.raw, touched, rule)
            raise blocked or refusals.refuse_no_room(view.pattern, seat, touched)
        # One field is a move by itself, so it waits for the button unless no pattern fits at all.
        if touched in marks and touched.bit_count() == max(bits.bit_count() for bits in marks):
            return Mark(names_of(touched))
        return Hand(touched)

    def _lift(self, view: SilverView, hand: Hand, spot: str) -> Hand | None:
        if refusal := self._not_now(view):
            raise refusal
        assert view.pattern is not None
        if all(bits.bit_count() == 1 for bits in legal_marks(view)):
            raise IllegalMove("mark-single", "You can cross off only one field. Just click it.")
        held = hand.held or view.pattern.cells
        if spot == spots.EXPEDITION:
            return None if hand.held else Hand(held=held)
        return Hand(held=turn(held) if spot == spots.TURN else mirror(held))

    def _not_now(self, view: SilverView) -> IllegalMove | None:
        """Why the buttons for marking do nothing at this step."""
        if view.step != "mark":
            return self._rules.refuse(view.raw, Mark(()))
        if view.owed:
            return IllegalMove(
                "cross", "A red cross gives one field, not a pattern. Just click it."
            )
        return None

    def clicks_for(self, view: SilverView, move: Move) -> Sequence[str]:
        match move:
            case Mark(fields):
                clicks = [spots.field(view.raw.seat, name) for name in fields]
                waits = len(fields) == 1 and any(b.bit_count() > 1 for b in legal_marks(view))
                return [*clicks, spots.SINGLE] if waits else clicks
            case Keep(maps):
                return [spots.card(number) for number in maps]
            case Take(number):
                return [spots.card(number)]
        return [spots.DECK]

    def preview(self, view: SilverView, selection: Hand | None, spot: str) -> Sequence[Shape]:
        hand, marks = selection or EMPTY, legal_marks(view)
        if view.step == "pick" and view.is_my_turn:
            return self._preview_pick(view, spot)
        if not (marks and spot.startswith("field")):
            return ()
        index = INDEX[spot.split()[-1]]
        if hand.held:
            if fields := drops(marks, hand.held).get(index):
                return overlays.preview_mark(view, fields, palette.CHOSEN)
            return overlays.tiles(overlays.tint(palette.WRONG), pinned_at(hand.held, index))
        touched = hand.touched | 1 << index
        if touched == hand.touched or not reachable(marks, touched):
            return ()
        return overlays.preview_mark(view, touched, palette.CHOSEN)

    def _preview_pick(self, view: SilverView, spot: str) -> Sequence[Shape]:
        """The map under the pointer, full size, in the place that it would take."""
        p = view.raw
        place = layout.MAPS[bool(p.maps[2 * p.seat])]
        cards = [self._rules.cards[number] for number in p.display if spots.card(number) == spot]
        return [Group((map_card(card, place), ring(place, palette.CHOSEN, 10))) for card in cards]

    def ghost(self, view: SilverView, move: Move) -> Sequence[Shape]:
        p = view.raw
        match move:
            case Mark(fields):
                return overlays.preview_mark(view, bits_of(fields), palette.POINTER)
            case Keep(maps):
                boxes = [layout.DEALT[p.dealt[p.seat].index(number)] for number in maps]
            case Take(number):
                boxes = [layout.DISPLAY[p.display.index(number)]]
            case _:
                boxes = [layout.DECK]
        return [ring(box, palette.POINTER, 9, 4) for box in boxes]

    def describe(self, view: SilverView, move: Move) -> str:
        p, cards = view.raw, self._rules.cards
        match move:
            case Mark(fields):
                colour = cards[p.maps[2 * p.seat + INDEX[fields[0]] // AREA]].colour
                return f"cross off {listed(fields)} on the {colour} map"
            case Keep(maps):
                corners = [_CORNERS[p.dealt[p.seat].index(number)] for number in maps]
                both = zip(maps, corners, strict=True)
                return f"keep {listed(f'the {cards[n].colour} map at the {at}' for n, at in both)}"
            case Take(number):
                place = _ORDINALS[p.display.index(number)]
                return f"take the {cards[number].colour} map that lies {place} in the display"
        return "take the top map of the deck"

    def describe_outcome(self, view: SilverView, outcome: Outcome) -> str:
        rules = self._rules
        if isinstance(outcome, Reveal):
            return f"turn up the {rules.patterns[rules.pattern_named[outcome.pattern]].name}"
        assert isinstance(outcome, Deal)
        card = rules.cards[outcome.map]
        verb = {"deal": "deal", "draw": "draw"}.get(view.step, "turn up")
        words = f"{verb} the {card.colour} map No. {card.number}"
        return f"{words}, with {listed(extras)}" if (extras := features(card)) else words

    def places(self, view: SilverView) -> Mapping[str, Box]:
        viewer, found = view.seat or 0, {spots.DISPLAY: layout.WHOLE_DISPLAY}
        for name, box in super().places(view).items():
            if name.partition(" ")[0] in _PLACES_AMONG_SPOTS:
                found[name] = box
        maps = {viewer: layout.MAPS} | {
            seat: layout.rival_maps(panel)
            for seat, panel in layout.rivals(viewer, self.players).items()
        }
        for index, name in enumerate(NAMES):  # the viewer's own, as its moves name them
            found[name] = layout.field(layout.MAPS[index // AREA], index)
        for seat, (left, right) in sorted(maps.items()):
            found[spots.maps(seat)] = left._replace(w=right.right - left.x)
            for index, name in enumerate(NAMES):
                found[spots.field(seat, name)] = layout.field(maps[seat][index // AREA], index)
        if view.raw.dealt[viewer]:
            found[spots.maps(viewer)] = layout.WHOLE_DEAL
        return found

    def respell_place(self, words: str) -> str:
        return f"map {words}" if words.isdigit() else words

    def cues(self, event: Event, before: SilverView, after: SilverView) -> Sequence[Cue]:
        usual = super().cues(event, before, after)
        return [cue for one in usual for cue in cues_for(event, one, before.seat or 0)]

    def follows_up(self, view: SilverView) -> bool:
        return view.owed > 0

    def news(self, setting: Setting) -> Sequence[Event]:
        return news.retold(setting)

    def score_table(self, view: SilverView) -> Mapping[str, Sequence[int | str]]:
        scores = [player.score for player in view.players]
        rows = ("Coins", "Trophies", "Palms", "Full maps", "Seals", "Total")
        columns = [(*score, score.total) for score in scores]
        return dict(zip(rows, zip(*columns, strict=True), strict=True))

    def components(self) -> Iterator[Component]:
        rules = self._rules
        box = Box(0, 0, *layout.EXPEDITION[2:])
        for kind, pattern in enumerate(rules.patterns):
            cards = counted(rules.whole_stack.count(kind), "card")
            face = expedition_card(box, pattern.cells, cards)
            yield Component("expeditions", f"{pattern.name}, {cards}", box.w, box.h, (face,))
        box = Box(0, 0, *layout.DEALT[0][2:])
        for card in rules.cards[1:]:
            yield Component("maps", title(card), box.w, box.h, (map_card(card, box),))
