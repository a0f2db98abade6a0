"""A place in a match's tree. Moving it leaves the match standing where it is."""

from itertools import pairwise

from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move


class Cursor:
    """`line` runs from the start, through `step`, to an end. `line[n]` is step n."""

    def __init__(self, match: Match, *, sealed: bool) -> None:
        self.match = match
        self.step = match.step
        self.is_sealed = sealed  # only what led to the match's own position may be seen
        self._steps: list[Step] = []
        self._numbers: dict[Step, int] = {}
        self.survey()

    def survey(self) -> None:
        """Call when the tree or the match has changed. `line` is then a new list."""
        self.played = list(self.match.step.back())[::-1]
        self.variations: list[Step] = []  # the first step of each
        if self.is_sealed:
            self.step = self.step if self.was_played(self.step) else self.match.step
        else:
            heads = [*self.match.step.children[:1]]
            steps = (step for line in self.match.root.lines() for step in line)
            heads += [other for step in steps for other in step.children[1:]]
            self.variations = [head for head in heads if not self.was_played(head)]
            self.variations.sort(key=lambda head: head.depth)
        while not self.holds(self.step):
            self.step = self.step.parent or self.match.root
        self._follow()

    def go(self, step: Step, *, onto_the_game: bool = False) -> None:
        """Within the line this costs the same however long the match is."""
        self.step = step
        if (onto_the_game and self.fork) or not _is_on(self.line, step):
            self._follow()

    def was_played(self, step: Step) -> bool:
        return _is_on(self.played, step)

    def holds(self, step: Step) -> bool:
        """False once `step` has been deleted."""
        return all(child in parent.children for child, parent in pairwise(step.back()))

    def play(self, move: Move | str, *, settle: bool) -> None:
        """With `settle`, the match's own luck then acts until a seat is to move."""
        match, step = self.match, self.step
        known = list(step.children)
        after = match.grow(step, move)
        if step.state.to_move is CHANCE and after not in known:
            after.is_chosen = True
        self.step = match.play_chance_from(after) if settle else after
        self.survey()

    def number(self, step: Step) -> int:
        """A name for `step` in a link, which stays right when the line changes."""
        if step not in self._numbers:
            self._numbers[step] = len(self._steps)
            self._steps.append(step)
        return self._numbers[step]

    def numbered(self, number: int) -> Step | None:
        """None for a link that was clicked just as its step was deleted."""
        step = self._steps[number]
        return step if _is_on(self.line, step) or self.holds(step) else None

    def _follow(self) -> None:
        if self.was_played(self.step):
            self.line = list(self.played)
        else:
            self.line = list(self.step.back())[::-1]
            while self.line[-1].children:
                self.line.append(self.line[-1].children[0])
        # The first step that the game itself did not take.
        self.fork = next((step for step in self.line if not self.was_played(step)), None)


def _is_on(line: list[Step], step: Step) -> bool:
    return step.depth < len(line) and line[step.depth] is step
