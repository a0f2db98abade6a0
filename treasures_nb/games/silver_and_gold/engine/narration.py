"""What happens, in sentences. Only `reveal` may name the pattern, or even give its size."""

from collections.abc import Sequence

from treasures_nb.games.silver_and_gold.engine import scoring, spots
from treasures_nb.games.silver_and_gold.engine.fields import AREA
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_BOXES,
    COIN_ROW,
    PALM_BOXES,
    ROUNDS,
    TURNS_A_ROUND,
    Position,
    Sheet,
)
from treasures_nb.games.silver_and_gold.setup.cards import Card, Pattern
from treasures_nb.games.silver_and_gold.setup.pack import COLOURS
from treasures_nb.kit import Teller, counted, listed


def a_map(card: Card) -> str:
    return f"{'an' if card.colour == 'orange' else 'a'} {card.colour} map"


def kept(tell: Teller, seat: int, cards: Sequence[Card]) -> None:
    tell("deal", f"{tell.names[seat]} keeps {listed(map(a_map, cards))}.", seat)


def revealed(tell: Teller, p: Position, pattern: Pattern, *, open_stack: bool) -> None:
    round_, turn = divmod(p.turn, TURNS_A_ROUND)
    if turn == 0:
        tell("rounds", f"Round {round_ + 1} of {ROUNDS}: all the expedition cards are shuffled.")
    tell(
        "reveal",
        f"Turn {turn + 1}: the pattern is the {pattern.name}.",
        fleeting=not open_stack,
        veiled=f"Turn {turn + 1}: an expedition card is turned up.",
    )


def marked(tell: Teller, p: Position, card: Card, side: int, bits: int, after: Sheet) -> None:
    """The mark itself, then what each kind of symbol under it did."""
    seat, name, before = p.seat, tell.names[p.seat], p.sheets[p.seat]

    def say(rule: str, text: str, fields: int, *others: str) -> None:
        tell(rule, text, seat, spots=[*spots.fields(seat, fields << side * AREA), *others])

    if p.owed:
        rule, what = "cross", "an extra field"
    elif bits.bit_count() == 1:
        rule, what = "mark-single", "one field"
    else:
        rule, what = "mark-pattern", "the pattern"
    say(rule, f"{name} crosses off {what} on the {card.colour} map.", bits)
    if boxes := [spots.coin_box(seat, box) for box in range(before.coins, after.coins)]:
        found = counted((bits & card.coins).bit_count(), "coin")
        text = f"{name} finds {found} and has filled {after.coins} of {COIN_BOXES} boxes."
        say("coin", text, bits & card.coins, *boxes)
        if after.coins // COIN_ROW > before.coins // COIN_ROW and not p.trophies_left:
            say("trophy", f"{name} fills a coin row, but no trophy is left.", 0)
    elif bits & card.coins:
        say("coin", f"{name} finds a coin, but all {COIN_BOXES} boxes are full.", 0)
    for points in after.palms[len(before.palms) :]:
        text = (
            f"{name}'s palm scores {points}: 1, plus {counted(points - 1, 'palm')} in the display."
        )
        say("palm", text, bits & card.palms, spots.sheet(seat, "palms"))
    if len(before.palms) + (bits & card.palms).bit_count() > PALM_BOXES:
        say("palm", f"{name} finds a palm, but only the first {PALM_BOXES} score.", 0)
    if crosses := (bits & card.crosses).bit_count():
        found, more = counted(crosses, "red cross", "red crosses"), counted(crosses, "more field")
        say("cross", f"{name} hits {found} and must cross off {more}.", bits & card.crosses)


def trophy(tell: Teller, seat: int, points: int) -> None:
    text = f"{tell.names[seat]} has a full coin row and takes the trophy worth {points}."
    tell("trophy", text, seat, spots=[spots.sheet(seat, "trophies")])


def completed(tell: Teller, seat: int, cards: Sequence[Card], sheet: Sheet) -> None:
    *before, card = (cards[number] for number in sheet.full)
    text = f"{tell.names[seat]}'s {card.colour} map is full: {counted(card.points, 'point')}!"
    tell("complete-map", text, seat, spots=[spots.sheet(seat, "full")])
    if (points := scoring.seal_points([*before, card])) > scoring.seal_points(before):
        text = f"{tell.names[seat]}'s seals now pay {counted(points, 'point')}."
        tell("seal", text, seat, spots=[spots.sheet(seat, "seals")])


def picked(tell: Teller, seat: int, card: Card, source: str) -> None:
    text = f"{tell.names[seat]} takes {a_map(card)} from the {source}."
    tell("complete-map", text, seat, spots=[spots.card(card.number)])


def ended(tell: Teller, cards: Sequence[Card], sheets: Sequence[Sheet]) -> None:
    tell("rounds", f"Round {ROUNDS} is over, and so is the game.")
    for seat, sheet in enumerate(sheets):
        name, score = tell.names[seat], scoring.score(cards, sheet)
        tell("score", f"{name} ends with {counted(score.total, 'point')}.", seat)
    result = scoring.result(cards, sheets)
    tied = [seat for seat, total in enumerate(result.scores) if total == max(result.scores)]
    winners = listed(tell.names[seat] for seat in result.winners)
    if len(result.winners) > 1:
        tell("tie", f"{winners} are level in points and in full maps, and share the win.")
    elif len(tied) > 1:
        best, second, *_ = sorted(
            (scoring.colour_counts(cards, sheets[seat]) for seat in tied), reverse=True
        )
        colour = next(c for c, one, other in zip(COLOURS, best, second, strict=True) if one > other)
        tell("tie", f"{winners} wins the tie with more full {colour} maps.")
