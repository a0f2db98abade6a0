"""Conformance: the keys of a picture, and the cues that move them."""

from collections import Counter
from typing import get_args

from treasures_nb.core.match.storyboard import Shot, Storyboard
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.words import default_names
from treasures_nb.scene.model import Scene
from treasures_nb.scene.motion.cues import Act, Cue, Verb
from treasures_nb.scene.motion.director import direct
from treasures_nb.scene.motion.keys import keyed
from treasures_nb.testing.claims import require


def check_keys(scene: Scene) -> None:
    keys = [group.key for group in keyed(scene.shapes)]
    for key, count in Counter(keys).items():
        require(isinstance(key, str), f"The key {key!r} is not a string")
        require(count == 1, f"{count} groups have the key {key!r}")
    for group in keyed(scene.backdrop):
        raise AssertionError(f"{group.key!r} is in the backdrop, where nothing can move")


def check_motion(step: Step) -> None:
    """The step can be acted out for each seat that has a say in it, and for an onlooker."""
    if step.parent is None:
        return
    before = step.parent.state
    setting = Setting(default_names(before.game.players))
    for view in map(before.view, dict.fromkeys([step.mover or 0, None])):
        story = Storyboard(view, [step], setting.names)
        for cue in story.cues[0]:
            require(isinstance(cue, Cue), f"`cues` gave {cue!r}, which is no Cue")
        acts = story.acts(Shot.of(view, setting), Shot.of(story.views[-1], setting))
        told = {place for event in step.events(setting.names) for place in event.places}
        for act in acts:
            for cue in act.cues:
                _check_cue(cue, act, told)
        direct(acts)


def _check_cue(cue: Cue, act: Act, told: set[str]) -> None:
    """The places that events have `told` are checked with the events."""
    require(cue.verb in get_args(Verb), f"{cue.verb!r} is not one of {get_args(Verb)}")
    require(not isinstance(cue.places, str), f"A cue's places are a tuple, not {cue.places!r}")
    for place in cue.places:
        if isinstance(place, str) and place not in told:
            box = act.before.place(place) or act.after.place(place)
            require(box, f"A cue to {cue.verb} names {place!r}, which the board has no place for")
