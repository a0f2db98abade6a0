"""What a board says of the table: who is there, and what has become of an undo."""

from typing import Any

from treasures_nb.core.model.view import View
from treasures_nb.core.words import listed
from treasures_nb.session.shared.shared_session import SharedSession
from treasures_nb.ui.controls import badge, link, named


def roster_html(session: SharedSession, view: View[Any, Any]) -> str:
    entries = []
    for seat, name in enumerate(session.match.names):
        is_away = seat in session.away and not view.is_over
        remark = "you" if seat == session.own_seat else "away" if is_away else ""
        css = ' class="tnb-away"' if is_away else ""
        turn = ' aria-current="true"' if seat == view.to_move else ""
        entries.append(
            f"<li{css}{turn}>{badge(seat, view)}{named(name)}"
            f"{remark and f' <small>{remark}</small>'}</li>"
        )
    return f'<ul aria-label="At the table">{"".join(entries)}</ul>'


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

    def name(seat: int | None) -> str:
        assert seat is not None
        return named(session.match.names[seat])

    def answer(words: str, agrees: bool) -> str:
        css = "tnb-button tnb-primary" if agrees else "tnb-button"
        return link(words, "answer", request.number, agrees, css=css)

    is_own = request.seat == own
    whose = "Your" if is_own else f"{name(request.seat)}’s"
    if request.fate == "granted":
        return f"{whose} last move was taken back."
    if request.fate == "overtaken":
        mover = "you have" if request.ended_by == own else f"{name(request.ended_by)} has"
        return f"{whose} request to undo has ended, as {mover} moved."
    if request.fate == "refused":
        who = "You" if request.ended_by == own else name(request.ended_by)
        if request.ended_by == request.seat:
            return f"{who} withdrew the request to undo."
        return f"{who} said no to the undo."
    since = (step for step in session.match.step.back() if step.depth > request.target.depth)
    is_more = any(step.mover != request.seat for step in since)
    asks = f"{name(request.seat)} asks to undo their" if not is_own else "You ask to undo your"
    asks += " last move, and all that followed it." if is_more else " last move."
    if own in request.waits_for:
        return f"{asks} {_answers(answer('Agree', True), answer('Refuse', False))}"
    others = (
        name(seat) + (" (away)" if seat in session.away else "") for seat in request.waits_for
    )
    way_out = "" if own is None else _answers(answer("Withdraw" if is_own else "Refuse", False))
    return f"{asks} Waiting for {listed(others)}. {way_out}"


def _answers(*buttons: str) -> str:
    return f'<span class="tnb-answers">{" ".join(buttons)}</span>'
