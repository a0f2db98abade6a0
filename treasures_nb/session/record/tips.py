"""Which rules deserve a tip in a real game, and which have had one in this folder."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from pydantic import BaseModel, ValidationError

from treasures_nb.bots.simple import random_bot
from treasures_nb.core.errors import SaveError
from treasures_nb.core.inputs.files import write_atomically
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.game import Game
from treasures_nb.core.teaching.lesson import BASICS, Lesson
from treasures_nb.core.words import plain
from treasures_nb.session import stores
from treasures_nb.session.record import pupil_files
from treasures_nb.session.record.earlier import earlier_marks
from treasures_nb.session.record.keys import keys_of

FORMAT_VERSION = 1
_EVERYDAY = 0.4  # of all turns. What happens once a round acts in half the turns of two players
_SAMPLE_TURNS = 40
_SAMPLE_MOVES = 400  # in case a user's game has very long turns


class Given(BaseModel):
    format: Literal["treasures_nb tips"] = "treasures_nb tips"
    format_version: int = FORMAT_VERSION
    are_off: bool = False
    rules: dict[str, list[str]] = {}  # by game


def rare_rules(game: type[Game]) -> tuple[str, ...]:
    """Those that have a lesson outside Basics and that most turns do without, the rarest first."""
    lessons = _lessons(game)
    basic = {rule for one in lessons if plain(one.chapter) == plain(BASICS) for rule in one.rules}
    later = dict.fromkeys(rule for one in lessons for rule in one.rules if rule not in basic)
    shares = _shares_of_turns(game) if later else {}
    rare = (rule for rule in later if shares.get(rule, 0) < _EVERYDAY)
    return tuple(sorted(rare, key=lambda rule: shares.get(rule, 0)))


def learned_rules(game: type[Game]) -> set[str]:
    """The rules of the lessons that anyone has done in this folder."""
    lessons = _lessons(game)
    keys = keys_of(lessons)
    files = {file.pupil: file.lessons for file in pupil_files.read_all()}
    with suppress(OSError):
        earlier = earlier_marks(keys, ())
        files[""] = {str(key): mark for key, mark in earlier.items()} | files.get("", {})
    done = {key for marks in files.values() for key, mark in marks.items() if mark.done}
    pairs = zip(lessons, keys, strict=True)
    return {rule for lesson, key in pairs if str(key) in done for rule in lesson.rules}


def given() -> Given:
    """A file that is missing or cannot be read is a fresh start."""
    with suppress(OSError, ValidationError):
        return Given.model_validate_json(stores.content_of(stores.folder() / "tips.json") or b"")
    return Given()


@contextmanager
def changing() -> Iterator[Given]:
    """What was given by now, to be written back. Raises StoreError."""
    with stores.reading():
        path = stores.folder() / "tips.json"
    with stores.writing(path):
        kept = given()
        yield kept
        if kept.format_version <= FORMAT_VERSION:
            write_atomically(path, kept.model_dump_json(indent=1), SaveError)


def _lessons(game: type[Game]) -> list[Lesson]:
    return [task for task in game.course() if isinstance(task, Lesson)]


def _shares_of_turns(game: type[Game]) -> dict[str, float]:
    """In how many turns of a sample game each rule acts. Setting up counts as all of them."""
    match = Match(game(), seed=0)
    for _ in range(_SAMPLE_MOVES):
        state = match.state
        if not isinstance(state.to_move, int) or sum(state.turns) >= _SAMPLE_TURNS:
            break
        match.play(random_bot(state.view(state.to_move), match.bot_rng()))
    acts, set_up, has_begun = set(), set(), False
    for step in match.root.onward():
        has_begun = has_begun or step.mover is not None
        for event in step.events(match.names):
            assert step.parent is not None
            acts.add((event.rule, sum(step.parent.state.turns)))
            if not has_begun:
                set_up.add(event.rule)
    turns = Counter(rule for rule, _ in acts)
    total = len({turn for _, turn in acts})
    return {rule: 1 if rule in set_up else count / total for rule, count in turns.items()}
