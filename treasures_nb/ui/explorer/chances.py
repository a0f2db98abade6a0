"""The one source of the figures beside the timeline, in What if and in Review."""

from collections.abc import Sequence

from treasures_nb.bots.advice import Estimate, winning_chances
from treasures_nb.core.match.tree import Step


class Chances:
    """A position's figure is a rough one until its moves, or those before it, are ranked."""

    def __init__(self) -> None:
        self.finished: dict[Step, list[Estimate]] = {}
        self._refining: dict[Step, list[Estimate]] = {}  # What if works on one step at a time

    def record(self, step: Step, ranking: list[Estimate], *, is_final: bool) -> None:
        if is_final:
            self.finished[step] = ranking
        else:
            self._refining = {step: ranking}

    def drop_unfinished(self) -> None:
        self._refining = {}

    def ranking(self, step: Step) -> list[Estimate]:
        """Empty if the moves at `step` have not been ranked."""
        return self.finished.get(step) or self._refining.get(step, [])

    def played_out(self, step: Step) -> tuple[int, float] | None:
        """A seat and its chance: with its best move at `step`, or else after the move to there."""
        if isinstance(seat := step.state.to_move, int) and (ranking := self.ranking(step)):
            return seat, ranking[0].chance
        if step.parent and step.mover is not None and not step.state.is_over:
            for estimate in self.finished.get(step.parent, ()):
                if estimate.move == step.move:
                    return step.mover, estimate.chance
        return None

    def at(self, step: Step) -> Sequence[float]:
        """Each seat's chance of winning. It reads secrets."""
        rough = winning_chances(step.state)
        if (known := self.played_out(step)) is None:
            return rough
        seat, chance = known
        # The other seats share the rest as their rough figures do, or equally if those are all 0.
        weights = [0 if other == seat else share + 1e-9 for other, share in enumerate(rough)]
        chances = [(1 - chance) * weight / sum(weights) for weight in weights]
        chances[seat] = chance
        return chances


def percent(chance: float) -> int:
    return round(100 * chance)


def margin_in_percent(margin: float) -> int:
    """Never 0, as no estimate is exact."""
    return max(1, percent(margin))
