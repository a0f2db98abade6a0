"""A widget together with all that it owns."""

from collections.abc import Iterator

from ipywidgets import Widget


def parts_of(widget: Widget) -> Iterator[Widget]:
    """Children, layouts and styles are widgets too. Each comes before what holds it."""
    looks = (getattr(widget, name, None) for name in ("layout", "style"))
    for part in (*getattr(widget, "children", ()), *looks):
        if isinstance(part, Widget):
            yield from parts_of(part)
            yield part


def close_all(*widgets: Widget) -> None:
    """Each part would live until it is closed."""
    for widget in widgets:
        for part in (*parts_of(widget), widget):
            part.close()
