"""Acts in a row, as one film."""

from collections.abc import Iterable, Sequence

from treasures_nb.scene import palette
from treasures_nb.scene.motion import props
from treasures_nb.scene.motion.acting import Acting
from treasures_nb.scene.motion.cues import Act
from treasures_nb.scene.motion.film import FADE, Cut, Film, Sprite
from treasures_nb.scene.motion.keys import keyed
from treasures_nb.scene.motion.stage import Stage
from treasures_nb.scene.shapes import Shape

_LINGER = 450  # milliseconds


def direct(
    acts: Sequence[Act],
    *,
    on_show: Iterable[Shape] = (),
    lingers: bool = False,
    winners: Sequence[palette.Colour] = (),
) -> Film | None:
    """None if nothing moves.

    `on_show` is the picture with the viewer's selection, from which what they hold sets out.
    A film `lingers` on its last picture when the board beneath shows another, such as a cover.
    """
    cuts: list[Cut] = []
    sprites: list[Sprite] = []
    on_top: list[Sprite] = []
    clock, held = 0.0, {group.key: group for group in keyed(on_show)}
    for act in acts:
        stage = Stage(act, clock, held if act is acts[0] else {})
        acting = Acting(stage, clock)
        for cue in act.cues:
            acting.perform(cue)
        acting.tidy(is_the_end=act is acts[-1])
        clock = acting.clock
        fades_out = act is acts[-1] and not lingers
        cuts += stage.cuts(clock)
        sprites += [*stage.resting(clock, FADE * fades_out), *acting.moving]
        on_top += acting.floating
    if not clock and not winners:
        return None
    if lingers and clock:
        cuts.append(Cut(clock, acts[-1].after.shapes))
        clock = max([clock + _LINGER, *(sprite.poses[-1].at for sprite in on_top)])
    if not clock:
        cuts, sprites = [], []
    if winners:
        on_top += props.confetti(winners, clock)
    return Film(tuple(cuts), (*sprites, *on_top), clock)
