"""The save format: writing it, and replaying and checking it."""

import json
import re
from typing import Annotated, Any

from pydantic import Field, StrictInt, ValidationError

from treasures_nb.core import limits
from treasures_nb.core.errors import PackError, Problem, SaveError, TreasuresError, quoted
from treasures_nb.core.inputs import files
from treasures_nb.core.inputs.packs import checked_pack, game_id
from treasures_nb.core.inputs.schema import Model, Text, Word, problems_in
from treasures_nb.core.match.record import Record
from treasures_nb.core.match.seats import Seat, numbered
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State, without_memory
from treasures_nb.core.registry import game_type

FORMAT = "treasures_nb save"
FORMAT_VERSION = 2  # in which positions hold `Parts.memory`. A game with none is saved as 1

_CODE_FENCE = re.compile(r"^```.*", re.MULTILINE)  # left by copying from a chat or a page
_LONG_LISTS = ("moves", "variations", "comments")

StepNumber = Annotated[StrictInt, Field(ge=0)]


class SavedSeat(Model):
    name: Text
    bot: Word | None = None


class Variation(Model):
    after: StepNumber
    moves: tuple[str, ...] = Field(min_length=1, fail_fast=True)


class Comment(Model):
    at: StepNumber
    text: str = Field(max_length=limits.COMMENT_LETTERS)


class Save(Model):
    """Steps are numbered as they are listed: the start is 0, then `moves`, then `variations`."""

    format: str
    format_version: StrictInt
    game: Word
    rules_version: StrictInt
    options: dict[str, Any]
    seed: StrictInt = Field(gt=-limits.SEED, lt=limits.SEED)
    seats: tuple[SavedSeat, ...]
    start: dict[str, Any] | None
    moves: tuple[str, ...] = Field(fail_fast=True)
    variations: tuple[Variation, ...] = Field(fail_fast=True)
    comments: tuple[Comment, ...] = Field(fail_fast=True)
    at: StepNumber
    position: dict[str, Any]
    pack: dict[str, Any]


def save_text(record: Record) -> str:
    game = record.root.state.game
    main, *others = lines = list(record.root.lines())
    numbers: dict[Step | None, int] = {
        step: number for number, step in enumerate(step for line in lines for step in line)
    }
    save = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION if game.parts_type.memory else 1,
        "game": game.name,
        "rules_version": game.rules_version,
        "options": game.options.model_dump(mode="json"),
        "seed": record.seed,
        "seats": [seat._asdict() for seat in record.seats],
        "start": None if record.root.state == game.start() else record.root.state.parts(),
        "moves": [step.text for step in main[1:]],
        "variations": [
            {"after": numbers[line[0].parent], "moves": [step.text for step in line]}
            for line in others
        ],
        "comments": [
            {"at": number, "text": step.comment}
            for step, number in numbers.items()
            if step and step.comment
        ],
        "at": numbers[record.step],
        "position": record.step.state.parts(),
        "pack": game.pack.model_dump(mode="json"),
    }
    entries = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in save.items())
    return "{\n" + ",\n".join(entries) + "\n}\n"


def read_game_name(data: bytes, file: str) -> str:
    """Which game a save is of, without loading that game. Raises SaveError."""
    return game_id(_parse(data, file).game)


def read_last_position(data: bytes, file: str) -> Record:
    """Where a save stands, without its history, which is not checked. Raises SaveError."""
    return _without_history(_parse(data, file), file)


def _without_history(save: Save, file: str) -> Record:
    game = _game(save, file)
    seats = numbered(Seat(seat.name, seat.bot) for seat in save.seats)
    if len(seats) != game.players:
        raise _error(file, "seats", f"there are {len(seats)}", f"{game.players}, one per player")
    final = Step(_position(game, save.position, file, "position"))
    return Record(final, final, save.seed, seats)


def read_save(data: bytes, file: str) -> Record:
    """The match that a save's moves replay to. Raises SaveError."""
    save = _parse(data, file)
    record = _without_history(save, file)
    final = record.step.state
    game = final.game
    try:
        root, step = _replay(save, game, final, file)
    except SaveError:
        if save.rules_version == game.rules_version:
            raise
        notice = (
            f"The rules of {game.title} have been corrected since this game was saved, so its "
            "moves no longer replay. Its last position is open, without the history."
        )
        return record._replace(notice=notice)
    return record._replace(root=root, step=step)


def _error(file: str, place: str, cause: object, expected: str = "") -> SaveError:
    return SaveError(file, [Problem(place, str(cause), expected)])


def text_within_limits(data: bytes, file: str) -> str:
    """The text of a save. Raises SaveError if it is no text, or too much to load."""
    text = files.decode(data, file, limits.SAVE_BYTES, SaveError)
    # Counted before parsing, so that a file of a million tiny entries is refused at once.
    if sum(map(text.count, ",[{")) > 10 * limits.MATCH_STEPS:
        raise _error(file, "", "it has too many entries", f"at most {limits.MATCH_STEPS:,} steps")
    return text


def _parse(data: bytes, file: str) -> Save:
    text = text_within_limits(data, file)
    try:
        content = json.loads(_CODE_FENCE.sub("", text))
    except RecursionError:
        raise files.too_deep(file, SaveError) from None
    except json.JSONDecodeError as error:
        cause = "the save is cut short or damaged" if FORMAT in text[:200] else "this is not JSON"
        cause = cause if text.strip() else "the file is empty"
        place = f"line {error.lineno}, column {error.colno}"
        raise _error(file, place, cause, "a whole file written by Save") from None
    except ValueError:
        raise _error(file, "", "it holds a number that is far too long") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise _error(file, "", "this is not a treasures_nb save", "a file written by Save")
    version = content.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise _newer(file, "format_version", version, FORMAT_VERSION)
    if version not in (1, FORMAT_VERSION):
        raise _error(file, "format_version", f"there is no {quoted(version)}", "1 or 2")
    _check_size(content, file)
    try:
        save = Save.model_validate(content)
    except ValidationError as error:
        raise SaveError(file, problems_in(error, Save)) from None
    steps = len(save.moves) + sum(len(variation.moves) for variation in save.variations)
    if steps > limits.MATCH_STEPS:
        raise _error(file, "moves", f"there are {steps:,}", f"at most {limits.MATCH_STEPS:,}")
    return save


def _check_size(content: dict[str, Any], file: str) -> None:
    """Before pydantic, which would take seconds to list a million mistakes."""
    lists = {key: content[key] for key in _LONG_LISTS if isinstance(content.get(key), list)}
    files.check_size({key: content[key] for key in content if key not in lists}, file, SaveError)
    for key, entries in lists.items():
        if len(entries) > limits.MATCH_STEPS + 1:
            cause = f"there are {len(entries):,}"
            raise _error(file, key, cause, f"at most {limits.MATCH_STEPS:,}")
        if any(isinstance(entry, dict) and len(entry) > limits.MISTAKES for entry in entries):
            raise _error(file, key, "an entry holds too many values", "two")


def _newer(file: str, place: str, found: int, known: int) -> SaveError:
    cause = f"version {quoted(found)} comes from a newer treasures_nb. Upgrade to open it"
    return _error(file, place, cause, f"at most {known}")


def _game(save: Save, file: str) -> Game:
    try:
        kind = game_type(save.game)
    except TreasuresError as error:
        raise _error(file, "game", error) from None
    if save.rules_version > kind.rules_version:
        raise _newer(file, "rules_version", save.rules_version, kind.rules_version)
    if strangers := save.options.keys() - kind.options_type.model_fields.keys():
        raise _error(file, "options", f"{quoted(min(strangers))} is no option of {kind.title}")
    try:
        # Whole, as a table that a damaged save has lost must not become the standard one.
        pack = checked_pack(kind.pack_type, kind.name, save.pack, file, kind.title)
        return kind(pack=pack, **save.options)
    except PackError as error:
        problems = (one._replace(place=f"pack, {one.place}".rstrip(", ")) for one in error.problems)
        raise SaveError(file, problems) from None
    except TreasuresError as error:
        raise _error(file, "options", error) from None


def _position(game: Game, parts: dict[str, Any], file: str, place: str) -> State:
    try:
        return game.position(**parts)
    except TreasuresError as error:
        raise _error(file, place, error) from None


def _replay(save: Save, game: Game, final: State, file: str) -> tuple[Step, Step]:
    start = game.start() if save.start is None else _position(game, save.start, file, "start")
    steps = [Step(start)]

    def step_at(number: int, place: str) -> Step:
        if number >= len(steps):
            raise _error(
                file, place, f"there is no step {quoted(number)}", f"0 to {len(steps) - 1}"
            )
        return steps[number]

    for after, texts in [(0, save.moves), *((line.after, line.moves) for line in save.variations)]:
        step = step_at(after, "variations")
        for text in texts:
            try:
                move = step.state.checked(text)
            except TreasuresError as error:
                place = f"move {len(steps)}, {quoted(text)}"
                raise _error(file, place, error, "a legal move") from None
            if any(child.move == move for child in step.children):
                raise _error(file, "variations", f"{quoted(text)} is played twice from one step")
            step.children.append(Step(step.state.after(move), step, move))
            step = step.children[-1]
            steps.append(step)
    first = 1 + len(save.moves)
    for variation in save.variations:
        steps[first].is_chosen = steps[first].mover is None
        first += len(variation.moves)
    for comment in save.comments:
        step_at(comment.at, "comments").comment = comment.text
    current = step_at(save.at, "at")
    lacks_memory = save.format_version == 1 and game.parts_type.memory
    reached = game.position(**without_memory(current.state)) if lacks_memory else current.state
    if reached != final:
        raise _error(file, "position", "the moves lead to another position than the one saved")
    return steps[0], current
