"""A cell that runs again, perhaps in a new kernel, offers the game that it would start over."""

from collections.abc import Callable

from treasures_nb.core.words import listed
from treasures_nb.session.kept_games import KeptGame
from treasures_nb.session.session import Session
from treasures_nb.session.sources import Opening
from treasures_nb.ui.controls import link, named
from treasures_nb.ui.notices import dismissal, when_saved
from treasures_nb.ui.screen import Screen

TOPIC = "interrupted"


def offer_interrupted(screen: Screen, opening: Opening, play: Callable[[Session], None]) -> None:
    games = opening.interrupted()

    def resume(place: int) -> None:
        session = Session.resume(games[place].path)
        if session.match.names == opening.session.match.names:
            session.seat_like(opening.session)  # the cell's bots may have been edited since
        play(session)

    if games:
        screen.actions["resume"] = resume
        lines = "<br>".join(_line(kept, place) for place, kept in enumerate(games))
        screen.notices.post(TOPIC, f"{lines} {dismissal(TOPIC, 'Not now')}", "good")


def _line(kept: KeptGame, place: int) -> str:
    assert kept.glance is not None
    return (
        f"You left a game of {listed(map(named, kept.glance.names))} in turn {kept.turn}, "
        f"on {when_saved(kept)}. {link('Resume it', 'resume', place)}"
    )
