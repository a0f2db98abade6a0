"""The tabs beside the board: the log, the rules, and the position in words."""

from itertools import islice
from typing import Any

from ipywidgets import Tab, Widget

from treasures_nb.core.match.match import Match
from treasures_nb.core.model.events import Reader
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.options import house_rules
from treasures_nb.core.model.rulebook import Rule
from treasures_nb.core.model.view import View
from treasures_nb.core.sheets.rule_sheet import rule_sheet
from treasures_nb.scene.svg import escape
from treasures_nb.ui.controls import HOUSE_RULES, html, link
from treasures_nb.ui.pane import Pane, quiet
from treasures_nb.ui.screen import Screen
from treasures_nb.ui.story.lines import Lines

LOG_LINES = 80  # more would slow every click; the explorer has the whole story


class Panel:
    """Gives its screen the actions `rule` and `rule sheet`. `lesson` is the screen's to give."""

    def __init__(self, screen: Screen, **more_tabs: Widget) -> None:
        self._screen = screen
        self._game: Game | None = None
        self._rules, self._words = html("tnb-page"), Pane("tnb-page")
        self._log = more_tabs.get("Log") or Pane("tnb-page")
        pages = {**more_tabs, "Log": self._log, "Rules": self._rules, "In words": self._words}
        self.tabs = Tab(tuple(pages.values()), titles=tuple(pages), _dom_classes=["tnb-panel"])
        screen.actions |= {"rule": self._open_rule, "rule sheet": self._download_sheet}

    def show(self, view: View[Any, Any], names: tuple[str, ...]) -> None:
        if self._game != view.game:
            self._game = view.game
            self._rules.value = page("Rules", self._rules_html(view.game))
        self._words.value = page("The position", f"<pre>{escape(view.text(names))}</pre>")

    def show_log(self, match: Match, viewer: int | None) -> None:
        """The latest lines of the story, as `viewer` may read them."""
        events = [event for _, event in islice(match.story(Reader(viewer)), LOG_LINES + 1)]
        lines = Lines(match.state.view(viewer), match.names)
        told = "".join(lines.line(one.text, one.seat) for one in reversed(events[:LOG_LINES]))
        if len(events) > LOG_LINES:
            told = quiet("… and earlier moves, which the timeline shows.") + told
        self._log.value = page("Log", lines.around(told), "tnb-log")

    def _rules_html(self, game: Game) -> str:
        taught = "lesson" in self._screen.actions and game.has_course()
        rules = "".join(_rule_html(rule, taught) for rule in game.rulebook.values())
        if changed := house_rules(game.options):
            house = Rule(HOUSE_RULES, "House rules", f"{'. '.join(changed)}.")
            rules = _rule_html(house, taught=False) + rules
        if taught and "tips again" in self._screen.actions:
            rules += f"<p>{link('Show the tips on rare rules again', 'tips again')}</p>"
        return f"<p>{link('Download a rule sheet to print', 'rule sheet')}</p>{rules}"

    def _open_rule(self, rule: str) -> None:
        self.tabs.selected_index = self.tabs.children.index(self._rules)
        self._screen.bridge.reveal(f'[data-rule="{rule}"]')

    def _download_sheet(self) -> None:
        assert self._game is not None
        self._screen.bridge.download(f"{self._game.name}_rules.html", rule_sheet(self._game).html())


def page(name: str, content: str, css: str = "") -> str:
    """A tab's content, which scrolls by keyboard too."""
    return (
        f'<div class="tnb-scroll {css}" tabindex="0" role="group" aria-label="{name}">'
        f"{content}</div>"
    )


def _rule_html(rule: Rule, taught: bool) -> str:
    ruling = f' <span class="tnb-ruling">{escape(rule.ruling)}</span>' if rule.ruling else ""
    lesson = f" {link('Try it in a lesson', 'lesson', rule.id)}" if taught else ""
    return (
        f'<div class="tnb-rule" tabindex="-1" data-rule="{escape(rule.id)}">'
        f"<h3>{escape(rule.title)}.</h3> {escape(rule.text)}{ruling}{lesson}</div>"
    )
