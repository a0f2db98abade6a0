"""The latest moves as the news tells them."""

from collections.abc import Sequence

from treasures_nb.games._shared import summed
from treasures_nb.kit import Event, Setting, counted


def retold(setting: Setting) -> Sequence[Event]:
    """A whole hand that is dealt or drawn is counted. A single card is described."""

    def deed(cards: Sequence[Event]) -> str:
        last = cards[-1]
        if len(cards) == 1 and last.seat is not None:
            return last.text.removeprefix(f"{setting.names[last.seat]} ")
        return f"{'is dealt' if last.rule == 'deal' else 'draws'} {counted(len(cards), 'card')}."

    return summed(setting, lambda one: one.kind == "drew", deed).recent
