"""Closing a widget together with all that it owns."""

from ipywidgets import Widget


def close_all(*widgets: Widget) -> None:
    for widget in widgets:
        close_parts(widget)
        widget.close()


def close_parts(widget: Widget) -> None:
    """Children, layouts and styles are widgets too, and each lives until it is closed."""
    parts = (getattr(widget, name, None) for name in ("layout", "style"))
    close_all(*getattr(widget, "children", ()), *(p for p in parts if isinstance(p, Widget)))
