"""What a board says of the table: who is there, and what has become of an undo."""

from itertools import islice
from typing import Any

from treasures_nb.core.model.view import View
from treasures_nb.core.words import listed
from treasures_nb.session.shared.shared_log import UndoRequest
from treasures_nb.session.shared.shared_session import SharedSession
from treasures_nb.ui.controls import badge, link, named

_NAMES_IN_A_LINE = 2


def roster_html(session: SharedSession, view: View[Any, Any]) -> str:
    """The people. Bots are never away, and the board shows them."""
    entries = ""
    for seat in session.people:
        is_away = seat in session.away and not view.is_over
        remark = "you" if seat == session.own_seat else "away" if is_away else ""
        who = badge(seat, view) + named(session.match.names[seat])
        entries += f'<li class="{"tnb-away" if is_away else ""}">{who} <small>{remark}</small></li>'
    return f'<ul aria-label="At the table">{entries}</ul>'


def waiting_html(session: SharedSession, view: View[Any, Any]) -> str:
    """In place of the usual prompt, if that would say that someone is thinking who is not."""
    seat = view.to_move
    if not isinstance(seat, int) or view.is_my_turn:
        return ""
    who, request = badge(seat, view) + named(session.match.names[seat]), session.request
    if seat in session.away:
        return f"{who} is away. The game waits."
    if session.bot_to_move and (session.trouble or (request and request.fate == "open")):
        return f"{who} is waiting."
    return ""


def request_html(session: SharedSession) -> str:
    request, own = session.request, session.own_seat
    if request is None:
        return ""
    if request.fate != "open":
        return _fate(session, request)

    def answer(words: str, *, agrees: bool) -> str:
        css = "tnb-button tnb-primary" if agrees else "tnb-button"
        return link(words, "answer", request.number, agrees, css=css)

    if request.seat == own:
        withdraw = answer("Withdraw", agrees=False)
        return f"You ask to undo. {_awaited(session, request)} {_row(withdraw)}"
    asks, refuse = _question(session, request), answer("Refuse", agrees=False)
    if own in request.waits_for:
        return f"{asks} {_row(answer('Agree', agrees=True), refuse)}"
    # It keeps the place of Agree, where the second half of a double click would refuse.
    agreed = '<button class="tnb-button" disabled>Agreed</button>'
    asks = f"{_name(session, request.seat)} asks to undo. {_awaited(session, request)}"
    return asks if own is None else f"{asks} {_row(agreed, refuse)}"


def _question(session: SharedSession, request: UndoRequest) -> str:
    match = session.match
    undone = islice(match.step.back(), match.step.depth - request.target.depth)
    movers = {step.mover for step in undone} - {request.seat}
    asks = f"{_name(session, request.seat)} asks to undo their last move"
    asks += ", and all moves since." if movers - {None} else "."
    return f"{asks} Cards may have been seen." if movers and match.game.has_secrets else asks


def _awaited(session: SharedSession, request: UndoRequest) -> str:
    seats, away = request.waits_for, set(session.away) & set(request.waits_for)
    if len(seats) > _NAMES_IN_A_LINE:
        return f"Waiting for {len(seats)} people{f' ({len(away)} away)' if away else ''}."
    names = (_name(session, seat) + (" (away)" if seat in away else "") for seat in seats)
    return f"Waiting for {listed(names)}."


def _fate(session: SharedSession, request: UndoRequest) -> str:
    whose = "Your" if request.seat == session.own_seat else f"{_name(session, request.seat)}’s"
    if request.ended_by is None:
        return f"{whose} last move was taken back."
    who = "You" if request.ended_by == session.own_seat else _name(session, request.ended_by)
    if request.fate == "overtaken":
        return f"{who} moved, which ended the request to undo."
    if request.ended_by == request.seat:
        return f"{who} withdrew the request to undo."
    return f"{who} said no to the undo."


def _name(session: SharedSession, seat: int) -> str:
    return named(session.match.names[seat])


def _row(*buttons: str) -> str:
    return f'<span class="tnb-answers">{" ".join(buttons)}</span>'
