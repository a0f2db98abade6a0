"""How each verb is acted out, and how long it takes."""

from collections.abc import Callable, Iterable, Sequence
from math import copysign, dist

from treasures_nb.scene import palette
from treasures_nb.scene.geometry import Point, bounds
from treasures_nb.scene.icons import Icon
from treasures_nb.scene.motion import props
from treasures_nb.scene.motion.cues import Cue
from treasures_nb.scene.motion.film import Pose, Sprite
from treasures_nb.scene.motion.props import side
from treasures_nb.scene.motion.stage import Stage, centred
from treasures_nb.scene.shapes import Box, Group

# In milliseconds.
_SPACE, _LONGEST_WALK = 120, 1500
_CARD, _NEXT_CARD, _LEAP, _SLIDE = 360, 110, 520, 260
_TUMBLE, _READ_DICE = 560, 240
_TURN_UP, _READ_CARD = 220, 600
_PEN_STROKE, _PEN_LIFT = 75, 30
_READ_WORDS = 320

_SMALL = 32  # pixels
_NEAR = 30  # pixels between a piece and the box of the space that it stands beside


class Acting:
    """Performs cues one after another. `clock` is when the last of them is over."""

    def __init__(self, stage: Stage, start: float) -> None:
        self.clock = start
        self.moving: list[Sprite] = []
        self.floating: list[Sprite] = []
        self._stage = stage
        self._next_flight: float | None = None  # cards in a row follow each other closely
        self._first_departure: float | None = None
        self._stirs: list[tuple[float, Box]] = []  # when and where neighbours should make room
        self._for_reading = 0.0  # the last cue's pause, which only a next cue needs

    def perform(self, cue: Cue) -> None:
        if cue.verb != "fly":
            self._next_flight = None
        verb: Callable[[Cue], None] = getattr(self, f"_{cue.verb}")
        began, pause, self._for_reading = self.clock, self._for_reading, 0
        verb(cue)
        if self.clock == began:
            self._for_reading = pause

    def tidy(self, *, is_the_end: bool) -> None:
        """What has moved with no cue of its own slides, as the rest of a hand closes up."""
        stage = self._stage
        if is_the_end:
            self.clock -= self._for_reading
        stirs = self._stirs or [(self.clock, Box(0, 0, 0, 0))]
        for key in stage.idle(stage.moved):
            here = stage.where(key).centre
            _, start = min((dist(here, box.centre), at) for at, box in stirs)
            self._carry(key, key, start, _SLIDE)
        if self._first_departure is not None:
            for key in stage.idle(stage.gone):
                stage.take(key, self._first_departure)

    # Pieces.

    def _walk(self, cue: Cue) -> None:
        stage = self._stage
        route = list(filter(None, map(stage.goal, cue.places)))
        if len(route) < 2 or not (key := self._piece(cue.thing, route[0], route[-1])):
            return
        start, pace = self.clock, min(_SPACE, _LONGEST_WALK / len(route))
        look = self._take(key, start)
        assert look is not None
        end = self._landing(key, look, route[-1])
        stops = [*(box.centre for box in route[1:-1]), bounds(end).centre]
        poses = [Pose(start, *bounds(look).centre)]
        for number, stop in enumerate(stops, 1):
            scale = 1.35 if number < len(stops) else 1
            poses.append(Pose(start + pace * number, *stop, scale, hop=9))
        self.moving.append(Sprite((centred(look),), tuple(poses)))
        self.clock = poses[-1].at
        stage.set_down(key, end, self.clock)
        self._stir(route[0], start, route[-1], self.clock)

    def _jump(self, cue: Cue) -> None:
        if ends := self._ends(cue):
            if key := self._piece(cue.thing, *ends):
                self._leap(key, ends[1], self.clock, 45)
            else:
                self._fly(cue)

    def _swap(self, cue: Cue) -> None:
        if ends := self._ends(cue):
            start, (here, there) = self.clock, ends
            one, other = self._piece("", here, there), self._piece("", there, here)
            for key, goal, hop in ((one, there, 45), (other, here, -45)):
                if key:
                    self._leap(key, goal, start, hop)

    def _leap(self, key: str, goal: Box, start: float, hop: float) -> None:
        look = self._take(key, start)
        assert look is not None
        end = self._landing(key, look, goal)
        self._flight(centred(look), bounds(look), bounds(end), start, _LEAP, hop)
        self._stage.set_down(key, end, start + _LEAP)
        self._stir(bounds(look), start, goal, start + _LEAP)

    def _piece(self, thing: str, start: Box, end: Box) -> str:
        """The piece that `thing` names, or else the one that best fits the way."""
        stage = self._stage
        if thing in stage.new and thing in stage.old:
            return thing
        if thing in stage.gone and thing not in stage.lifted:
            return thing
        ways = [
            (dist(here, start.centre) + dist(there, end.centre), key)
            for key in stage.moved
            for here, there in [(stage.where(key).centre, bounds(stage.new[key]).centre)]
            if start.grown(_NEAR).holds(*here) and here != there
        ]
        return min(ways)[1] if ways else ""

    def _landing(self, key: str, look: Group, goal: Box) -> Group:
        """As the new picture has it, unless it goes on from here or leaves the game."""
        new = self._stage.new.get(key)
        if new and goal.grown(_NEAR).holds(*bounds(new).centre):
            return new
        return Group(centred(look), *goal.centre)

    # Cards.

    def _fly(self, cue: Cue) -> None:
        if not (ends := self._ends(cue)):
            return
        stage, (source, goal) = self._stage, ends
        start = self.clock if self._next_flight is None else self._next_flight
        leaves = self._nearest(stage.named(cue.thing, stage.idle(stage.gone)), source)
        arrives = self._nearest(stage.named(cue.thing, stage.idle(stage.come)), goal)
        if not (leaves or arrives):
            leaves = arrives = self._nearest(
                stage.named(cue.thing, stage.idle(stage.moved)), source
            )
        if not (leaves or arrives or cue.art):
            arrives = self._nearest(self._at(stage.idle([*stage.come, *stage.moved]), goal), goal)
            leaves = arrives if arrives in stage.moved else ""
            if not arrives:
                leaves = self._nearest(self._at(stage.idle(stage.gone), source), source)
        if leaves or arrives:
            self._carry(leaves, arrives, start, _CARD, source, goal)
        elif cue.art:
            self._token(cue.art, source, goal, start)
        else:
            return
        for place, box, at in ((cue.places[0], source, start), (cue.places[-1], goal, self.clock)):
            if stage.origin(place) == stage.goal(place):
                stage.reveal(box, at)
        self._next_flight = start + _NEXT_CARD
        self._stir(source, start, goal, start + _CARD)

    def _lay(self, cue: Cue) -> None:
        if not cue.art or not (ends := self._ends(cue)):
            self._fly(cue)
            return
        stage, (source, goal), start = self._stage, ends, self.clock
        laid = Group(cue.art, *goal.centre)
        key = self._nearest(stage.named(cue.thing, stage.idle(stage.gone)), source)
        held = self._take(key, start) if key else None
        begin = bounds(held) if held else _fitted(laid, source)
        self._flight(centred(laid), begin, bounds(laid), start, _LEAP, 20)
        stage.set_down("", laid, self.clock)
        self._stir(source, start, goal, self.clock)

    def _carry(
        self,
        leaves: str,
        arrives: str,
        start: float,
        length: float,
        source: Box | None = None,
        goal: Box | None = None,
    ) -> None:
        """From one key to another. Where there is no key, from `source` or to `goal`."""
        stage = self._stage
        old = self._take(leaves, start) if leaves else None
        new = stage.new.get(arrives)
        look = max(filter(None, (old, new)), key=lambda one: side(bounds(one)))
        begin = bounds(old) if old else _fitted(look, source or bounds(look))
        end = bounds(new) if new else _fitted(look, goal or begin)
        hop = 0 if source is None else min(24, dist(begin.centre, end.centre) / 8)
        self._flight(centred(look), begin, end, start, length, hop)
        if new:
            stage.set_down(arrives, new, start + length)

    def _token(self, art: Icon, source: Box, goal: Box, start: float) -> None:
        look = Group(art)
        self._flight(centred(look), _fitted(look, source), _fitted(look, goal), start, _CARD, 24)

    def _flight(
        self, art: Icon, begin: Box, end: Box, start: float, length: float, hop: float
    ) -> None:
        size = side(bounds(Group(art)))
        if hop and size < _SMALL and dist(begin.centre, end.centre) > 4 * _SMALL:
            hop = copysign(60, hop)  # so that it is large enough to be followed
        if (begin.y + end.y) / 2 < hop:
            hop = -hop  # it would leave the board
        poses = (
            Pose(start, *begin.centre, side(begin) / size),
            Pose(start + length, *end.centre, side(end) / size, hop=hop),
        )
        self.moving.append(Sprite((art,), poses))
        self.clock = max(self.clock, start + length)

    def _show(self, cue: Cue) -> None:
        stage, start = self._stage, self.clock
        box = stage.goal(cue.places[-1]) if cue.places else None
        keys = stage.named(cue.thing, stage.new)
        if not keys and box and not cue.art:
            keys = self._at(stage.new, box)
        looks = [(key, stage.new[key]) for key in keys]
        if not looks and box and cue.art:
            looks = [("", Group(cue.art, *box.centre))]
        for key, look in looks:
            if key:
                stage.take(key, start + _TURN_UP)
            x, y = bounds(look).centre
            poses = (
                Pose(start, x, y - 12, 0.5, -10, 0.4),
                Pose(start + _TURN_UP * 0.65, x, y - 3, 1.1, 2, ease="out"),
                Pose(start + _TURN_UP, x, y),
            )
            self.moving.append(Sprite((centred(look),), poses))
            stage.set_down(key, look, start + _TURN_UP)
        if looks:
            self.clock += _TURN_UP + _READ_CARD
            self._for_reading = _READ_CARD if keys else 0  # `art` may be gone afterwards

    def _put(self, cue: Cue) -> None:
        stage = self._stage
        for key in stage.named(cue.thing, stage.old | stage.new):
            stage.take(key, self.clock)
            if key in stage.new:
                stage.set_down(key, stage.new[key], self.clock)

    # Dice and pencil.

    def _roll(self, cue: Cue) -> None:
        stage, start = self._stage, self.clock
        source = stage.origin(cue.places[0]) if cue.places else None
        dice = stage.named(cue.thing, stage.new) or (self._at(stage.new, source) if source else [])
        for key in [*stage.named(cue.thing, stage.gone), *dice]:
            stage.take(key, start)
        for number, key in enumerate(dice):
            box, spin = bounds(stage.new[key]), -1 if number % 2 else 1
            (x, y), scale = box.centre, side(box) / 24
            from_x, from_y = source.centre if source else (x, y)
            from_x += 44 * (number - (len(dice) - 1) / 2)
            bounce = x + (from_x - x) * 0.18, y + (from_y - y) * 0.18
            thrown = Pose(start, from_x, from_y, 1.55)
            bounced = Pose(
                start + _TUMBLE * 0.6, *bounce, max(scale, 1.55), 480 * spin, 1, "none", 30
            )
            # It shows its own face only as it rolls out, and no other face while it could be read.
            rolling_out = (
                bounced._replace(scale=bounced.scale / scale),
                Pose(start + _TUMBLE, x, y, 1, 720 * spin, 1, "out", 12),
            )
            faces = props.DIE_FACES[2 * number % 6 :] + props.DIE_FACES[: 2 * number % 6]
            self.moving.append(Sprite(faces, (thrown, bounced), calm=None))
            self.moving.append(Sprite((centred(stage.new[key]),), rolling_out, calm=None))
            stage.set_down(key, stage.new[key], start + _TUMBLE)
        if dice:
            self.clock += _TUMBLE + _READ_DICE

    def _write(self, cue: Cue) -> None:
        stage, tip = self._stage, list[Pose]()
        for box in filter(None, map(stage.origin, cue.places)):
            if cue.art:
                size = side(box) / side(bounds(Group(cue.art[:1])))
                marks = [("", Group(cue.art, *box.centre, size))]
            else:
                marks = [(key, stage.new[key]) for key in self._at(stage.idle(stage.come), box)]
            for key, mark in marks:
                tip += self._pencil(mark)
                stage.set_down(key, mark, self.clock)
        if tip:
            x, y = tip[-1].x, tip[-1].y
            tip.append(Pose(self.clock + 150, x + 14, y - 18, opacity=0))
            self.floating.append(Sprite((props.PENCIL,), tuple(tip), calm=None))

    def _pencil(self, mark: Group) -> list[Pose]:
        """Each line grows from its start. Returns the way of the pencil's point."""
        ground, lines = props.pen_strokes(mark)
        start, tip = self.clock, list[Pose]()
        beat = _PEN_STROKE + _PEN_LIFT
        end = self.clock = start + beat * min(max(len(lines), 1), 4)
        squeeze = min(1, 4 / max(len(lines), 1))
        fading_in = (Pose(start, 0, 0, opacity=0.4), Pose(end, 0, 0))
        self.moving.append(Sprite((ground,), fading_in))
        for number, (art, first, last) in enumerate(lines):
            down = start + beat * number * squeeze
            up = down + _PEN_STROKE * squeeze
            poses = (Pose(down, *first, 0.1), Pose(up, *first, ease="none"), Pose(end, *first))
            self.moving.append(Sprite((art,), poses))
            tip += [Pose(down, *first), Pose(up, *last, ease="none")]
        return tip

    # Counters.

    def _gain(self, cue: Cue) -> None:
        if not cue.places or not (counter := self._stage.goal(cue.places[-1])):
            return
        stage, start = self._stage, self.clock
        for number, source in enumerate(filter(None, map(stage.origin, cue.places[:-1]))):
            if key := self._nearest(stage.named(cue.thing, stage.idle(stage.gone)), source):
                self._carry(key, "", start + _NEXT_CARD * number, _LEAP, source, counter)
            elif cue.art:
                self._token(cue.art, source, counter, start + _NEXT_CARD * number)
        stage.reveal(counter, self.clock)
        self._float(cue, props.GAIN, counter)

    def _lose(self, cue: Cue) -> None:
        if not cue.places or not (counter := self._stage.origin(cue.places[0])):
            return
        start, ends = self.clock, self._ends(cue)
        self._stage.reveal(counter, start)
        self._float(cue, props.LOSS, counter)
        if ends and cue.art:
            self._token(cue.art, *ends, start)

    def _say(self, cue: Cue) -> None:
        if cue.places and (box := self._stage.goal(cue.places[-1])):
            self._float(cue, palette.INK, box)

    def _float(self, cue: Cue, colour: str, counter: Box) -> None:
        if not cue.words:
            return
        # Tags that would cover each other take turns.
        sprite = props.floating(cue.words, cue.art, colour, counter, self.clock)
        room = _room(sprite)
        crowded = [one.poses[0].at for one in self.floating if _room(one).meets(room)]
        if crowded and self.clock < (turn := max(crowded) + props.FLOAT_MS * 0.7):
            sprite = props.floating(cue.words, cue.art, colour, counter, turn)
        self.floating.append(sprite)
        self.clock, self._for_reading = sprite.poses[0].at + _READ_WORDS, _READ_WORDS / 2

    # Finding things.

    def _stir(self, source: Box, leaves: float, goal: Box, arrives: float) -> None:
        self._stirs += [(leaves + 100, source), (max(leaves, arrives - _SLIDE), goal)]

    def _take(self, key: str, at: float) -> Group | None:
        if self._first_departure is None:
            self._first_departure = at
        return self._stage.take(key, at)

    def _ends(self, cue: Cue) -> tuple[Box, Box] | None:
        if len(cue.places) < 2:
            return None
        source, goal = self._stage.origin(cue.places[0]), self._stage.goal(cue.places[-1])
        return (source, goal) if source and goal else None

    def _at(self, keys: Iterable[str], box: Box) -> list[str]:
        stage = self._stage
        return [key for key in keys if box.holds(*_middle(stage.new.get(key) or stage.old[key]))]

    def _nearest(self, keys: Sequence[str], box: Box) -> str:
        return min(
            keys, key=lambda key: dist(self._stage.where(key).centre, box.centre), default=""
        )


def _middle(look: Group) -> Point:
    return bounds(look).centre


def _fitted(look: Group, box: Box) -> Box:
    """Where `look` lies in the middle of `box`, shrunk if it does not fit."""
    own = bounds(look)
    shrink = min(1, 1.15 * box.w / max(own.w, 1), 1.15 * box.h / max(own.h, 1))
    (x, y), w, h = box.centre, own.w * shrink, own.h * shrink
    return Box(x - w / 2, y - h / 2, w, h)


def _room(sprite: Sprite) -> Box:
    if sprite.calm is None:
        return Box(0, 0, 0, 0)
    pose = sprite.poses[sprite.calm]
    return bounds(Group(sprite.faces[0], pose.x, pose.y))
