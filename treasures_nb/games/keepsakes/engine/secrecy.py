"""What a seat may not know, what it remembers, and guesses that fit both.

Everyone sees a card that is taken from the row. And when the deck runs out, the cards that are
nowhere to be seen must be in the hands: a seat then knows what its rivals hold between them.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from treasures_nb.games._shared import Seat
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import HIDDEN, Cards, without
from treasures_nb.games.keepsakes.engine.position import Draft, Position
from treasures_nb.kit import pick, shuffled

_HELD_BY_ITS_PLAYER = 0.9  # the chance that a card played after a shuffle was not newly drawn
_STEP_BACK = 0.001  # how often a swap for the worse is kept, so that no dead end holds the search


def hide(box: Box, position: Position, seat: Seat | None) -> Position:
    """The other hands join the deck, as the seat cannot tell which card is where."""
    numbers, unseen, hands = box.card_numbers, list(position.deck), list(position.hands)
    for other, hand in enumerate(hands):
        if other != seat:
            hands[other] = (HIDDEN,) * len(hand)
            for card in hand:
                unseen[numbers[card]] += 1
    draft = Draft(position)
    draft.hands, draft.deck = tuple(hands), tuple(unseen)
    if any(position.held):
        draft.held = _pooled(position.held, seat)
    return draft.at(position.step)


def guess(box: Box, hidden: Position, seat: Seat | None, rng: Random) -> Position:
    rivals = _rivals(hidden.hands, seat)
    unseen = box.deck_cards(hidden.deck)
    for rival in rivals:
        unseen = without(unseen, hidden.shown[rival])
    held = _share_out(hidden, rivals, Counter(unseen), rng)
    kept = {rival: still_held(held[rival], hidden.since[rival])[0] for rival in rivals}
    deck = shuffled(without(unseen, sum(kept.values(), ())), rng)
    hands = list(hidden.hands)
    for rival in rivals:
        known = hidden.shown[rival] + kept[rival]
        dealt = [deck.pop() for _ in range(len(hands[rival]) - len(known))]
        hands[rival] = tuple(sorted((*known, *dealt)))
    return hidden._replace(hands=tuple(hands), deck=box.as_deck(tuple(deck)), held=held)


def known_cards(position: Position, seat: Seat | None, owner: Seat) -> Cards:
    """The cards that `seat` can name in the hand of `owner`, in a position hidden from it."""
    if HIDDEN not in position.hands[owner]:
        return position.hands[owner]
    known = position.shown[owner]
    if [rival for rival in _rivals(position.held, seat) if position.held[rival]] == [owner]:
        known += still_held(position.held[owner], position.since[owner])[0]
    return tuple(sorted(known))


def still_held(held: Sequence[str], since: Cards) -> tuple[Cards, int]:
    """The cards of `held` that must still be there, and how many were played out of nowhere.

    Of two equal cards the older counts as played, as the others can only count on one less.
    """
    kept, drawn, out_of_nowhere = list(held), 0, 0
    for card in since:
        if card == HIDDEN:
            drawn += 1
        elif card in kept:
            kept.remove(card)
        elif drawn:
            drawn -= 1
        else:
            out_of_nowhere += 1
    return tuple(kept), out_of_nowhere


def _rivals(by_seat: Sequence[object], seat: Seat | None) -> list[Seat]:
    return [other for other in range(len(by_seat)) if other != seat]


def _pooled(held: tuple[Cards, ...], seat: Seat | None) -> tuple[Cards, ...]:
    """The rivals' cards sorted together, and handed back in the same numbers."""
    if len(held) == 2 and seat is not None:
        return held
    rivals, pooled = _rivals(held, seat), list(held)
    pool = sorted([card for rival in rivals for card in held[rival]])
    for rival in rivals:
        size = len(held[rival])
        pooled[rival], pool = tuple(pool[:size]), pool[size:]
    return tuple(pooled)


def _share_out(
    hidden: Position, rivals: list[Seat], unseen: Counter[str], rng: Random
) -> tuple[Cards, ...]:
    """Who held which of the pooled cards, so that all that was played since could have been."""
    holders = [rival for rival in rivals if hidden.held[rival]]
    if len(holders) < 2:
        return hidden.held
    held = _likely_shares(hidden, holders, rng)

    def misfits() -> int:
        """The cards played out of nowhere, and those kept that have been seen elsewhere."""
        fates = [still_held(held[rival], hidden.since[rival]) for rival in holders]
        kept = Counter([card for cards, _ in fates for card in cards])
        return sum([strays for _, strays in fates]) + (kept - unseen).total()

    wrong = misfits()
    while wrong:  # the true shares have no misfit, so this ends
        one, other = (held[rival] for rival in shuffled(holders, rng)[:2])
        here, there = pick(range(len(one)), rng), pick(range(len(other)), rng)
        one[here], other[there] = other[there], one[here]
        if (now := misfits()) <= wrong or rng.random() < _STEP_BACK:
            wrong = now
        else:
            one[here], other[there] = other[there], one[here]
    return tuple(tuple(sorted(held.get(seat, cards))) for seat, cards in enumerate(hidden.held))


def _likely_shares(hidden: Position, holders: list[Seat], rng: Random) -> dict[Seat, list[str]]:
    """Most cards go to a seat that was soon seen to play one like it, and the rest anywhere."""
    pool = shuffled([card for rival in holders for card in hidden.held[rival]], rng)
    held: dict[Seat, list[str]] = {rival: [] for rival in holders}
    plays = [
        (when, rival, card) for rival in holders for when, card in enumerate(hidden.since[rival])
    ]
    for _, rival, card in sorted(shuffled(plays, rng), key=lambda play: play[0]):
        has_room = len(held[rival]) < len(hidden.held[rival])
        if has_room and card in pool and rng.random() < _HELD_BY_ITS_PLAYER:
            pool.remove(card)
            held[rival].append(card)
    for rival, cards in held.items():
        cards += [pool.pop() for _ in range(len(hidden.held[rival]) - len(cards))]
    return held
