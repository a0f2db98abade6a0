"""Where the app that serves this page can be reached. The server tells the host's kernel."""

import json
import os
from typing import Literal, NamedTuple

_VARIABLE = "TREASURES_NB_LINKS"

Reach = Literal["this computer", "network", "no network found"]


class Links(NamedTuple):
    """The beginnings of links. A code completes each."""

    shared: list[str]  # one for each address of the computer, the likeliest first
    own: str  # for the host's own browser, wherever that is
    reach: Reach

    def as_environment(self) -> dict[str, str]:
        return {_VARIABLE: json.dumps(self)}


def links_of_this_page() -> Links | None:
    """None in a notebook or a static site, where no link opens a seat."""
    told = os.environ.get(_VARIABLE)
    return Links(*json.loads(told)) if told else None
