"""Small builders for widgets and for the HTML inside them."""

import json
from collections.abc import Callable
from typing import Any, Literal

from ipywidgets import HTML, Box, Button, Widget

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.options import house_rules
from treasures_nb.core.model.view import View
from treasures_nb.scene.furniture import seat_badge
from treasures_nb.scene.icons import icon
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape, to_svg

Tone = Literal["plain", "good", "bad", "hint"]

HOUSE_RULES = "house rules"  # their id among the rules in the tab


def box(css: str, *children: Widget) -> Box:
    """A box that style.css lays out."""
    return Box(children, _dom_classes=css.split())


def html(css: str, value: str = "") -> HTML:
    return HTML(value, _dom_classes=css.split())


def button(words: str, action: Callable[[], object], tip: str = "", css: str = "") -> Button:
    made = Button(description=words, tooltip=tip, _dom_classes=["tnb-button", *css.split()])
    made.on_click(lambda _: action())
    return made


def set_shown(widget: Widget, shown: object) -> None:
    widget.layout.display = "" if shown else "none"  # JupyterLite would drop a None on its way


def link(words: str, action: str, *arguments: Any, css: str = "tnb-link") -> str:
    """HTML for a button that calls `screen.actions[action](*arguments)`."""
    return f'<button class="{css}" {action_attribute(action, *arguments)}>{escape(words)}</button>'


def action_attribute(action: str, *arguments: Any) -> str:
    return f'data-tnb="{escape(json.dumps([action, *arguments]))}"'


def heading(game: Game) -> str:
    """A game's title and its house rules, which lead to the Rules tab for when they are cut off."""
    title = f'<h2 class="tnb-title">{escape(game.title)}</h2>'
    if not (changed := house_rules(game.options)):
        return title
    rules = link(f"House rules. {'. '.join(changed)}.", "rule", HOUSE_RULES)
    return f'<div class="tnb-heading">{title}{rules}</div>'


def badge(seat: int, view: View[Any, Any] | None = None) -> str:
    """What stands before a seat's name: its board's badge, or the plain one before a game."""
    art = (seat_badge(seat, 0, 0, 11),) if view is None else view.game.board.badge(view, seat)
    picture = to_svg(Scene((), (icon(art, 9, 9, 17.5),), (), 18, 18))
    return f'<span class="tnb-badge" aria-hidden="true">{picture}</span>'


def named(name: str) -> str:
    """A seat's name, which may be anything and of any length."""
    return f'<b class="tnb-name">{escape(name)}</b>'


def callout(words: str, tone: Tone) -> str:
    """HTML in a coloured box. Empty words give no box."""
    return f'<div class="tnb-say tnb-{tone}">{words}</div>' if words else ""


def refusal_html(refusal: IllegalMove, game: Game) -> str:
    rule = game.rulebook[refusal.rule]
    return f"{escape(refusal.sentence)} {link(f'Rule: {rule.title}', 'rule', rule.id)}"
