"""The What if tab: the legal moves ranked, or at a roll or a draw the outcomes with their odds."""

from fractions import Fraction
from typing import Any

from treasures_nb.bots.advice import Estimate, plays_for_score, rank_moves
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View
from treasures_nb.core.pointer import Pointer
from treasures_nb.scene.svg import escape
from treasures_nb.ui.board import guides
from treasures_nb.ui.controls import link, named
from treasures_nb.ui.explorer.chances import margin_in_percent, percent
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.explorer.perspective import described
from treasures_nb.ui.explorer.tabs.page import Page
from treasures_nb.ui.pane import checkbox, quiet, reports, row_button

_FEW = 8


class WhatIf(Page):
    title = "What if"

    def __init__(self, model: ExplorerModel) -> None:
        super().__init__(model)
        self._ranked: Step | None = None
        self._selected: Move | None = None
        self._selected_on: Pointer | None = None  # the board has a new one for each position
        self._lists_all = False
        model.screen.actions |= {
            "preview": self._preview,
            "try": self._try,
            "all moves": self._list_all,
            "stop at chance": self._stop_at_chance,
        }

    @property
    def estimates(self) -> list[Estimate]:
        return self.model.chances.ranking(self._ranked) if self._ranked else []

    def show(self) -> None:
        step, chances = self.model.step, self.model.chances
        wanted = step if self.model.perspective.view(step).is_my_turn else None
        if wanted is not self._ranked:
            self.worker.cancel()
            chances.drop_unfinished()
            self._ranked, self._lists_all = wanted, False
            if wanted and wanted not in chances.finished:
                self.worker.start(rank_moves(self._view()), self._take)
        if self._selected_on is not self.model.screen.board.pointer:
            self._selected = None
        self._draw()

    def _view(self) -> View[Any, Any]:
        """Moves are judged by what the mover knows, whoever is looking."""
        state = self.model.step.state
        assert isinstance(state.to_move, int)
        return state.view(state.to_move)  # type: ignore[no-any-return]

    def _take(self, estimates: list[Estimate], is_final: bool) -> None:
        self.model.chances.record(self.model.step, estimates, is_final=is_final)
        self.model.show_timeline()
        self._draw()

    def _draw(self) -> None:
        model, seat = self.model, self.model.step.state.to_move
        if seat is None:
            content = quiet("The game is over here. Step back to weigh a move.")
        elif seat is CHANCE:
            content = self._odds()
        elif self._ranked is None:
            content = f"<p>{model.offer_their_perspective(seat)}</p>"
        else:
            content = self._ranking(seat)
        words = "Let me choose every roll and draw"
        stop = checkbox(reports(words, "stop at chance"), model.stops_at_chance)
        self.fill(f'<div>{content}</div><label class="tnb-check">{stop}{words}</label>')

    def _next_on_the_line(self) -> tuple[Move | None, str]:
        """The move that follows here, and a tag for it."""
        cursor = self.model.cursor
        if cursor.step is cursor.line[-1]:
            return None, ""
        step = cursor.line[cursor.step.depth + 1]
        in_the_game = "happened" if step.mover is None else "played"
        word = in_the_game if cursor.was_played(step) else "tried"
        return step.move, f' <i class="tnb-tag">{word}</i>'

    def _odds(self) -> str:
        model, state = self.model, self.model.step.state
        if not model.perspective.sees_all(state):
            return model.secret_notice("The odds of this draw")
        odds = state.game.rules.odds(state.raw)
        total, most = sum(weight for _, weight in odds), max(weight for _, weight in odds)
        happened, tag = self._next_on_the_line()
        rows = (
            row_button(
                f"<span>{_label(state, outcome)}{tag if outcome == happened else ''}</span>"
                f"<span><b>{Fraction(weight, total)}</b> <small>{weight / total:.1%}</small></span>"
                f"{_bar(weight / most, 0)}",
                "tnb-option",
                *("try", model.cursor.number(model.step), str(outcome)),
            )
            for outcome, weight in odds
        )
        return f"<h3>Choose what chance brings</h3>{''.join(rows)}"

    def _ranking(self, seat: int) -> str:
        model, view = self.model, self._view()
        aim = "Expected score" if plays_for_score(view.game) else "Chance to win"
        spent = sum(estimate.samples for estimate in self.estimates)
        lead = "From" if model.step in model.chances.finished else "Refining…"
        status = quiet(f"{lead} {spent:,} trial games. ± is the 95% margin.")
        played, tag = self._next_on_the_line()
        rows = [
            self._row(view, estimate, tag if estimate.move == played else "")
            for place, estimate in enumerate(self.estimates)
            if place < _FEW or self._lists_all or estimate.move in (played, self._selected)
        ]
        left_out = len(self.estimates) > len(rows)
        more = link(f"Show all {len(self.estimates):,} moves", "all moves") if left_out else ""
        return (
            f"<h3>{aim} for {named(model.match.names[seat])}</h3>"
            f"{status}<div>{''.join(rows)}</div><p>{more}</p>"
        )

    def _row(self, view: View[Any, Any], estimate: Estimate, tag: str) -> str:
        move, chance, margin, samples = estimate
        scale, figure = (
            1.0,
            f"<b>{percent(chance)}%</b> <small>± {margin_in_percent(margin)}</small>",
        )
        if plays_for_score(view.game):
            scale = max(1.0, 1.2 * self.estimates[0].chance)
            figure = f"<b>{chance:.1f}</b> <small>± {margin:.1f}</small>"
        bar = _bar(chance / scale, margin / scale)
        if not samples:
            figure, bar = "<small>not yet</small>", _bar(0, 0)
        here, is_selected = self.model.cursor.number(self.model.step), move == self._selected
        row = row_button(
            f"<span>{_label(self.model.step.state, move)}{tag}</span><span>{figure}</span>{bar}",
            "tnb-option",
            *("preview", here, str(move)),
            more=f'aria-pressed="{str(is_selected).lower()}"',
        )
        if is_selected:
            reason = escape(view.game.strategy.reason(view, move))
            row += (
                f'<p class="tnb-why">This {reason}. {link("Play it", "try", here, str(move))}</p>'
            )
        return f"<div>{row}</div>"

    def _preview(self, number: int, text: str) -> None:
        model = self.model
        if model.cursor.numbered(number) is self._ranked is not None:
            move = model.step.state.checked(text)
            chosen = None if move == self._selected else move
            model.question = None
            model.show()  # drops any half-made move
            self._selected, self._selected_on = chosen, model.screen.board.pointer
            model.screen.board.guide(guides.leading_to(move) if chosen else None)
            self._draw()

    def _try(self, number: int, text: str) -> None:
        model = self.model
        if model.cursor.numbered(number) is model.step:
            model.screen.take_move(model.step.state.checked(text))

    def _list_all(self) -> None:
        self._lists_all = True
        self._draw()

    def _stop_at_chance(self, stops: bool) -> None:
        self.model.stops_at_chance = stops
        self._draw()


def _label(state: State, move: Move) -> str:
    words = described(state, move)
    return escape(words[:1].upper() + words[1:])


def _bar(share: float, margin: float) -> str:
    low, high = max(0.0, share - margin), min(1.0, share + margin)
    whisker = f'<u style="left:{low:.1%};width:{high - low:.1%}"></u>' if margin else ""
    return f'<span class="tnb-bar"><s style="width:{max(0, share):.1%}"></s>{whisker}</span>'
