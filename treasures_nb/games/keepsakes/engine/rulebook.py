"""The rules of Keepsakes in plain words."""

from collections.abc import Mapping

from treasures_nb.games.keepsakes.setup.options import KeepsakesOptions
from treasures_nb.kit import Rule, counted, rulebook


def write_rulebook(options: KeepsakesOptions) -> Mapping[str, Rule]:
    limit = options.hand_limit
    return rulebook(
        Rule(
            "setup",
            "Getting ready",
            "Pick a character and start at Home. Each of the 8 shops holds one keepsake of yours. "
            f"You get {counted(options.first_hand, 'secret card')}, and 5 more lie face up "
            "beside the deck.",
        ),
        Rule(
            "turn",
            "Your turn",
            "First you must travel. Then trade, if you can and want to. Last, draw.",
            ruling="If your cards take you nowhere, you only draw.",
        ),
        Rule(
            "travel",
            "Travel",
            "Play one or more cards of the same colour. Add up their numbers and walk that many "
            "steps. The cards go on the discard pile.",
        ),
        Rule(
            "no-turning-back",
            "No turning back",
            "Set off any way you like, but do not turn round. Every path to and from Home is open.",
            ruling="Take any road at a fork. Never touch a space twice, not even the one you began "
            "on.",
        ),
        Rule(
            "exact-count",
            "Use every step",
            "You need the exact number to stop on a space, even on Home. Only shops are different.",
        ),
        Rule(
            "occupied",
            "One to a space",
            "You may not stop where someone stands, except in a shop or at Home.",
            ruling="You may walk past anyone and through anything.",
        ),
        Rule(
            "shop",
            "Shops",
            "Stop on a shop's doormat to go in, even with steps left over. You do not have to "
            "trade. On your next turn you must leave.",
            ruling="The doormat, or driveway, counts as one space of the road.",
        ),
        Rule(
            "trade",
            "Trade",
            "In a shop that holds a keepsake of yours, pay one card for each oval of the price, "
            "colour for colour, and take it. The numbers do not matter.",
            ruling="You trade once a turn at most. You may collect more than you need.",
        ),
        Rule("wild", "Gray ovals", "A gray oval takes a card of any colour."),
        Rule(
            "four-of-a-kind",
            "Linked ovals",
            "Four linked ovals take 4 cards of one colour. Pay the price's other ovals too.",
        ),
        Rule(
            "action",
            "Action cards",
            "If your travel ends on a star, turn up an action card, do what it says and put it "
            "under its pile. Cards that it gives you are extra. Being swapped onto a star does "
            "nothing.",
            ruling="You must do it if you can, and you make its choices: which player, which shop, "
            "whose keepsake. If it moves you, you get no second action card, but you may trade "
            "there.",
        ),
        Rule(
            "draw",
            "Draw",
            "End your turn with 2 cards from the deck, or 1 face-up card. The deck refills the "
            "row.",
        ),
        Rule(
            "bonus",
            "Colour bonus",
            "If your turn ends on the colour that you travelled with, draw 1 more card from the "
            "deck.",
            ruling="It comes after your normal draw. Shops, Home and stars have no colour.",
        ),
        Rule(
            "hand-limit",
            f"{limit} cards at most",
            f"If you have more than {limit} cards, discard the ones you choose until you have "
            f"{limit}.",
            ruling="Check after your normal draw, after the bonus, and after an action card's "
            "draw.",
        ),
        Rule(
            "reshuffle",
            "An empty deck",
            "When the deck runs out, the discards are shuffled to make a new one.",
            ruling="If there are no discards either, draw what there is.",
        ),
        Rule(
            "win",
            "Winning",
            "Be the first to travel Home, by exact count, with "
            f"{counted(options.keepsakes, 'keepsake')}. You may agree on any number from 1 to 8 "
            "instead.",
            ruling="Being swapped to Home does not win. At the turn limit nobody wins.",
        ),
        Rule(
            "advanced",
            "Advanced prices",
            "Each shop has 4 prices, and the basic game uses the first. In the advanced game, "
            "count the keepsakes in the shop, yours too, and pay that row. Prices fall as a shop "
            "empties.",
            ruling="With 5 or more keepsakes, pay row 4.",
        ),
    )
