"""The Review tab: the decisions that cost a seat most, each to be tried again."""

from collections.abc import Sequence

from treasures_nb.bots.advice import Finding, Mistake, plays_for_score, review_in_full
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.moves import Move
from treasures_nb.scene.svg import escape
from treasures_nb.ui.board import guides
from treasures_nb.ui.controls import link
from treasures_nb.ui.explorer.chances import margin_in_percent, percent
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
        self._found: dict[tuple[Step, int], Sequence[Finding]] = {}  # by where the match stood
        self._progress = 0.0
        self._so_far: Sequence[Finding] = ()  # of the review that was begun last
        self._begun: tuple[Step, int] | None = None
        self._answered: set[Step] = set()
        model.screen.actions |= {
            "review": self._choose_seat,
            "try again": self._try_again,
            "answer": self._answer,
        }

    @property
    def mistakes(self) -> list[Mistake]:
        return [finding.mistake for finding in self._findings]

    @property
    def _subject(self) -> tuple[Step, int]:
        return self.model.match.step, self.seat

    @property
    def _findings(self) -> Sequence[Finding]:
        return self._found.get(self._subject, self._so_far if self._subject == self._begun else ())

    def show(self) -> None:
        model = self.model
        if model.is_sealed:
            self.fill(model.secret_notice("The game is not over, and a review"))
            return
        if self._subject != self._begun:
            self._begun, self._progress, self._so_far = self._subject, 0.0, ()
            self.worker.cancel()
            if self._subject not in self._found:
                self.worker.start(review_in_full(model.match, self.seat), self._take)
        seats = select(
            reports("Whose decisions", "review"), enumerate(model.match.names), self.seat
        )
        self.fill(f'<h3 class="tnb-whose">Decisions of {seats}</h3><div>{self._cards()}</div>')

    def judge(self, step: Step, move: Move) -> None:
        """Say what the coach thinks of `move`, if it was just tried in place of a mistake."""
        if finding := self._finding_at(step):
            self._judge(finding, move)

    def _finding_at(self, step: Step | None) -> Finding | None:
        return next((one for one in self._findings if one.mistake.step is step), None)

    def _offers(self, mistake: Mistake, css: str) -> str:
        number = self.model.cursor.number(mistake.step)
        again = link("Try again", "try again", number, css=css)
        return f"{again} {link('Show me', 'answer', number, css=css)}"

    def _judge(self, finding: Finding, move: Move) -> None:
        board, mistake = self.model.screen.board, finding.mistake
        again = self._offers(mistake, "tnb-link")
        if move == mistake.better:
            self._answered.add(mistake.step)
            self.show()
            board.say(f"<b>Well done!</b> This {escape(mistake.reason)}.", "good")
        elif move == mistake.played:
            board.say(f"That is the move that was played. {again}", "hint")
        elif finding.cost_of(move)[0] < mistake.cost / 4:
            board.say("<b>Well done!</b> That does about as well as the coach's move.", "good")
        elif move == finding.hinted:
            board.say(f"That is Hint's move. A longer look found another. {again}", "hint")
        else:
            board.say(f"The coach knows a better move. {again}", "hint")

    def _take(self, latest: tuple[float, Sequence[Finding]], is_final: bool) -> None:
        assert self._begun is not None
        self._progress, self._so_far = latest
        if is_final:
            self._found[self._begun] = self._so_far
        for finding in self._so_far:
            self.model.chances.record(finding.mistake.step, finding.ranking, is_final=True)
        self.model.show_timeline()
        self.show()

    def _cards(self) -> str:
        cards = "".join(self._card(place, one) for place, one in enumerate(self._findings))
        if self._subject not in self._found:
            bar = f'<progress aria-label="Review" value="{self._progress:.2f}"></progress>'
            return cards + bar + quiet("The coach is playing out other moves…")
        if all(step.mover != self.seat for step in self.model.cursor.played):
            return quiet("This seat has made no decision in the game. Variations are not reviewed.")
        if not self._findings:
            return "<p>No decision here clearly cost anything.</p>" + quiet(
                "The coach leaves out what is too close to call."
            )
        return cards + quiet("Judged by what the player knew, not by the luck that came.")

    def _card(self, place: int, finding: Finding) -> str:
        mistake = finding.mistake
        css = "tnb-mistake tnb-here" if mistake.step is self.model.step else "tnb-mistake"
        better = f"<p>{_better(mistake)}</p>" if mistake.step in self._answered else ""
        return (
            f'<div class="{css}">'
            f'<p><b class="tnb-flag">{place + 1}</b> <b>Step {mistake.step.depth + 1}:</b> '
            f"{escape(described(mistake.step.state, mistake.played))}</p>"
            f"{quiet(_cost_in_words(finding))}{better}"
            f"<p>{self._offers(mistake, 'tnb-button')}</p></div>"
        )

    def _choose_seat(self, seat: str) -> None:
        self.seat = int(seat)
        self.model.show()

    def _go_to(self, number: int) -> Mistake | None:
        finding = self._finding_at(self.model.cursor.numbered(number))
        if finding is None:
            return None
        model, mistake = self.model, finding.mistake
        if model.match.game.has_secrets or not model.perspective.revealed:
            model.perspective = Perspective(self.seat)
        model.go(mistake.step, onto_the_game=True)
        return mistake

    def _try_again(self, number: int) -> None:
        if mistake := self._go_to(number):
            played = escape(described(mistake.step.state, mistake.played))
            self.model.screen.board.say(f"Find a better move than: {played}.", "hint")
            self.model.screen.bridge.reveal("canvas")

    def _answer(self, number: int) -> None:
        if mistake := self._go_to(number):
            self._answered.add(mistake.step)
            self.show()
            self.model.screen.board.guide(guides.leading_to(mistake.better))
            self.model.screen.board.say(_better(mistake), "hint")


def _better(mistake: Mistake) -> str:
    move = described(mistake.step.state, mistake.better)
    return f"<b>Better:</b> {escape(move)}. This {escape(mistake.reason)}."


def _cost_in_words(finding: Finding) -> str:
    """The cost is the gap between the rounded figures, so that the sum on the screen is right."""
    mistake, best = finding.mistake, finding.ranking[0].chance
    left = next(one.chance for one in finding.ranking if one.move == mistake.played)
    if plays_for_score(mistake.step.state.game):
        cost = f"{round(best, 1) - round(left, 1):.1f} ± {mistake.margin:.1f} points"
        return f"Cost {cost}: the expected score fell from {best:.1f} to {left:.1f}."
    cost = f"{percent(best) - percent(left)}% ± {margin_in_percent(mistake.margin)}"
    return f"Cost {cost}: the chance fell from {percent(best)}% to {percent(left)}%."
