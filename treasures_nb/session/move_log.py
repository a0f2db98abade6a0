"""Where a session's moves go."""

from treasures_nb.core.match.match import Match, luck
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move


class MoveLog:
    """A session moves its match only through this, and hears of it from the match.

    Each entry names the step that it was meant for, and is dropped if the match has left it. This
    log is the match's own tree in memory. `SharedLog` is one that kernels share.
    """

    def __init__(self, match: Match) -> None:
        self._match = match

    def play(self, move: Move, meant_for: Step) -> None:
        """Raises IllegalMove."""
        if self._match.step is meant_for:
            self._match.play(move)

    def line_after(self, move: Move, step: Step) -> list[Step]:
        """`move` and the luck that it brings, apart from the match's tree. Raises IllegalMove."""
        line = [Step(step.state.after(move), step, move)]
        while (last := line[-1]).state.to_move is CHANCE:
            outcome = luck(last, self._match.seed)
            line.append(Step(last.state.after(outcome), last, outcome))
        return line

    def go_to(self, step: Step, meant_for: Step) -> None:
        """Undo or redo. Chance then acts, as nobody could click a roll."""
        if self._match.step is meant_for:
            self._match.go_to(self._match.play_chance_from(step))
