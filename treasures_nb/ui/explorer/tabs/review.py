"""The Review tab: the decisions that cost a seat most, each to be tried again."""

from collections.abc import Iterator
from random import Random

from treasures_nb.bots import advice
from treasures_nb.bots.advice import Mistake
from treasures_nb.bots.playouts import Trials
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.moves import Move
from treasures_nb.scene.svg import escape
from treasures_nb.ui.board import guides
from treasures_nb.ui.controls import link
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.explorer.perspective import Perspective, described
from treasures_nb.ui.explorer.tabs.page import Page
from treasures_nb.ui.pane import quiet, reports, select


class Review(Page):
    title = "Review"

    def __init__(self, model: ExplorerModel) -> None:
        super().__init__(model)
        people = (seat for seat, one in enumerate(model.match.seats) if one.bot is None)
        self.seat = next(people, 0) if model.perspective.seat is None else model.perspective.seat
        self._found: dict[tuple[Step, int], advice.Review] = {}  # by where the match stood
        self._begun: tuple[Step, int] | None = None
        self._answered: set[Step] = set()
        model.screen.actions |= {
            "review": self._choose_seat,
            "try again": self._try_again,
            "answer": self._answer,
        }

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """Empty until the review has ended, as the list changes until then."""
        return self._so_far.mistakes if self._so_far.progress == 1 else ()

    @property
    def _so_far(self) -> advice.Review:
        return self._found.get((self.model.match.step, self.seat), advice.Review(0, ()))

    def show(self) -> None:
        model, wanted = self.model, (self.model.match.step, self.seat)
        if model.is_sealed:
            self.fill(model.secret_notice("The game is not over, and a review"))
            return
        if wanted != self._begun:
            self._begun = wanted
            self.worker.cancel()
            if self._so_far.progress < 1:
                self.worker.start(advice.review(model.match, self.seat), self._take)
        seats = select(
            reports("Whose decisions", "review"), enumerate(model.match.names), self.seat
        )
        self.fill(f'<h3 class="tnb-whose">Decisions of {seats}</h3><div>{self._findings()}</div>')

    def judge(self, step: Step, move: Move) -> None:
        """Say what the coach thinks of `move`, if it was just tried in place of a mistake."""
        for place, mistake in enumerate(self.mistakes):
            if mistake.step is step:
                self._judge(place, mistake, move)

    def _judge(self, place: int, mistake: Mistake, move: Move) -> None:
        board, here = self.model.screen.board, self.model.step
        again = f"{link('Try again', 'try again', place)} {link('Show me', 'answer', place)}"

        def tell(is_as_good: bool | None, is_final: bool) -> None:
            if not is_final or self.model.step is not here:
                return
            if is_as_good:
                board.say("<b>Well done!</b> That does about as well as the coach's move.", "good")
            else:
                board.say(f"The coach knows a better move. {again}", "hint")

        if move == mistake.better:
            self._answered.add(mistake.step)
            self.show()
            board.say(f"<b>Well done!</b> This {escape(mistake.reason)}.", "good")
        elif move == mistake.played:
            board.say(f"That is the move that was played. {again}", "hint")
        else:
            board.say("The coach is weighing your move…")
            self.worker.start(_weighed(mistake, move), tell)

    def _take(self, review: advice.Review, _: bool) -> None:
        assert self._begun is not None
        self._found[self._begun] = review
        if review.progress == 1:
            self.model.screen.actions["flag"]()
        self.show()

    def _findings(self) -> str:
        if (progress := self._so_far.progress) < 1:
            bar = f'<progress aria-label="Review" value="{progress:.2f}"></progress>'
            return bar + quiet("The coach is playing out other moves…")
        if all(step.mover != self.seat for step in self.model.cursor.played):
            return quiet("This seat has made no decision in the game. Variations are not reviewed.")
        if not self.mistakes:
            return "<p>No decision here clearly cost anything.</p>" + quiet(
                "The coach leaves out what is within the noise of its playouts."
            )
        cards = (self._card(place, mistake) for place, mistake in enumerate(self.mistakes))
        return "".join(cards) + quiet("Judged by what the player knew, not by the luck that came.")

    def _card(self, place: int, mistake: Mistake) -> str:
        state = mistake.step.state
        cost = f"{mistake.cost:.0%} ± {max(1, round(100 * mistake.margin))} of the chance to win"
        if advice.plays_for_score(state.game):
            cost = f"{mistake.cost:.1f} ± {mistake.margin:.1f} points"
        better = f"<p>{_better(mistake)}</p>" if mistake.step in self._answered else ""
        return (
            f'<div class="tnb-mistake{" tnb-here" * (mistake.step is self.model.step)}">'
            f'<p><b class="tnb-flag">{place + 1}</b> <b>Step {mistake.step.depth + 1}:</b> '
            f"{escape(described(state, mistake.played))}</p>{quiet(f'Cost {cost}.')}{better}"
            f"<p>{link('Try again', 'try again', place, css='tnb-button')} "
            f"{link('Show me', 'answer', place, css='tnb-button')}</p></div>"
        )

    def _choose_seat(self, seat: str) -> None:
        self.seat = int(seat)
        self.model.show()

    def _go_to(self, place: int) -> Mistake | None:
        if place >= len(self.mistakes):
            return None
        model, mistake = self.model, self.mistakes[place]
        if model.match.game.has_secrets or not model.perspective.revealed:
            model.perspective = Perspective(self.seat)
        model.go(mistake.step, onto_the_game=True)
        return mistake

    def _try_again(self, place: int) -> None:
        if mistake := self._go_to(place):
            played = escape(described(mistake.step.state, mistake.played))
            self.model.screen.board.say(f"Find a better move than: {played}.", "hint")
            self.model.screen.bridge.reveal("canvas")

    def _answer(self, place: int) -> None:
        if mistake := self._go_to(place):
            self._answered.add(mistake.step)
            self.show()
            self.model.screen.board.guide(guides.leading_to(mistake.better))
            self.model.screen.board.say(_better(mistake), "hint")


def _better(mistake: Mistake) -> str:
    move = described(mistake.step.state, mistake.better)
    return f"<b>Better:</b> {escape(move)}. This {escape(mistake.reason)}."


def _weighed(mistake: Mistake, move: Move) -> Iterator[bool | None]:
    """Last, whether `move` wins back most of what the mistake cost."""
    state = mistake.step.state
    trials = Trials(state.view(state.to_move), [mistake.better, move], Random(0))  # type: ignore[arg-type]
    for tried in [mistake.better, move] * max(32, state.game.strategy.effort):
        trials.run(tried)
        yield None
    yield trials.gain(mistake.better, move).value < mistake.cost / 4
