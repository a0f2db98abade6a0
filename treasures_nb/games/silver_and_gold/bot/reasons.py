"""What a move achieves, for the coach."""

from treasures_nb.games.silver_and_gold.engine import scoring
from treasures_nb.games.silver_and_gold.engine.effects import effects
from treasures_nb.games.silver_and_gold.engine.fields import Fields, bits_of
from treasures_nb.games.silver_and_gold.engine.moves import Keep, Mark, Take
from treasures_nb.games.silver_and_gold.engine.view import SilverView, symbols
from treasures_nb.kit import Move, counted, listed


def reason(view: SilverView, move: Move) -> str:
    match move:
        case Mark(fields):
            return _mark(view, bits_of(fields))
        case Keep(maps):
            return f"keeps {listed(_offer(view, number) for number in maps)}"
        case Take(number):
            return f"gets {_offer(view, number)}"
    return "tries the deck, and leaves the display as it is"


def _mark(view: SilverView, fields: Fields) -> str:
    would = effects(view, fields)
    phrases = would.phrases()
    if would.left_open:
        left = f"leaves {counted(would.left_open.bit_count(), 'field')}"
        kinds = sum(bool(on_left.on(would.left_open)) for on_left, _ in view.rules.fits)
        room = f", with room for {counted(kinds, 'kind')} of pattern" if kinds else ""
        phrases.append(f"{left} on the {would.card.colour} map{'' if phrases else room}")
    return listed(phrases)


def _offer(view: SilverView, number: int) -> str:
    cards, p = view.rules.cards, view.raw
    card = cards[number]
    worth = scoring.worth(cards, p.sheets[p.seat], card)
    extras = [*symbols(card), "a seal"] if card.seal else symbols(card)
    words = f"a map worth {counted(worth, 'point')}"
    if worth > card.points:
        words += ", seals included"
    return f"{words} ({listed(extras)})" if extras else words
