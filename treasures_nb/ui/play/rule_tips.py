"""A rare rule in a sentence or two, with a link to its lesson, when it first comes up."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.rulebook import Rule
from treasures_nb.scene.svg import escape
from treasures_nb.session.record import tips
from treasures_nb.session.scheduler import Worker
from treasures_nb.session.stores import StoreError
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import link
from treasures_nb.ui.screen import Screen

TOPIC = "rule tip"
LETTERS = 140  # of a rule's text: what fits the room kept for messages

_Turn = tuple[int, int] | None  # a seat, and which of its turns


class _Tip(NamedTuple):
    rule: Rule
    step: Step | None
    turn: _Turn  # the person's latest, when it came

    def html(self, showing: Showing) -> str:
        # While its move is acted out, the tip would give away how that ends.
        css = "tnb-too-soon" if self.step is showing.step else ""
        return (
            f'<div class="tnb-rule-tip"><p class="{css}">New rule: '
            f"<b>{escape(self.rule.title)}.</b> <span>{escape(gist(self.rule))}</span></p> "
            f"{link('Learn it', 'tip lesson', self.rule.id)} {link('OK', 'tip read')} "
            f"{link('No tips', 'tips off')}</div>"
        )


def gist(rule: Rule) -> str:
    """Its first sentence, and as many more as there is room for."""
    ends = [stop.end() for stop in re.finditer(r"[.!?](?=\s)|$", rule.text)]
    return rule.text[: max((end for end in ends if end <= LETTERS), default=ends[0])]


def _turn_on(showing: Showing | None) -> _Turn:
    state = showing.step.state if showing and showing.step else None
    if state is None or not isinstance(state.to_move, int):
        return None
    return state.to_move, state.game.rules.turn_of(state.raw, state.to_move)


class RuleTips:
    """It knows only the events and refusals on the board. The screen has the action `lesson`.

    There are no tips until a person has moved, so a script neither sees nor uses any up.
    A tip stays until it is answered, or the person has played a whole turn since it came.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._worker = Worker(screen)
        self._is_person_playing = False
        self._due: dict[type[Game], list[str]] = {}  # the rarest first
        self._come_up: set[str] = set()  # since the person's latest turn began
        self._reader: int | None = None  # the seat that may know of those
        self._tip: _Tip | None = None
        self._turn: _Turn = None  # of the person's last move
        screen.actions |= {"tip lesson": self._open_lesson, "tip read": self._next}
        screen.actions |= {"tips off": self._switch_off, "tips again": self._start_again}

    def note_move(self) -> None:
        """Call before each move that is made on this board."""
        self._is_person_playing = self._screen.by_person
        turn = _turn_on(self._screen.board.showing)
        if turn != self._turn:
            self._turn = turn
            self._come_up.clear()

    def note_refusal(self, rule: str) -> None:
        """Some rules only forbid, and so come up in no other way."""
        self._is_person_playing = self._screen.by_person
        self._come_up.add(rule)
        self.follow()

    def follow(self) -> None:
        """Call whenever the board has been given something new to show."""
        showing = self._screen.board.showing
        if showing is None or showing.curtain:
            self.drop()
            return
        game = showing.view.game
        if game.has_secrets and self._reader != showing.view.seat:
            self.drop()
        self._reader = showing.view.seat
        if self._tip and self._turn not in (self._tip.turn, _turn_on(showing)):
            self._take_down()
        if self._is_person_playing and self._screen.is_watched:
            self._come_up |= {event.rule for event in showing.setting.recent}
            if type(game) not in self._due:
                self._prepare(type(game))
            elif self._tip is None and not self._screen.notices.pane.value:  # which would hide it
                self._give(showing)
        if self._tip:
            self._screen.notices.post(TOPIC, self._tip.html(showing), "hint")

    def drop(self) -> None:
        self._come_up.clear()
        self._take_down()

    def stop(self) -> None:
        self._worker.cancel()

    def _take_down(self) -> None:
        self._tip = None
        self._screen.notices.drop(TOPIC)

    def _prepare(self, game: type[Game]) -> None:
        """The course has to be built, and no click should wait for that."""

        def find() -> Iterator[tuple[str, ...]]:
            yield tips.rare_rules(game)

        if not self._worker.is_busy:
            self._worker.start(find(), partial(self._take_rules, game))

    def _take_rules(self, game: type[Game], rules: tuple[str, ...], is_final: bool) -> None:
        if is_final:
            self._due[game] = list(rules)
            self.follow()

    def _give(self, showing: Showing) -> None:
        game, come_up = showing.view.game, self._come_up
        due = self._due[type(game)]
        if come_up.isdisjoint(due):
            return
        given = tips.given()  # only now, as other notebooks add to it, and to the lessons done
        known = {*given.rules.get(game.name, ()), *tips.learned_rules(type(game))}
        due[:] = () if given.are_off else (rule for rule in due if rule not in known)
        if rule := next((rule for rule in due if rule in come_up), None):
            due.remove(rule)
            self._tip = _Tip(game.rulebook[rule], showing.step, self._turn)
            with suppress(StoreError), tips.changing() as kept:  # the game's own save reports it
                kept.rules.setdefault(game.name, []).append(rule)

    def _next(self) -> None:
        self._take_down()
        self.follow()

    def _open_lesson(self, rule: str) -> None:
        self.drop()
        self._screen.actions["lesson"](rule)

    def _switch_off(self) -> None:
        self.drop()
        for due in self._due.values():
            due.clear()
        with suppress(StoreError), tips.changing() as kept:
            kept.are_off = True
        self._screen.board.say("Tips are off. The Rules tab can bring them back.")

    def _start_again(self) -> None:
        with tips.changing() as kept:
            kept.are_off, kept.rules = False, {}
        self._due.clear()
        self._screen.board.say("Each rare rule will have its tip again, unless its lesson is done.")
