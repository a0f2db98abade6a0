"""A form for any game's parts, generated from their JSON schema, and what a change to it means."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from treasures_nb.core.model.parts import Parts
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View
from treasures_nb.scene.svg import escape
from treasures_nb.ui.controls import badge, named
from treasures_nb.ui.pane import checkbox, reports, select

Schema = Mapping[str, Any]
Path = Sequence[Any]  # a part's name, then places in lists and keys of tables

NEW = None  # in a path: the empty field at the end of a list or a table
GAP: Any = object()  # an emptied entry. It keeps its field, so that no other moves under the caret
_SEAT_PARTS = ("to_move", "seat")


class Form:
    """A list has a field for each entry and an empty one to add to it. Emptying one removes it."""

    def __init__(self, kind: type[Parts], names: Sequence[str], key: str) -> None:
        self._schema = kind.model_json_schema()
        self._names = names
        self._key = key  # keeps ids apart when a page has several forms
        self.parts: dict[str, Schema] = self._schema["properties"]
        self.labels = {
            name: field.title or _in_words(name).capitalize()
            for name, field in kind.model_fields.items()
        }

    def html(self, name: str, value: Any, suggestions: Sequence[str], view: View[Any, Any]) -> str:
        schema = self.parts[name]
        known = "".join(f'<option value="{escape(word)}"></option>' for word in suggestions)
        fields = f'<datalist id="{self._key}{name}">{known}</datalist>'
        if not schema.get("per_seat"):
            return self._fields(schema, value, [name], self.labels[name]) + fields
        for seat, entry in enumerate(self._by_seat(schema, value)):
            label = f"{self.labels[name]} of {self._names[seat]}"
            entries = self._fields(self._plain(schema)["items"], entry, [name, seat], label)
            who = badge(seat, view) + named(self._names[seat])
            fields += f'<div class="tnb-seat">{who}{entries}</div>'
        return fields

    def changed(self, value: Any, path: Path, typed: str | bool) -> Any:
        """The part `path[0]`, which was `value`, once the field at `path` holds `typed`."""
        name, *inner = path
        schema = self.parts[name]
        if not schema.get("per_seat"):
            return self._put(schema, value, inner, typed)
        seat, *inner = inner
        entries, items = self._by_seat(schema, value), self._plain(schema)["items"]
        entries[seat] = self._put(items, entries[seat], inner, typed)
        return entries[: max(seat + 1, len(value or ()))]

    def _plain(self, schema: Schema) -> Schema:
        """Without references, and without the choice of None."""
        for choice in schema.get("anyOf", schema.get("allOf", ())):
            if choice.get("type") != "null":
                return self._plain(choice)
        if "$ref" in schema:
            return self._plain(self._schema["$defs"][schema["$ref"].rpartition("/")[2]])
        if "prefixItems" in schema:
            return {"items": schema["prefixItems"][0], **schema}
        return schema

    def _by_seat(self, schema: Schema, value: Any) -> list[Any]:
        items = self._plain(self._plain(schema)["items"])
        blanks = {"array": [], "object": {}, "boolean": False, "integer": items.get("minimum", 0)}
        blank = items["enum"][0] if "enum" in items else blanks.get(items.get("type", ""), "")
        return [*(value or ()), *[blank] * len(self._names)][: len(self._names)]

    def _fields(self, schema: Schema, value: Any, path: Path, label: str) -> str:
        plain, value = self._plain(schema), None if value is GAP else value
        if plain.get("type") == "array":
            fields = self._list(plain, value or [], path, label)
        elif plain.get("type") == "object":
            fields = self._table(plain, value or {}, path, label)
        else:
            fields = iter([self._field(plain, value, path, label, may_be_empty="anyOf" in schema)])
        return f'<div class="tnb-fields">{"".join(fields)}</div>'

    def _list(self, schema: Schema, entries: list[Any], path: Path, label: str) -> Iterator[str]:
        items = self._plain(schema.get("items", {}))
        places: list[int | None] = [*range(len(entries))]
        if "maxItems" not in schema or len(entries) < schema["maxItems"]:
            places.append(NEW)
        for place in places:
            entry = None if place is NEW else entries[place]
            words = f"{label}, add one" if place is NEW else f"{label}, {place + 1}"
            if items.get("type") in ("array", "object"):
                yield self._fields(items, entry, [*path, place], words)
            else:
                yield self._field(items, entry, [*path, place], words, may_be_empty=True)

    def _table(
        self, schema: Schema, table: dict[str, Any], path: Path, label: str
    ) -> Iterator[str]:
        for key in dict.fromkeys([*schema.get("properties", ()), *table]):
            inner = self._fields(
                _under(schema, key), table.get(key), [*path, key], f"{label}, {_in_words(key)}"
            )
            yield f'<div class="tnb-seat"><span>{escape(_in_words(key))}:</span>{inner}</div>'
        if "properties" not in schema:
            yield self._field({}, None, [*path, NEW], f"{label}, add one", may_be_empty=True)

    def _field(
        self, schema: Schema, value: Any, path: Path, label: str, *, may_be_empty: bool
    ) -> str:
        attributes, kind = reports(label, "edit", path), schema.get("type")
        if kind == "boolean":
            return checkbox(attributes, value)
        options = [(one, str(one) or "none") for one in schema.get("enum", ())]
        if kind == "integer" and len(path) == 1 and path[0] in _SEAT_PARTS:
            options = list(enumerate(self._names))
        adds = path[-1] is NEW or value is GAP
        value = None if value is GAP else value
        empty = "add" if adds else "remove" if len(path) > 1 else "automatic"
        text = "" if value is None else str(value)
        if options:
            if may_be_empty:
                options.append(("", f"({empty})"))
            return select(attributes, options, "" if value is None else value)
        attributes += f' value="{escape(text)}" placeholder="{"add" if adds else ""}"'
        if kind == "integer":
            bounds = (f' {b[:3]}="{schema[b]}"' for b in ("minimum", "maximum") if b in schema)
            return f'<input type="number"{"".join(bounds)} {attributes}>'
        width = max(len(text), 4 if isinstance(path[-1], int | None) and may_be_empty else 12)
        suggest = f'list="{self._key}{path[0]}" spellcheck="false"'
        return f'<input type="text" style="width:{width + 4}ch" {suggest} {attributes}>'

    def _put(self, schema: Schema, value: Any, path: Path, typed: str | bool) -> Any:
        plain, value = self._plain(schema), None if value is GAP else value
        if not path:
            return _read(plain, typed)
        place, *inner = path
        if plain.get("type") == "object":
            table = dict(value or {})
            if place is NEW:
                return table | {str(typed).strip(): GAP} if _is_given(typed) else table
            table[place] = self._put(_under(plain, place), table.get(place), inner, typed)
            if not inner and not _is_given(typed):
                table[place] = GAP
            return table
        entries = list(value or ())
        if place is NEW or place >= len(entries):
            if not _is_given(typed):
                return entries
            place = len(entries)
            entries.append(None)
        entries[place] = self._put(plain.get("items", {}), entries[place], inner, typed)
        if not inner and not _is_given(typed):
            entries[place] = GAP
        return entries


def in_full(state: State) -> dict[str, Any]:
    """A state's parts as the editor and the inspector show them."""
    return state.game.parts_type.in_full(state.game.rules, state.raw).model_dump(mode="json")


def without_gaps(value: Any) -> Any:
    """What the form holds, as `game.position` takes it."""
    if isinstance(value, dict):
        return {key: without_gaps(one) for key, one in value.items() if one is not GAP}
    if isinstance(value, list):
        return [without_gaps(one) for one in value if one is not GAP]
    return value


def _in_words(name: str) -> str:
    return name.replace("_", " ")


def _under(table: Schema, key: str) -> Schema:
    schema = table.get("properties", {}).get(key, table.get("additionalProperties"))
    return schema if isinstance(schema, dict) else {}


def _is_given(typed: str | bool) -> bool:
    return bool(str(typed).strip())


def _read(schema: Schema, typed: str | bool) -> object:
    """Text that is no number is passed on, so that `game.position` says what it expected."""
    if isinstance(typed, bool):
        return typed
    if schema.get("type") != "integer":
        return typed.strip()
    try:
        return int(typed)
    except ValueError:
        return typed.strip() or None
