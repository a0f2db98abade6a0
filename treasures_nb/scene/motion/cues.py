"""What motion is made from."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from treasures_nb.scene.icons import Icon
from treasures_nb.scene.shapes import Box, Shape

Verb = Literal[
    "roll",  # dice tumble from the first place to where the new picture has them
    "walk",  # a piece hops along the places
    "jump",  # a piece leaps from the first place to the last
    "swap",  # the pieces at the first and the last place pass each other
    "fly",  # a card goes from the first place to the last
    "lay",  # the same, and `art` stays where it lands
    "show",  # a card is turned up, and is left long enough to be read
    "write",  # a mark is pencilled in at each place
    "gain",  # `art` flies from each place to the last, a counter, and `words` float off it
    "lose",  # `words` float off the first place, a counter, and `art` flies to the last
    "say",  # `words` float off the last place
    "put",  # the thing is at once as the new picture has it
]


class Cue(NamedTuple):
    """One thing for a board to act out.

    It moves the groups that `thing` names: those whose key is `thing`, or is `thing` and more
    words. If there are none, it moves `art`, or else a keyed group that it finds at its places.
    """

    verb: Verb
    places: tuple[str | Box, ...] = ()  # names from `Board.places`, or boxes
    thing: str = ""
    art: Icon = ()  # drawn around (0, 0)
    words: str = ""


class Still(NamedTuple):
    """A picture without its backdrop, and the box of each place in it."""

    shapes: tuple[Shape, ...]
    place: Callable[[str], Box | None]


class Act(NamedTuple):
    """What happens between two pictures."""

    before: Still
    cues: Sequence[Cue]
    after: Still
