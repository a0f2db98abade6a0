"""Who is at the screen: the name field, and the question of whose the work so far is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from treasures_nb.core.record.names import are_alike, checked_pupil, identity
from treasures_nb.core.words import counted
from treasures_nb.scene.svg import escape
from treasures_nb.session.record.progress import Progress
from treasures_nb.session.stores import StoreError
from treasures_nb.ui.controls import link, named
from treasures_nb.ui.screen import Screen

TOPIC = "pupil"
_NAMES_OFFERED = 3


@contextmanager
def keeping(screen: Screen) -> Iterator[None]:
    """Says when the folder fails within, and takes that back when it works again."""
    try:
        yield
    except StoreError as error:
        words = f"Your progress is not remembered: {escape(str(error))}."
        screen.notices.post("saving", words, "bad")
    else:
        screen.notices.drop("saving")


class Signing:
    """A name takes effect at once, so that no new work goes to the pupil before. What was done
    under no name, or under the last one, moves only when the pupil says that it is theirs."""

    def __init__(self, screen: Screen, progress: Progress, changed: Callable[[], None]) -> None:
        self._screen = screen
        self._progress = progress
        self._changed = changed
        self._worker: str | None = None  # the name on the work that was last on the page
        self._offered: str | None = None  # the name on the work that is asked about
        self._was_signed_over = False  # the name was typed while that work was on the page
        self._has_greeted = False
        self._after_answer: Callable[[], None] | None = None
        screen.actions |= {"pupil": self._type, "returning": self._return, "whose": self._answer}

    @property
    def is_signing_unnamed_work(self) -> bool:
        """A new pupil has put a name to the page. To hand it in is then answer enough."""
        is_new = not any(mark.is_begun for mark in self._progress.marks)
        return self._is_asking and self._offered == "" and self._was_signed_over and is_new

    def follow(self) -> None:
        """Note whose work is on the page. A name that has none yet may still be mistyped."""
        if any(mark.is_begun for mark in self._progress.marks):
            self._worker = self._progress.pupil
        else:
            self._worker = self._offered if self._was_signed_over else None

    def greet(self) -> None:
        """A new kernel cannot know who has come back, and `pupil=` may have been added late."""
        if self._has_greeted:
            return
        self._has_greeted = True
        if self._progress.pupil:
            self._offer("" if self._has_work("") else None, was_signed_over=False)
        elif known := self._progress.known_pupils()[:_NAMES_OFFERED]:
            choices = [link(shortened(name), "returning", name) for name in known]
            choices.append(link("Someone else", "hand in"))
            self._screen.notices.post(TOPIC, f"Who is learning? {' '.join(choices)}", "hint")

    def once_settled(self, action: Callable[[], None]) -> None:
        """Do `action` now, or when the pupil has said whose the work on the page was."""
        if self.is_signing_unnamed_work:
            self._answer(True)
        if self._is_asking and self._was_signed_over:
            self._after_answer = action
            self._ask("Answer this first. ")
            self._screen.bridge.reveal(".tnb-notices .tnb-hint button")
        else:
            action()

    @property
    def _is_asking(self) -> bool:
        return self._offered is not None and bool(self._progress.pupil)

    def _type(self, typed: str) -> None:
        name, other = checked_pupil(typed), self._worker
        self._screen.board.say("")
        self._progress.switch_to(name)
        is_other = other is not None and identity(other) != identity(name)
        # Two pupils who both have a record are taking turns, unless one name may be a slip.
        is_turn = other and name and self._has_work(name) and not are_alike(other, name)
        self._offer(other if is_other and not is_turn else None, was_signed_over=True)
        self._changed()
        self._worker = other  # a name arrives letter by letter, perhaps by way of another pupil's

    def _return(self, name: str) -> None:
        self._progress.switch_to(name)
        self._offer("" if self._has_work("") else None, was_signed_over=False)
        self._changed()
        self._screen.actions["go on"]()

    def _has_work(self, name: str) -> bool:
        return any(mark.is_begun for mark in self._progress.marks_of(name))

    def _offer(self, other: str | None, *, was_signed_over: bool) -> None:
        self._offered, self._was_signed_over, self._after_answer = other, was_signed_over, None
        self._ask()

    def _ask(self, lead: str = "") -> None:
        if self._offered is None or not self._progress.pupil:
            self._screen.notices.drop(TOPIC)
            return
        me, other = self._progress.pupil, self._offered
        begun = counted(sum(mark.is_begun for mark in self._progress.marks_of(other)), "lesson")
        if other:
            words = f"{named(other)} has worked on {begun} here. Is that you?"
            answers = "No, I am another pupil", f"Yes, change the name to {shortened(me)}"
        else:
            words = f"Somebody has worked on {begun} here without a name. Was it you, {named(me)}?"
            answers = "No, that was not me", "Yes, that work is mine"
        choices = f"{link(answers[0], 'whose', False)} {link(answers[1], 'whose', True)}"
        self._screen.notices.post(TOPIC, f"{lead}{words} {choices}", "hint")

    def _answer(self, is_mine: bool) -> None:
        other, then = self._offered, self._after_answer
        self._offer(None, was_signed_over=False)
        if is_mine and other is not None:
            with keeping(self._screen):
                self._progress.take_over(other)
        self._changed()
        if then and (is_mine or self._has_work(self._progress.pupil)):
            then()


def shortened(name: str, letters: int = 20) -> str:
    """For a button."""
    return name if len(name) <= letters else f"{name[: letters - 1]}…"
