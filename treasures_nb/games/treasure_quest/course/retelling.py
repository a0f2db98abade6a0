"""What the learner did in a lesson, in words, from the facts of the game."""

from collections.abc import Iterator
from itertools import groupby

from treasures_nb.games.treasure_quest.engine.terms import things
from treasures_nb.kit import Attempt, Event, listed

# By rule and kind. What is not here was no choice of the learner's, and cost nothing.
_DEEDS = {
    ("roll", "rolled"): "rolled {amount}",
    ("adventure", "rolled"): "rolled {amount}",
    ("sent-in", "rolled"): "rolled {amount}",
    ("sent-in", "chose"): "headed {thing}",
    ("enter", "chose"): "went into the {place}",
    ("sell", "paid"): "sold {things}",
    ("supply-space", "gained"): "bought {things}",
    ("supply-space", "passed"): "bought nothing",
    ("provision-store", "gained"): "bought {things}",
    ("provision-store", "passed"): "bought nothing",
    ("trading-post", "paid"): "gave {things}",
    ("trading-post", "gained"): "got {things}",
    ("trading-post", "passed"): "swapped nothing",
    ("go-directly", "jumped"): "jumped to the {place}",
    ("buy-corner", "jumped"): "paid to travel to the {place}",
    ("kept-cards", "jumped"): "played a card to reach the {place} corner",
    ("kept-cards", "passed"): "ended your turn",
    ("time-warp", "swapped"): "changed places with a rival",
    ("secret-passage", "jumped"): "took the passage",
    ("secret-passage", "passed"): "did not take the passage",
    ("challenge", "paid"): "handed in {things}",
    ("challenge", "lost"): "lost a life card",
    ("treasure", "lost"): "lost a life card",
    ("last-life", "lost"): "went out of the game",
}


def deeds(attempt: Attempt) -> str:
    """'sold 2 knives, rolled 7 and bought nothing'."""
    return listed(_each([event for event in attempt.events if event.seat == attempt.seat]))


def given(attempt: Attempt, rule: str) -> str:
    """What the learner has handed over under `rule`: 'a knife and a key'."""
    paid = (event for event in attempt.events if (event.rule, event.kind) == (rule, "paid"))
    return things(str(event.thing) for event in paid if event.seat == attempt.seat)


def _each(events: list[Event]) -> Iterator[str]:
    worded = [(_DEEDS.get((event.rule, str(event.kind)), ""), event) for event in events]
    for words, run in groupby((pair for pair in worded if pair[0]), key=lambda pair: pair[0]):
        alike = [event for _, event in run]
        if "{things}" in words:
            yield words.format(things=things(str(event.thing) for event in alike))
            continue
        for event in alike:
            place = event.places[-1].title()
            yield words.format(amount=event.amount, thing=event.thing, place=place)
