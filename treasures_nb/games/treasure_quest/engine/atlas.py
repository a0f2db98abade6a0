"""A pack as tables: every place by number, and where a roll leads from it."""

from typing import TYPE_CHECKING, NamedTuple

from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    GOOD,
    GOODS,
    KEY,
    SQUARES,
    TREASURE_KEYS,
    Good,
    Place,
    some,
    things,
)

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.setup.pack import QuestPack


class Space(NamedTuple):
    name: str  # as positions and the board's spots call it
    kind: str  # a landmark, or supply, entrance, free, challenge, secret passage or treasure
    title: str  # as a sentence calls it
    goods: tuple[Good, ...] = ()  # what it sells or asks for
    adventure: int = -1
    depth: int = 0  # steps from the entrance
    story: str = ""

    @property
    def demands(self) -> tuple[Good, ...]:
        """Inside an adventure: what must be handed in here."""
        return (KEY,) * TREASURE_KEYS if self.kind == "treasure" else self.goods

    @property
    def spoken_demands(self) -> str:
        """'a hatchet and a rope', '2 keys'."""
        return things(GOODS[good] for good in self.demands)


_LANDMARKS = {
    "pay day": "Pay Day",
    "trading post": "the Trading Post",
    "provision store": "the Provision Store",
    "chest": "a Treasure Chest",
    "map room": "the Map Room",
    "time warp": "the Time Warp",
    "go directly": "a Jump space",
    "five gold": "Five Gold",
}


class Atlas:
    """Places 0 to 43 are the outer track. The adventures' spaces follow."""

    def __init__(self, pack: "QuestPack") -> None:
        spaces = [_square(square, kind) for square, kind in enumerate(pack.track)]
        trails = []  # each from its entrance to its treasure
        for adventure, (name, trail) in enumerate(pack.trails.items()):
            trails.append((pack.track.index(name), *range(len(spaces), len(spaces) + len(trail))))
            for depth, space in enumerate(trail, 1):
                plain_kind = "challenge" if space.needs else "free"
                spaces.append(
                    Space(
                        f"{name} {depth}",
                        plain_kind if space.kind == "trail" else space.kind,
                        f"{name.title()} {depth}",
                        tuple(GOOD[need] for need in space.needs),
                        adventure,
                        depth,
                        space.story or "",
                    )
                )
        self.spaces = tuple(spaces)
        self.trails = tuple(trails)
        self.entrances = tuple(trail[0] for trail in trails)
        self.pay_day = pack.track.index("pay day")
        self.places = pack.places()

    def around(self, square: Place, steps: int) -> tuple[Place, bool]:
        """Where a roll along the outer track ends, and whether it goes past Pay Day."""
        return (square + steps) % SQUARES, (self.pay_day - square) % SQUARES < steps

    def inward(self, place: Place, steps: int) -> Place:
        space = self.spaces[place]
        trail = self.trails[space.adventure]
        return trail[min(space.depth + steps, len(trail) - 1)]

    def outward(self, place: Place, steps: int) -> tuple[Place, bool]:
        """Where a roll toward the entrance ends, and whether it goes past Pay Day."""
        space = self.spaces[place]
        trail = self.trails[space.adventure]
        if steps <= space.depth:
            return trail[space.depth - steps], False
        return self.around(trail[0], steps - space.depth)

    def route(self, start: Place, heading: str, steps: int) -> list[Place]:
        """Every space of a roll, from `start` to where the piece stops."""
        counts = range(steps + 1)
        if heading == "on":
            return [self.around(start, count)[0] for count in counts]
        if heading == "out":
            return [self.outward(start, count)[0] for count in counts]
        return list(dict.fromkeys(self.inward(start, count) for count in counts))


def _square(square: Place, kind: str) -> Space:
    if kind in ADVENTURES:
        adventure = ADVENTURES.index(kind)
        return Space(kind, "entrance", f"the {kind.title()} entrance", adventure=adventure)
    name = kind if kind == "pay day" else f"square {square}"
    if kind in GOOD:
        noun = some(kind).removeprefix("an ").removeprefix("a ")
        return Space(name, "supply", f"the {noun} space", (GOOD[kind],))
    return Space(name, kind, _LANDMARKS[kind])
