"""How far Undo and Redo go at a table of people and bots."""

from collections.abc import Sequence

from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step


def undo_target(match: Match, people: Sequence[int]) -> Step | None:
    """Where a person last decided. With only bots at the table, where anyone did."""
    deciders = people or range(match.game.players)
    return next((step.parent for step in match.step.back() if step.mover in deciders), None)


def redo_target(match: Match, people: Sequence[int]) -> Step | None:
    """Where a person decides next, or else the end of what was taken back."""
    target = None
    for target in list(match.step.onward())[1:]:
        seat = target.state.to_move
        if isinstance(seat, int) and (seat in people or not people):
            break
    return target


def needs_consent(match: Match, people: Sequence[int]) -> bool:
    """Whether other people should agree, as Undo takes back a card that was drawn or shown."""
    target = undo_target(match, people)
    if target is None or not match.game.has_secrets or len(people) < 2:
        return False
    undone = (step for step in match.step.back() if step.depth > target.depth)
    return any(step.mover != target.state.to_move for step in undone)
