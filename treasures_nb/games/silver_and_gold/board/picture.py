"""The whole table, as one seat sees it."""

from treasures_nb.games._shared import Seat, seat_badge
from treasures_nb.games.silver_and_gold.board import layout, news, panels, score_cards
from treasures_nb.games.silver_and_gold.board.art.backdrop import backdrop
from treasures_nb.games.silver_and_gold.board.art.card_faces import (
    card_back,
    empty_place,
    expedition_card,
    map_card,
    tag,
)
from treasures_nb.games.silver_and_gold.board.own_fields import own_fields
from treasures_nb.games.silver_and_gold.board.selection import Hand, legal_marks, pin
from treasures_nb.games.silver_and_gold.engine import scoring, spots
from treasures_nb.games.silver_and_gold.engine.fields import AREA, NAMES, indexes
from treasures_nb.games.silver_and_gold.engine.position import (
    TURNS_A_ROUND,
    MapNumber,
)
from treasures_nb.games.silver_and_gold.engine.view import SilverView, title
from treasures_nb.kit import (
    CANCEL,
    Box,
    Circle,
    Group,
    Scene,
    Setting,
    Sketch,
    Spot,
    button,
    counted,
    icon,
    listed,
    palette,
    ring,
    sign,
)

_TICK = sign("check", palette.WHITE)
_GROWING = ("trophies", "palms", "full", "seals")  # the parts of a score card that light up


class Picture:
    """The viewer's maps are the large ones. An onlooker looks over seat 0's shoulder."""

    def __init__(self, view: SilverView, hand: Hand, setting: Setting) -> None:
        self.view, self.hand, self.setting = view, hand, setting
        self.p, self.cards = view.raw, view.rules.cards
        self.seat = view.seat or 0
        self.step = view.step if view.is_my_turn else ""
        self.arrivals = news.arrivals(setting.recent)
        self.marked = setting.marked
        self.sketch = Sketch(backdrop(view.rules.players))
        self.add = self.sketch.add

    def scene(self) -> Scene:
        self._tracks()
        if self.p.dealt[self.seat]:
            self._dealt()
        else:
            self._own_maps()
            self._display()
        self._deck()
        self._expedition()
        self._buttons()
        self.add(*score_cards.own_card(self._standing(self.seat)))
        for seat, panel in layout.rivals(self.seat, self.view.rules.players).items():
            self._rival(seat, panel)
        return self.sketch.scene()

    def _tracks(self) -> None:
        view, left = self.view, self.p.trophies_left
        when = f"Round {view.round} of {view.rounds}, turn {view.turn} of {TURNS_A_ROUND}."
        prizes = f"Trophies left: {listed(left) or 'none'}. A full coin row takes the best."
        self.add(
            panels.round_track(view.round, view.rounds, view.turn),
            Spot(spots.ROUND, layout.ROUND, when),
            panels.trophy_shelf(left),
            Spot(spots.TROPHIES, layout.TROPHIES, prizes),
        )

    def _card(self, number: MapNumber, box: Box, words: str, *, live: bool = False) -> None:
        card, name = self.cards[number], spots.card(number)
        self.add(map_card(card, box), Spot(name, box, f"{words} {title(card)}.", live, 9))

    def _dealt(self) -> None:
        self.add(panels.KEEP_NOTE)
        for number, box in zip(self.p.dealt[self.seat], layout.DEALT, strict=False):
            chosen, live = number == self.hand.kept, self.step == "keep"
            words = "Put back" if chosen else "Keep" if live else "Dealt:"
            self._card(number, box, words, live=live)
            if chosen:
                tick = (Circle(0, 0, 17, palette.CHOSEN, palette.WHITE, 2.5), icon(_TICK, 0, 0, 22))
                self.add(ring(box.grown(-3), palette.CHOSEN, 8, 5))
                self.add(Group(tick, box.right - 22, box.bottom - 22))

    def _display(self) -> None:
        live = self.step == "pick"
        words = "The display: the maps that you can pick when one of yours is full."
        self.add(panels.DISPLAY_HEADING, Spot(spots.DISPLAY, layout.WHOLE_DISPLAY, words, radius=9))
        for number, box in zip(self.p.display, layout.DISPLAY, strict=False):
            self._card(number, box, "Take" if live else "In the display:", live=live)
            if spots.card(number) in self.arrivals and not live:
                self.add(tag(box, "new"))
        self.add(*map(empty_place, layout.DISPLAY[len(self.p.display) :]))

    def _deck(self) -> None:
        size, box = len(self.p.deck), layout.DECK
        live = self.step == "pick" and size > 0
        words = f"The deck has {counted(size, 'map')}."
        if live:
            words += " Take the top one, unseen."
        self.add(card_back(box, counted(size, "map")) if size else empty_place(box))
        self.add(panels.DECK_HEADING, Spot(spots.DECK, box, words, live, 9))

    def _own_maps(self) -> None:
        for side, box in enumerate(layout.MAPS):
            if self.p.maps[2 * self.seat + side]:
                self._held_map(self.seat, side, box)
            elif self.p.step in ("pick", "draw") and self.p.seat == self.seat:
                self.add(empty_place(box, "Map full!", "A new one goes here."))
            else:
                self.add(empty_place(box))
        self.add(*own_fields(self.view, self.hand, self.setting))

    def _held_map(self, seat: Seat, side: int, box: Box) -> None:
        card, left = self.cards[self.p.maps[2 * seat + side]], self.p.open[2 * seat + side]
        fresh = sum(
            1 << at
            for at in indexes(card.land & ~left)
            if spots.field(seat, NAMES[side * AREA + at]) in self.marked
        )
        waiting = "It is full, and scores once everyone has played this turn"
        state = f"{counted(left.bit_count(), 'field')} to go" if left else waiting
        words = f"{self.setting.names[seat]}'s {title(card)}. {state}."
        name = spots.card(card.number)
        self.add(map_card(card, box, left, fresh, seat), Spot(name, box, words, radius=9))
        if fresh and seat != self.seat:  # a rival's maps are small, so say which one to look at
            self.add(seat_badge(seat, box.x + 4, box.bottom - 4, 8))
        if card.seal and box in layout.MAPS:
            pays = f"{counted(card.seal.points, 'point')} for each full {card.seal.colour} map"
            words = f"Once this map is full, its seal pays {pays}."
            self.add(Spot(spots.seal(card.number), layout.seal(box), words, radius=10))
        if not left or (name in self.arrivals and left == card.land):
            full = "full: scores after this turn" if box in layout.MAPS else "full"
            self.add(tag(box, "new" if left else full))

    def _expedition(self) -> None:
        view, box, held = self.view, layout.EXPEDITION, self.hand.held
        if view.pattern is None or view.is_over:
            words = "The expedition cards, face down."
            back = card_back(box, "Expeditions")._replace(key=spots.EXPEDITION)
            self.add(back, Spot(spots.EXPEDITION, box, words))
            return
        live = self._may_lift()
        advice = "Click to put it down" if held else "Click to lift it" if live else ""
        both_ways = "Click fields on a map, or\nhere to lift the pattern"
        caption = both_ways if live and not held else advice or f"The {view.pattern.name}"
        caption = "" if view.rules.open_stack else caption
        words = f"The pattern is the {view.pattern.name}."
        if live:
            words += f" {advice}."
        self.add(
            expedition_card(box, held or view.pattern.cells, caption, pin(held) if held else None),
            Spot(spots.EXPEDITION, box, words, live, 10),
        )
        if view.rules.open_stack:
            words = f"Still in the stack: {listed(one.name for one in view.patterns_left)}."
            self.add(panels.open_stack(view.patterns_left), Spot(spots.STACK, layout.STACK, words))

    def _may_lift(self) -> bool:
        return self.step == "mark" and any(mark.bit_count() > 1 for mark in legal_marks(self.view))

    def _buttons(self) -> None:
        lift, single = self._may_lift(), self.hand.touched.bit_count() == 1
        for name, box, words, spoken in (
            (spots.TURN, layout.TURN, "Turn", "Turn the pattern (key R)."),
            (spots.MIRROR, layout.MIRROR, "Mirror", "Mirror the pattern (key M)."),
        ):
            self.add(*button(name, box, words, spoken, art=sign(name), live=lift))
        spoken = "Cross off just the one field that you have chosen (key O)."
        self.add(
            *button(spots.SINGLE, layout.SINGLE, "Just this one", spoken, live=single, primary=True)
        )
        chosen = self.hand != Hand()
        spoken = "Let go of what you have chosen or lifted (Esc)."
        self.add(*button(CANCEL, layout.CANCEL, "Clear", spoken, live=chosen))

    def _rival(self, seat: Seat, panel: Box) -> None:
        draw = score_cards.tall_card if panel.h > layout.LARGE else score_cards.short_card
        self.add(*draw(self._standing(seat), panel))
        for at, number in enumerate(self.p.dealt[seat]):
            words = f"Dealt to {self.setting.names[seat]}:"
            self._card(number, layout.rival_dealt(panel, at), words)
        for side, box in enumerate(layout.rival_maps(panel)):
            if self.p.maps[2 * seat + side]:
                self._held_map(seat, side, box)
            elif not self.p.dealt[seat]:
                self.add(empty_place(box))

    def _standing(self, seat: Seat) -> score_cards.Standing:
        sheet = self.p.sheets[seat]
        return score_cards.Standing(
            seat,
            self.setting.names[seat],
            sheet,
            scoring.score(self.cards, sheet),
            scoring.colour_counts(self.cards, sheet),
            scoring.seal_rates(self.cards, sheet),
            to_move=self.view.to_move == seat,
            starts=seat == self.p.start_player and len(self.p.sheets) > 1,
            fresh=frozenset(part for part in _GROWING if spots.sheet(seat, part) in self.marked),
            new_coins=news.total(news.gains(self.setting.recent, seat, "coin")),
        )
