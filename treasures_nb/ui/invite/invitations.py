"""The host's page for one table. It shows one person's link at a time, and none unless asked."""

from itertools import repeat
from urllib.parse import urlsplit

import segno
from ipywidgets import Box

from treasures_nb.core.match.match import Match
from treasures_nb.scene.svg import escape
from treasures_nb.session.scheduler import Worker
from treasures_nb.session.shared.presence import Presence
from treasures_nb.session.shared.table import Table
from treasures_nb.ui.controls import badge, callout, html, named
from treasures_nb.ui.invite.links import Links, Reach
from treasures_nb.ui.layout.frame import Frame, full_screen_button
from treasures_nb.ui.pane import quiet, reports, row_button, select
from treasures_nb.ui.screen import Screen

ONLOOKERS = -1  # in place of a seat
_SECONDS_BETWEEN_LOOKS = 1.0
_RESTART = "<code>treasures-nb</code> again with <code>--app --network</code>"
_REACH: dict[Reach, str] = {
    "this computer": "<b>These links work on this computer only.</b> For other devices, stop the "
    f"app and start {_RESTART}. This table is kept, and the start screen then has its new links.",
    "no network found": "<b>This computer is on no network, so these links work on it alone.</b> "
    "Connect it, and reload this page. The start screen then has this table’s new links.",
    "network": "Any device on the same network as this computer can open these links. They are "
    "not encrypted, so use a network that you trust.",
}


class Invitations(Screen):
    def __init__(self, table: Table, match: Match, links: Links) -> None:
        codes = table.codes()  # which can fail, so before any widget is made
        super().__init__()
        self._codes = {**codes, ONLOOKERS: codes.onlookers}
        self._table, self._match, self._links = table, match, links
        self._root = links.shared[0]
        self._shown: int | None = None
        self._here: set[int] = set()
        self._presence = Presence(table.home, None)
        self._lookout = Worker(self, pace=_SECONDS_BETWEEN_LOOKS)
        self._last_copied = ONLOOKERS
        self.actions |= {
            "show link": self._show_link,
            "copy": self._copy,
            "copied": self._tell_of_copy,
            "address": self._use_address,
        }
        self._page = self.pane("tnb-invitations")
        title = f'<h2 class="tnb-title">{escape(match.game.title)} on several screens</h2>'
        self.toolbar.children = (html("tnb-grow", title), full_screen_button())
        frame = Frame(self, Box())
        frame.sheet.children = (self._page,)
        frame.show_sheet(True)
        self._show()

    def on_shown(self) -> None:
        self._lookout.start(repeat(None), self._look_round)

    def on_hidden(self) -> None:
        self._lookout.cancel()

    def on_new_eyes(self) -> None:
        self._show_link(None)

    def _look_round(self, *_: object) -> None:
        if self._table.is_missing():
            self._page.value = callout("This table has been removed.", "bad")
            self._lookout.cancel()
        elif (here := self._presence.seats_here()) != self._here:
            if self._shown in here - self._here:  # the code has done its work
                self._shown = None
            self._here = here
            self._show()

    def _show_link(self, seat: int | None) -> None:
        self._shown = seat if seat in self._codes else None
        self.board.say("")
        self._show()

    def _copy(self, request: str, seat: int) -> None:
        self._last_copied = seat
        self.bridge.send({"do": "copy", "request": request, "text": self._link(seat)})

    def _tell_of_copy(self, has_copied: bool) -> None:
        whose = self._whose(self._last_copied)
        if has_copied:
            self.board.say(f"{whose} link is copied.", "good")
        else:
            self._show_link(self._last_copied)
            self.board.say("This browser does not let the page copy. Select the link yourself.")

    def _use_address(self, root: str) -> None:
        if root in self._links.shared:
            self._root = root
        self._show()

    def _link(self, seat: int) -> str:
        return self._root + self._codes[seat]

    def _whose(self, seat: int) -> str:
        return "The onlookers’" if seat == ONLOOKERS else f"{named(self._match.names[seat])}’s"

    def _show(self) -> None:
        rows = "".join(map(self._row, [*range(len(self._match.seats)), ONLOOKERS]))
        reach = self._links.reach
        notes = callout(_REACH[reach], "plain" if reach == "network" else "hint")
        if len(self._codes) == 2:
            notes += quiet(
                "Only one seat here is a person’s. For more, set them to Person on the start "
                "screen, and make a new table."
            )
        self._page.value = (
            f'<div class="tnb-guests">{notes}<ul aria-label="Seats">{rows}</ul>'
            f'{self._addresses()}</div><div class="tnb-invitation">{self._invitation()}</div>'
        )

    def _row(self, seat: int) -> str:
        if seat == ONLOOKERS:
            name, who, remark = "Onlookers", "<b>Onlookers</b>", "such as a television"
        else:
            name = self._match.names[seat]
            who = badge(seat, self._match.state.view(None)) + named(name)
            remark = "at the table" if seat in self._here else "not at the table"
        if seat not in self._codes:
            return f"<li><span>{who} <small>needs no link</small></span></li>"
        is_shown = seat == self._shown
        show = "Hide" if is_shown else "Show link"
        own = escape(self._links.own + self._codes[seat])
        sit = "Watch here" if seat == ONLOOKERS else "Sit here"

        def labelled(words: str) -> str:
            return f'aria-label="{words}: {escape(name)}"'

        return (
            f"<li{' aria-current=true' if is_shown else ''}>"
            f"<span>{who} <small{' class=tnb-here' if seat in self._here else ''}>{remark}</small>"
            "</span>"
            + row_button(
                show, "tnb-button", "show link", None if is_shown else seat, more=labelled(show)
            )
            + row_button("Copy link", "tnb-button", "copy", seat, more=labelled("Copy link"))
            + f'<a class="tnb-button" href="{own}" target="_blank" rel="noopener" {labelled(sit)} '
            f'title="Opens a new tab on this computer">{sit}</a></li>'
        )

    def _addresses(self) -> str:
        if len(self._links.shared) == 1:
            return ""
        options = [(root, urlsplit(root).netloc) for root in self._links.shared]
        choice = select(reports("Address", "address"), options, self._root)
        return f"<p>If a link does not open, try another of this computer’s addresses: {choice}</p>"

    def _invitation(self) -> str:
        seat = self._shown
        if seat is None:
            return (
                "<p><b>Show each person their own link, while the others look away.</b></p>"
                "<p>Whoever has a link sees that seat’s cards and makes its moves. It opens the "
                "seat again after a reload or a restart.</p>"
            )
        if seat == ONLOOKERS:
            who_may = "Anyone may have it. It shows no secret, and makes no move."
        else:
            who_may = "For their eyes only. It is hidden again when they come to the table."
        if self._links.reach != "network":
            who_may += " <b>It works on this computer only.</b>"
        return (
            f'<h3 class="tnb-title">{self._whose(seat)} link</h3><p>{who_may}</p>'
            f'<img alt="QR code of the link" src="{_qr_code(self._link(seat))}">'
            f'<p class="tnb-copyable">{escape(self._link(seat))}</p>'
        )


def _qr_code(text: str) -> str:
    return escape(segno.make_qr(text, error="m").svg_data_uri(light="white", omitsize=True))
