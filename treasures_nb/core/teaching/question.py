"""A question about a position: a number to type, a choice to make or a place to click."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from treasures_nb.core.errors import UsageError, nearest, quoted, unknown
from treasures_nb.core.marking.marks import Mark, checked_marks
from treasures_nb.core.marking.places import Places
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import at_rest
from treasures_nb.core.teaching.answers import checked_margin, is_number, is_right
from treasures_nb.core.teaching.lesson import BASICS
from treasures_nb.core.words import plain

Kind = Literal["number", "choice", "place"]

MOST_CHOICES = 8  # as many as fit beside the board


@dataclass(frozen=True)
class Question:
    """The learner looks at a position, answers, and is told why.

    title:    a few words
    position: what the board shows, from `game.position(...)`
    text:     the question
    answer:   a number, one of `choices`, True or False, or a place to click
    choices:  what to choose from, in the order shown
    within:   how far off a number may be
    why:      said after the answer
    marks:    rings, arrows, labels and shading, on places of the position
    chapter:  the chapter that it is in
    rules:    the ids of the rules that it is about
    hint:     a nudge, shown when asked
    seat:     whose eyes the board is for: the seat to move, or else seat 0
    """

    title: str
    position: State
    text: str
    answer: Any
    choices: Sequence[Any] | None = None
    within: float | None = None
    why: str = ""
    marks: Sequence[Mark] = ()
    _: KW_ONLY
    chapter: str = BASICS
    rules: Sequence[str] = ()
    hint: str = ""
    seat: int | None = None
    kind: Kind = field(init=False)

    def __post_init__(self) -> None:
        """Raises UsageError for anything that would keep a learner from answering."""
        try:
            self._check_fields()
            self._set("kind", self._checked_kind())
        except UsageError as error:
            raise self.mistake(str(error)) from None

    @property
    def viewer(self) -> int:
        mover = self.position.to_move
        return self.seat if self.seat is not None else mover if isinstance(mover, int) else 0

    @property
    def view(self) -> Any:
        """What the learner sees."""
        return self.position.view(self.viewer)

    @property
    def worded_choices(self) -> list[str]:
        return [_worded(choice) for choice in self.choices or ()]

    @property
    def right_answer(self) -> str:
        """The answer as the learner would give it."""
        if self.kind == "number" and isinstance(self.answer, float):
            rounded = (
                f"{self.answer:.{digits}f}".rstrip("0").rstrip(".") for digits in range(2, 17)
            )
            return next(filter(self.is_right, rounded), str(self.answer))
        reading = self.read(self.answer)
        assert reading is not None
        return reading

    def read(self, given: object) -> str | None:
        """The number, choice or place that `given` means, as text. None if it means none."""
        if self.kind == "place":
            return self._place(given)
        if self.kind == "choice":
            return next(map(_worded, self._choices_meant(given)), None)
        return " ".join(str(given).split()) if is_number(given) else None

    def is_right(self, given: object) -> bool:
        if self.kind == "number":
            return is_right(given, self.answer, self.within)
        return self.read(given) == self.right_answer

    def meant_by_click(self, place: str) -> str:
        """A click on what lies on the right place, such as a pawn on its square, is right too."""
        boxes = self._places.boxes
        right, hit = boxes[self.right_answer], boxes[place]
        lies_on_it = right.holds(*hit.centre) and hit.w * hit.h < right.w * right.h
        return self.right_answer if hit == right or lies_on_it else place

    def mistake(self, cause: str) -> UsageError:
        return UsageError(f"Question {quoted(self.title)}: {cause}")

    def __repr__(self) -> str:
        return f"<Question {self.title!r}>"

    @property
    def _places(self) -> Places:
        """As the course draws them: with no move to make, and so with no buttons for one."""
        return Places(at_rest(self.view))

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def _check_fields(self) -> None:
        if not isinstance(self.position, State):
            raise UsageError(f"its position is {quoted(self.position)}, not game.position(...).")
        for name in ("title", "text", "chapter", "why", "hint"):
            if not isinstance(words := getattr(self, name), str):
                raise UsageError(f"its {name} is {quoted(words)}, not a text.")
            if name not in ("why", "hint") and not words.strip():
                raise UsageError(f"its {name} is empty.")
        self._set("rules", tuple(self.rules) if _is_list(self.rules) else (self.rules,))
        rulebook = self.position.game.rulebook
        for rule in self.rules:
            if not isinstance(rule, str) or rule not in rulebook:
                raise UsageError(unknown("rule", rule, rulebook))
        checked_margin(self.within)
        self._set("marks", checked_marks(self.marks))
        self._places.check(self.marks)

    def _checked_kind(self) -> Kind:
        if self.choices is None and any(is_right(self.answer, truth) for truth in (True, False)):
            self._set("choices", (True, False))
        if self.choices is not None:
            self._check_choices()
            return "choice"
        # A board may know "8" as a square, but only words or a pair ask for a click.
        is_bare_number = is_number(self.answer, bare=True)
        is_named = isinstance(self.answer, str) and self.answer in self._places.boxes
        if is_named or (not is_bare_number and self._place(self.answer)):
            if self.within:
                raise UsageError("within is for numbers, and its answer is a place.")
            return "place"
        if is_bare_number:
            return "number"
        raise UsageError(
            f"its answer {quoted(self.answer)} is neither a number nor a place in its picture."
            f"{nearest(plain(str(self.answer)), self._places.boxes)} "
            "Give choices, or a name from place_names()."
        )

    def _check_choices(self) -> None:
        if self.choices is None or not _is_list(self.choices):
            raise UsageError(f"its choices are a list, not {quoted(self.choices)}.")
        self._set("choices", tuple(self.choices))
        shown = [plain(_worded(choice)) for choice in self.choices]
        if not 2 <= len(shown) <= MOST_CHOICES:
            raise UsageError(f"it needs 2 to {MOST_CHOICES} choices, and has {len(shown)}.")
        if not all(shown):
            raise UsageError("one of its choices is empty.")
        if twice := [words for words in shown if shown.count(words) > 1]:
            raise UsageError(f"it has the choice {quoted(twice[0])} twice.")
        right = [one for one in self.choices if is_right(one, self.answer, self.within)]
        if len(right) > 1:
            raise UsageError(f"{quoted(right[0])} and {quoted(right[1])} are both right.")
        if not (right or self._choices_meant(self.answer)):
            raise UsageError(f"its answer {quoted(self.answer)} is not among its choices.")
        self._set("answer", (right or self._choices_meant(self.answer))[0])

    def _choices_meant(self, given: object) -> list[Any]:
        choices = self.choices or ()
        as_shown = [one for one in choices if isinstance(given, str) and given == _worded(one)]
        return as_shown or [one for one in choices if is_right(given, one)]

    def _place(self, given: object) -> str | None:
        if isinstance(given, bool) or not isinstance(given, str | int | tuple):
            return None
        places = self._places
        alike = (name for name in places.boxes if isinstance(given, str) and is_right(given, name))
        return places.name(given) or next(alike, None)


def _worded(choice: object) -> str:
    """What a choice's button says."""
    return ("Yes" if choice else "No") if isinstance(choice, bool) else str(choice)


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
