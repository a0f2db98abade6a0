"""What happens, as facts and in sentences.

Only the sentence of `tell_reveal` may name the pattern, or even give its size.
"""

from collections.abc import Sequence

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine import scoring, spots
from treasures_nb.games.silver_and_gold.engine.cards import COLOURS, Card, Pattern
from treasures_nb.games.silver_and_gold.engine.fields import AREA, Fields, indexes
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_BOXES,
    COIN_ROW,
    NO_MAP,
    PALM_BOXES,
    TURNS_A_ROUND,
    Position,
    Sheet,
)
from treasures_nb.kit import Teller, counted, listed


def a_map(card: Card) -> str:
    return f"{'an' if card.colour == 'orange' else 'a'} {card.colour} map"


def tell_deal(tell: Teller, seat: Seat, card: Card) -> None:
    text, places = f"{tell.names[seat]} is dealt {a_map(card)}.", [spots.DECK, spots.maps(seat)]
    tell("deal", text, seat, kind="drew", thing=spots.card(card.number), places=places)


def tell_keep(tell: Teller, seat: Seat, cards: Sequence[Card]) -> None:
    is_pair = len(cards) > 1 and len({card.colour for card in cards}) == 1
    kept = f"{len(cards)} {cards[0].colour} maps" if is_pair else listed(map(a_map, cards))
    text = f"{tell.names[seat]} keeps {kept}."
    places = [spots.card(card.number) for card in cards]
    tell("deal", text, seat, kind="chose", thing="maps", amount=len(cards), places=places)


def tell_display(tell: Teller, card: Card, *, is_last: bool) -> None:
    text, places = f"The display gets {a_map(card)}.", [spots.DECK, spots.DISPLAY]
    the_map = spots.card(card.number)
    tell("deal", text, kind="revealed", thing=the_map, places=places, aside=not is_last)


def tell_reveal(
    tell: Teller, p: Position, pattern: Pattern, rounds: int, *, open_stack: bool
) -> None:
    round_, turn = divmod(p.turn, TURNS_A_ROUND)
    if turn == 0:
        text = f"Round {round_ + 1} of {rounds}: all the expedition cards are shuffled."
        tell("rounds", text, thing="round", amount=round_ + 1, places=[spots.ROUND])
    tell(
        "reveal",
        f"Turn {turn + 1}: the pattern is the {pattern.name}.",
        fleeting=not open_stack,
        veiled=f"Turn {turn + 1}: an expedition card is turned up.",
        kind="revealed",
        thing=pattern.name,
        places=[spots.EXPEDITION],
        public=["places"],
    )


def tell_mark(
    tell: Teller, p: Position, cards: Sequence[Card], side: int, bits: Fields, after: Sheet
) -> None:
    """The mark itself, then what each kind of symbol under it did."""
    if p.owed:
        rule, what = "cross", "an extra field"
    elif bits.bit_count() == 1:
        rule, what = "mark-single", "just one field, not the pattern,"
    else:
        rule, what = "mark-pattern", "the pattern"
    seat, shift = p.seat, side * AREA
    card, other = cards[p.maps[2 * seat + side]], p.maps[2 * seat + 1 - side]
    has_twin = other != NO_MAP and cards[other].colour == card.colour
    which = f"{('left', 'right')[side]} {card.colour}" if has_twin else card.colour
    text = f"{tell.names[seat]} crosses off {what} on the {which} map."
    places = spots.fields(seat, bits << shift)
    tell(rule, text, seat, kind="placed", thing=spots.card(card.number), places=places)
    if coins := bits & card.coins:
        _tell_coins(tell, p, coins << shift, after)
    if palms := bits & card.palms:
        _tell_palms(tell, p, palms << shift, after)
    if crosses := bits & card.crosses:
        _tell_crosses(tell, seat, crosses << shift)


def _tell_gain(tell: Teller, thing: str, text: str, seat: Seat, amount: int, *places: str) -> None:
    """Coins, palms, crosses, trophies and seals each have a rule of their own name."""
    tell(thing, text, seat, kind="gained", thing=thing, amount=amount, places=places)


def _tell_coins(tell: Teller, p: Position, found: Fields, after: Sheet) -> None:
    seat, name, before = p.seat, tell.names[p.seat], p.sheets[p.seat]
    if after.coins == before.coins:
        text = f"{name} finds a coin, but has all {COIN_BOXES} already."
        _tell_gain(tell, "coin", text, seat, 0)
        return
    coins = counted(found.bit_count(), "coin")
    text = f"{name} finds {coins} and now has {after.coins} of {COIN_BOXES}."
    if after.coins - before.coins < found.bit_count():
        text = f"{name} finds {coins}, but has room for only {after.coins - before.coins}."
    places = [*spots.fields(seat, found), spots.sheet(seat, "coins")]
    _tell_gain(tell, "coin", text, seat, after.coins - before.coins, *places)
    if after.coins // COIN_ROW > before.coins // COIN_ROW and not p.trophies_left:
        _tell_gain(tell, "trophy", f"{name} fills a coin row, but no trophy is left.", seat, 0)


def _tell_palms(tell: Teller, p: Position, found: Fields, after: Sheet) -> None:
    seat, name = p.seat, tell.names[p.seat]
    scored = after.palms[len(p.sheets[seat].palms) :]
    for index, points in zip(indexes(found), scored, strict=False):
        why = f": 1 for itself and {points - 1} from the display" if points > 1 else ""
        text = f"{name} finds a palm worth {counted(points, 'point')}{why}."
        places = [*spots.fields(seat, 1 << index), spots.sheet(seat, "palms")]
        _tell_gain(tell, "palm", text, seat, points, *places)
    if found.bit_count() > len(scored):
        text = f"{name} finds a palm, but only the first {PALM_BOXES} score."
        _tell_gain(tell, "palm", text, seat, 0)


def _tell_crosses(tell: Teller, seat: Seat, found: Fields) -> None:
    count = found.bit_count()
    crosses, more = counted(count, "red cross", "red crosses"), counted(count, "more field")
    text = f"{tell.names[seat]} hits {crosses} and must cross off {more}."
    _tell_gain(tell, "cross", text, seat, count, *spots.fields(seat, found))


def tell_lost_crosses(tell: Teller, seat: Seat, owed: int) -> None:
    text = f"{tell.names[seat]} has no open field left for the cross."
    tell("cross", text, seat, kind="lost", thing="cross", amount=owed)


def tell_skip(tell: Teller, seat: Seat) -> None:
    tell("mark-single", f"{tell.names[seat]} has no map and is skipped.", seat, kind="passed")


def tell_trophy(tell: Teller, seat: Seat, points: int) -> None:
    text = f"{tell.names[seat]} has a full coin row and takes the trophy worth {points}."
    _tell_gain(tell, "trophy", text, seat, points, spots.TROPHIES, spots.sheet(seat, "trophies"))


def tell_full_map(tell: Teller, seat: Seat, cards: Sequence[Card], sheet: Sheet) -> None:
    *before, card = (cards[number] for number in sheet.full)
    name, the_map = tell.names[seat], spots.card(card.number)
    tell(
        "complete-map",
        f"{name}'s {card.colour} map is full: {counted(card.points, 'point')}!",
        seat,
        kind="gained",
        thing=the_map,
        amount=card.points,
        places=[the_map, spots.sheet(seat, "full")],
    )
    points = scoring.seal_points([*before, card])
    if more := points - scoring.seal_points(before):
        text = f"{name}'s seals now pay {counted(points, 'point')}."
        _tell_gain(tell, "seal", text, seat, more, spots.sheet(seat, "seals"))


def tell_deck_chosen(tell: Teller, seat: Seat) -> None:
    text = f"{tell.names[seat]} chooses the top map of the deck."
    tell("complete-map", text, seat, kind="chose", places=[spots.DECK], aside=True)


def tell_pick(tell: Teller, seat: Seat, card: Card, source: str) -> None:
    """`source` is the deck or the display."""
    verb = "gets" if source == spots.DECK else "takes"  # the deck's was chosen a moment ago
    text = f"{tell.names[seat]} {verb} {a_map(card)} from the {source}."
    the_map = spots.card(card.number)
    tell("complete-map", text, seat, kind="drew", thing=the_map, places=[source, the_map])


def tell_no_pick(tell: Teller, seat: Seat) -> None:
    tell("empty-deck", f"No map is left for {tell.names[seat]} to pick.", seat, kind="passed")


def tell_refill(tell: Teller, card: Card) -> None:
    text, the_map = f"The display is refilled with {a_map(card)}.", spots.card(card.number)
    tell("complete-map", text, kind="revealed", thing=the_map, places=[spots.DECK, the_map])


def tell_no_refill(tell: Teller) -> None:
    text = "The deck is gone, so the display is not refilled."
    tell("empty-deck", text, places=[spots.DECK, spots.DISPLAY])


def tell_start_player(tell: Teller, last: Seat, seat: Seat) -> None:
    text = f"{tell.names[seat]} becomes start player."
    places = [spots.sheet(last, "name"), spots.sheet(seat, "name")]
    tell("start-player", text, kind="jumped", thing="flag", places=places)


def tell_end(tell: Teller, cards: Sequence[Card], sheets: Sequence[Sheet], rounds: int) -> None:
    result = scoring.result(cards, sheets)
    tell("rounds", f"Round {rounds} is over, and so is the game.", kind="ended", thing="game")
    for seat, total in enumerate(result.scores):
        text = f"{tell.names[seat]} ends with {counted(total, 'point')}."
        places = [spots.sheet(seat, "total")]
        tell("score", text, seat, kind="ended", thing="score", amount=total, places=places)
    tied = [seat for seat, total in enumerate(result.scores) if total == max(result.scores)]
    if len(tied) == 1:
        return
    winners = listed(tell.names[seat] for seat in result.winners)
    if len(result.winners) > 1:
        text = f"{winners} are level in points and in full maps, and share the win."
    else:
        best, second, *_ = sorted(
            (scoring.colour_counts(cards, sheets[seat]) for seat in tied), reverse=True
        )
        colour = next(c for c, one, other in zip(COLOURS, best, second, strict=True) if one > other)
        text = f"{winners} wins the tie with more full {colour} maps."
    places = [spots.sheet(seat, "full") for seat in result.winners]
    tell("tie", text, kind="ended", thing="tie", places=places)
