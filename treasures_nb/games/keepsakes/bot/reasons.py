"""What a move achieves, in words that follow 'This'."""

from treasures_nb.games.keepsakes.bot.estimates import Planner
from treasures_nb.games.keepsakes.engine import moves
from treasures_nb.games.keepsakes.engine.components.cards import Cards, spoken, without
from treasures_nb.games.keepsakes.engine.components.town import ACTION, Place
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.kit import Move, counted


def reason(planner: Planner, view: KeepsakesView, move: Move) -> str:
    box, position, hand = view.rules.box, view.raw, view.hand
    numbers, here = box.town.numbers, position.places[position.seat]
    enough = box.has_enough(position, position.seat)
    match move:
        case moves.Travel(cards, to):
            end, kind = numbers[to], box.town.kinds[numbers[to]]
            if enough and end == box.town.home:
                return "gets you Home with enough keepsakes, and wins"
            perks = {move.colour: "earns a bonus card and ", ACTION: "earns an action card and "}
            return perks.get(kind, "") + _arrival(planner, view, end, without(hand, cards))
        case moves.Visit(shop):
            return _arrival(planner, view, numbers[shop], hand)
        case moves.Swap(rival):
            return _arrival(planner, view, position.places[rival], hand)
        case moves.Trade():
            if enough:
                return "buys a keepsake that you do not need"
            number = view.collected[position.seat] + 1
            return f"buys keepsake {number} of the {box.needed} that you need"
        case moves.Take(card):
            return _taken(planner, view, card)
        case moves.Discard(card):
            return _plan(planner, view, here, without(hand, [card]))
        case moves.MoveKeepsake(owner, shop, to):
            whose = "your" if owner == position.seat else "a rival's"
            steps = counted(view.distance(view.places[owner], to), "step")
            to_shop = f"puts {whose} keepsake in {box.title_of(numbers[to])}"
            if owner == position.seat and not view.missing(to):
                return f"{to_shop}, whose price you can pay"
            return f"{to_shop}, {steps} from {'you' if owner == position.seat else 'them'}"
        case moves.Choose():
            return "is as good as any other: all characters play alike"
    return "draws from the deck, which gives two cards where the row gives one"


def _arrival(planner: Planner, view: KeepsakesView, space: Place, hand: Cards) -> str:
    box, position = view.rules.box, view.raw
    if space in position.keepsakes[position.seat] and not box.price(position, space).missing(hand):
        return f"brings you to {box.title_of(space)} with the cards to trade"
    return _plan(planner, view, space, hand)


def _goal(planner: Planner, view: KeepsakesView, space: Place, hand: Cards) -> int | None:
    """The shop to head for, or None once it is time to go Home."""
    errands, purse = planner.plan(view.raw.keepsakes, view.raw.seat).errands, planner.purse(hand)
    return min(errands, key=lambda shop: errands[shop].turns(space, purse), default=None)


def _plan(planner: Planner, view: KeepsakesView, space: Place, hand: Cards) -> str:
    box, shop = view.rules.box, _goal(planner, view, space, hand)
    steps = counted(box.town.distances[space][box.town.home if shop is None else shop], "step")
    if shop is None:
        if planner.can_get_home(space, hand):
            return "leaves you the exact cards to get Home next turn"
        return f"leaves you {steps} from Home"
    where = "in" if space == shop else f"{steps} from"
    short = box.price(view.raw, shop).missing(hand)
    purse = f"{counted(short, 'card')} short of" if short else "with the cards for"
    return f"leaves you {where} {box.title_of(shop)}, {purse} its price"


def _taken(planner: Planner, view: KeepsakesView, card: str) -> str:
    box, here = view.rules.box, view.raw.places[view.raw.seat]
    better = tuple(sorted((*view.hand, card)))
    shop = _goal(planner, view, here, better)
    if shop is None:
        if planner.can_get_home(here, better) and not planner.can_get_home(here, view.hand):
            return "gives you the exact count to get Home next turn"
    elif (short := box.price(view.raw, shop).missing(better)) < view.missing(box.town.names[shop]):
        return f"{'helps to pay' if short else 'completes'} the price at {box.title_of(shop)}"
    return f"adds the {spoken([card])} to your hand"
