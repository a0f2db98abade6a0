"""A card counter who reads one seat's log, and never a position."""

from collections import Counter, defaultdict

from treasures_nb.core.model.events import Reader


class Watcher:
    def __init__(self, game, seat):
        self.rivals = [other for other in range(game.players) if other != seat]
        self._seat = seat
        self._unseen = Counter(game.pack.deck())  # in the deck, or in a rival's hand
        self._discards = Counter()
        self.named = defaultdict(Counter)  # by rival: cards that it must hold
        self.shuffles = 0
        self._count_from(Counter())

    def _count_from(self, out):
        self._out = out  # what the rivals held between them at the last shuffle
        self._drawn, self._taken, self._spent = Counter(), defaultdict(list), defaultdict(list)

    def watch(self, state, move):
        for event in Reader(self._seat).read_all(state.events(move)):
            cards = (event.thing or "").split()
            if event.rule == "reshuffle":
                self._shuffle()
            elif event.kind in ("walked", "paid", "discarded"):
                self._spend(event.seat, cards)
            elif event.kind in ("drew", "revealed") and event.places[0] == "deck":
                self._unseen.subtract(cards)
                self._drawn[event.seat] += 1
            elif event.kind == "drew" and event.seat in self.rivals:
                self._unseen.update(cards)
                self.named[event.seat].update(cards)
                self._taken[event.seat] += cards

    def _spend(self, seat, cards):
        self._discards.update(cards)
        if seat in self.rivals:
            self._unseen.subtract(cards)
            self.named[seat] -= Counter(cards)
            self._spent[seat] += cards

    def _shuffle(self):
        if not self._discards:
            return
        self.shuffles += 1
        self._count_from(+self._unseen)
        if len(self.rivals) == 1:
            self.named[self.rivals[0]] = +self._unseen
        self._unseen += self._discards
        self._discards = Counter()

    def allows(self, hands):
        """Whether the rivals could hold these hands."""
        had = Counter()
        for rival in self.rivals:
            if not self.named[rival] <= Counter(hands[rival]):
                return False
            old_or_drawn = Counter([*hands[rival], *self._spent[rival]])
            old_or_drawn -= Counter(self._taken[rival])
            if (old_or_drawn - self._out).total() > self._drawn[rival]:
                return False
            had += old_or_drawn
        return self._out <= had
