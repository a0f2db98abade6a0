"""The Inspect tab: the state as a tree, with what the last step changed marked."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any

from treasures_nb.core.errors import TreasuresError
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View
from treasures_nb.scene.svg import escape
from treasures_nb.ui.controls import named
from treasures_nb.ui.explorer.tabs.form import in_full
from treasures_nb.ui.explorer.tabs.page import Page
from treasures_nb.ui.pane import quiet

_MISSING = object()
_MOST_OPEN = 8  # entries of a branch that starts unfolded


class Inspector(Page):
    title = "Inspect"

    def show(self) -> None:
        model, names = self.model, self.model.match.names
        now, before = model.step.state, (model.step.parent or model.step).state
        seat = model.perspective.view(model.step).seat
        content = quiet("What the last step changed is <mark>marked</mark>.")
        if model.perspective.revealed:
            content += "<h3>The whole position</h3>"
            content += _tree(_parts(now, names), _parts(before, names))
        viewer = "an onlooker" if seat is None else named(names[seat])
        content += f"<h3>The view of {viewer}</h3>"
        self.fill(content + _tree(_fields(now.view(seat)), _fields(before.view(seat))))


def _parts(state: State, names: Sequence[str]) -> dict[str, object]:
    parts = in_full(state)
    for name, field in state.game.parts_type.model_fields.items():
        if field.json_schema_extra and parts[name]:
            labels = names if len(set(names)) == len(names) else range(len(names))
            parts[name] = dict(zip(labels, parts[name], strict=False))
    return {name: value for name, value in parts.items() if value is not None}


def _fields(view: View[Any, Any]) -> dict[str, object]:
    """What a bot could read: the properties that the game gives its view."""
    own = [kind for kind in reversed(type(view).__mro__) if kind not in View.__mro__]
    names = [name for kind in own for name, one in vars(kind).items() if isinstance(one, property)]
    found = {}
    for name in ("to_move", *(name for name in names if not name.startswith("_"))):
        with suppress(TreasuresError):  # such as the hand of an onlooker
            found[name] = getattr(view, name)
    return found | {"result": view.result} if view.result else found


def _tree(now: Mapping[Any, object], before: Mapping[Any, object]) -> str:
    keys = dict.fromkeys([*now, *before])
    items = (_item(key, now.get(key, _MISSING), before.get(key, _MISSING)) for key in keys)
    return f'<ul class="tnb-tree">{"".join(items)}</ul>'


def _item(key: object, now: object, before: object) -> str:
    label = f"<b>{escape(str(key))}</b>"
    branches = _branches(now)
    if branches is None:
        return f"<li>{label}: {_leaf(now, before)}</li>"
    label = label if now == before else f"<mark>{label}</mark>"
    unfolded = " open" if len(branches) <= _MOST_OPEN else ""
    return (
        f"<li><details{unfolded}><summary>{label}</summary>"
        f"{_tree(branches, _branches(before) or {})}</details></li>"
    )


def _branches(value: object) -> Mapping[Any, object] | None:
    """None for a value that fits on a line."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return dict(value._asdict())
    if is_dataclass(value) and not isinstance(value, Move):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if _is_list(value) and any(_is_list(one) or _branches(one) for one in _entries(value)):
        return dict(enumerate(_entries(value)))
    return value if isinstance(value, Mapping) and value else None


def _leaf(now: object, before: object) -> str:
    if now == before:
        return _written(now)
    if _is_list(now) and _is_list(before):
        new, old = ([_written(one) for one in _entries(value)] for value in (now, before))
        if len(new) == len(old) and sum(a != b for a, b in zip(new, old, strict=True)) <= 2:
            return _joined(map(_leaf, _entries(now), _entries(before)))
        if sorted(new) != sorted(old):
            return _difference(new, old)
    was = "" if before in (_MISSING, "") else f" <del>{_written(before)}</del>"
    return ("" if now is _MISSING else f"<mark>{_written(now)}</mark>") + was


def _difference(new: list[str], old: list[str]) -> str:
    left, entries = Counter(old), []
    for entry in new:
        entries.append(entry if left[entry] > 0 else f"<mark>{entry}</mark>")
        left[entry] -= 1
    return _joined([*entries, *(f"<del>{entry}</del>" for entry in left.elements())])


def _written(value: object) -> str:
    if _is_list(value):
        return _joined(map(_written, _entries(value)))
    if isinstance(value, Mapping):
        return ", ".join(f"{_written(k)}: {_written(one)}" for k, one in value.items()) or "–"
    return escape(str(value)) or "–"


def _joined(entries: Iterable[str]) -> str:
    listed = list(entries)
    return ("; " if any("," in entry for entry in listed) else ", ").join(listed) or "–"


def _is_list(value: object) -> bool:
    return isinstance(value, tuple | list | set | frozenset)


def _entries(value: Any) -> list[object]:
    return sorted(value, key=str) if isinstance(value, set | frozenset) else list(value)
