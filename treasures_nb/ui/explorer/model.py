"""What the explorer's parts share: its cursor, its perspective, and what is secret."""

from collections.abc import Callable

from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move
from treasures_nb.session.session import Session
from treasures_nb.ui.board import curtains
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import badge, link, named
from treasures_nb.ui.explorer.chances import Chances
from treasures_nb.ui.explorer.cursor import Cursor
from treasures_nb.ui.explorer.perspective import ALL, Perspective
from treasures_nb.ui.explorer.secrecy import Secrecy
from treasures_nb.ui.pane import quiet
from treasures_nb.ui.screen import Screen


class ExplorerModel:
    """Every change ends in `show`, which brings the whole screen up to date."""

    def __init__(
        self,
        screen: Screen,
        session: Session,
        secrecy: Secrecy,
        show: Callable[[], None],
        show_timeline: Callable[[], None],
    ) -> None:
        self.screen = screen
        self.session = session
        self.match = session.match
        self.secrecy = secrecy
        self.perspective = secrecy.granted
        self.cursor = Cursor(self.match, sealed=secrecy.is_due)
        self.commented: set[Step] = set()  # here and now; older comments may name secret cards
        self.show = show
        self.show_timeline = show_timeline  # enough when only the figures have changed
        self.chances = Chances()
        self.stops_at_chance = False
        self.question: curtains.Curtain | None = None
        screen.actions |= {
            "go": self._go_to_numbered,
            "look": self._look_through,
            "reveal": lambda: self.look(ALL),
        }

    @property
    def step(self) -> Step:
        return self.cursor.step

    @property
    def is_sealed(self) -> bool:
        return self.cursor.is_sealed

    def hides_comment(self, step: Step) -> bool:
        return self.is_sealed and bool(step.comment) and step not in self.commented

    def go(self, step: Step, *, onto_the_game: bool = False) -> None:
        self.question = None
        self.cursor.go(step, onto_the_game=onto_the_game)
        self.show()

    def play(self, move: Move | str) -> None:
        self.question = None
        self.cursor.play(move, settle=not self.stops_at_chance)
        self._publish()

    def comment(self, step: Step, text: str) -> None:
        self.match.annotate(step, text.strip())
        self.commented.add(step)
        self._publish()

    def delete(self, variation: Step) -> None:
        if variation in self.cursor.variations:
            self.match.prune(variation)
        self._publish()

    def seal(self) -> bool:
        """Go back to what anyone at this screen may see. False if it shows no more than that."""
        self.secrecy.granted = safe = self.secrecy.for_anyone
        is_safe = self.is_sealed and self.perspective in (safe, Perspective())
        if is_safe or not self.secrecy.is_due:
            return False
        self.perspective, self.cursor.is_sealed, self.question = safe, True, None
        self.commented.clear()
        self.cursor.survey()
        self.show()
        return True

    def look(self, perspective: Perspective) -> None:
        def change() -> None:
            self.perspective = perspective
            self.show()

        if perspective in (self.secrecy.granted, Perspective()):
            change()
        else:
            self.once_revealed("Other eyes would see", change)

    def once_revealed(self, what_shows: str, action: Callable[[], object]) -> None:
        """Do `action`, but in a game that is still in play only if the viewer agrees."""
        if not self.is_sealed:
            action()
            return

        def reveal() -> None:
            self.perspective, self.cursor.is_sealed = ALL, False
            self.cursor.survey()
            self.show()
            action()

        words = f"This game is still being played. {what_shows} cards that are meant to be secret."
        self.ask("Reveal the secrets?", words, "Keep them secret", "Reveal", reveal)

    def ask(self, title: str, words: str, no: str, yes: str, action: Callable[[], object]) -> None:
        def answer(then: Callable[[], object]) -> Callable[[], None]:
            def answered() -> None:
                self.question = None
                then()

            return answered

        self.question = curtains.question(
            title, words, {no: answer(self.show), yes: answer(action)}
        )
        self.show()
        self.screen.bridge.reveal("canvas")

    def showing(self) -> Showing:
        view = self.perspective.view(self.step)
        prompt = ""
        if view.to_move is CHANCE:
            prompt = f"A roll or a card comes next. {link('See what it can be', 'tab', 'What if')}"
        elif isinstance(seat := view.to_move, int) and not view.is_my_turn:
            prompt = self.offer_their_perspective(seat)
        setting = self.perspective.setting(self.match, self.step)
        return Showing(view, setting, prompt=prompt, step=self.step)

    def showing_before_reveal(self) -> Showing | None:
        """The game as it may be stored, if the viewer has been shown secrets that it still has."""
        if self.is_sealed or not self.secrecy.is_due:
            return None
        first, step = self.secrecy.for_anyone, self.match.step
        return Showing(first.view(step), first.setting(self.match, step), frozen=True)

    def offer_their_perspective(self, seat: int) -> str:
        look = link("Look through their eyes", "look", str(seat))
        face = badge(seat, self.perspective.view(self.step))
        return f"{face}{named(self.match.names[seat])} is to move. {look}"

    def secret_notice(self, what: str) -> str:
        return quiet(f"{what} would give secret cards away. {link('Reveal all', 'reveal')}")

    def _publish(self) -> None:
        """Saves the change, and shows it on every board of the match, this one too."""
        self.session.publish_notes(by_person=self.screen.by_person)

    def _go_to_numbered(self, number: int) -> None:
        if step := self.cursor.numbered(number):
            self.go(step)

    def _look_through(self, choice: str) -> None:
        self.look(
            Perspective(int(choice)) if choice.isdigit() else Perspective(revealed=choice == "all")
        )
