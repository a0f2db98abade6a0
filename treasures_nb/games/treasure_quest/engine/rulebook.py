"""The rules of Treasure Quest in plain words."""

from collections.abc import Mapping

from treasures_nb.games.treasure_quest.engine.terms import goal, some
from treasures_nb.games.treasure_quest.setup.options import QuestOptions
from treasures_nb.kit import Rule, rulebook

# What the printed "at any time" means, with the option `any_time` and without it.
_ANY_TIME = {
    "kept-cards": "Play them whenever it is your move, even instead of losing a life card.",
    "challenge": "If you can pay, you must. If not, a kept card may take you out first.",
    "buy-corner": "Whenever it is your move. Before your roll, you still roll. After it, you "
    "leave your space unused.",
    "sell": "Whenever it is your move.",
}
_NARROWED = {
    "kept-cards": "Unless “Cards at any time” is on, play them only before your roll or after "
    "your space.",
    "challenge": "If you can pay, you must.",
    "buy-corner": "Unless “Cards at any time” is on, only before your roll. You still roll.",
    "sell": "Unless “Cards at any time” is on, only before your roll, or while you could buy.",
}


def write_rulebook(options: QuestOptions) -> Mapping[str, Rule]:
    when = _ANY_TIME if options.any_time else _NARROWED
    return rulebook(
        Rule(
            "setup",
            "Setting out",
            f"Start on Pay Day with 2 keys, {some('life', options.start_lives)} and "
            f"{options.start_gold} gold.",
            ruling="2 to 4 play. Keys are bought, swapped and sold like supplies. The store never "
            "runs out, pieces may share a space, and nothing is hidden.",
        ),
        Rule("short-game", "The short game", "Start with 4 keys and one of each supply instead."),
        Rule("roll", "Rolling", "On the outer track, roll two dice and move clockwise."),
        Rule(
            "doubles",
            "Doubles",
            "If both dice match, go again.",
            ruling="Finish with the space first, then take a whole new turn.",
        ),
        Rule(
            "pay-day",
            "Pay Day",
            f"Roll past Pay Day to collect {options.pay_day} gold. Jumping past pays nothing.",
            ruling="Stopping on it is not passing. Rolling off it is, except on your first roll.",
        ),
        Rule(
            "supply-space",
            "Supply spaces",
            f"You may buy what the space shows for {options.supply_price} gold.",
            ruling="One each time you land.",
        ),
        Rule(
            "provision-store",
            "Provision Store",
            f"You may buy any one supply for {options.store_price} gold, but never a life card.",
        ),
        Rule(
            "trading-post",
            "Trading Post",
            "You may swap one supply for another, but never for a life card or with a player.",
        ),
        Rule("five-gold", "Five Gold", "Land here to collect 5 gold."),
        Rule("map-room", "Map Room", "Land here to get a treasure map."),
        Rule(
            "chest",
            "Treasure Chest",
            "Draw a card, do what it says, and put it under the pile.",
            ruling="A space that it sends you to works as usual, but gives no second card.",
        ),
        Rule(
            "kept-cards",
            "Cards to keep",
            "Keep Emergency Escape and Go Directly until you want them. They do not cost your "
            "roll.",
            ruling="Escape takes you from inside to the entrance, Go Directly from anywhere to any "
            f"entrance. {when['kept-cards']} A played card goes under the pile. A map card becomes "
            "a map at once.",
        ),
        Rule(
            "go-directly",
            "Jump (Go Directly)",
            "Land here and you must jump to an entrance that you choose. You need not go in.",
        ),
        Rule(
            "time-warp",
            "Time Warp",
            "You must change places with a player that you choose. Treasures stay with their "
            "owners. Inside a trail you face the new space. Outside you may buy what it "
            "shows.",
            ruling="No other outer space works, and nothing happens to the other player. You head "
            "in unless you hold that treasure. If you are alone, you stay.",
        ),
        Rule(
            "enter",
            "Going in",
            "When your roll starts on a corner, choose: go into its trail, or go on.",
            ruling="You cannot go in if you hold its treasure.",
        ),
        Rule(
            "adventure",
            "Inside",
            "Roll one die. Go all the way to the treasure, then back over the same spaces.",
            ruling="One die is never doubles.",
        ),
        Rule(
            "sent-in",
            "Sent inside",
            "If a card sends you inside, choose in or out on your next roll, and keep going that "
            "way.",
            ruling="You see the die first.",
        ),
        Rule(
            "challenge",
            "Challenges",
            "Hand in every supply that the space shows. If you lack any, keep them and hand in a "
            "life card.",
            ruling=when["challenge"],
        ),
        Rule(
            "last-life",
            "Out of the game",
            "If you owe a life card and have none, you are out.",
            ruling="Your cards go under the pile. The last player must still finish. If all are "
            "out, or at the turn limit, nobody wins.",
        ),
        Rule(
            "secret-passage",
            "Secret Passage",
            "Land here on the way in, and you may hand in a map to go straight to the treasure.",
        ),
        Rule(
            "treasure",
            "The treasure",
            "Stop here whatever you rolled, pay 2 keys and take it. Your next roll heads back.",
            ruling="Without 2 keys, lose a life card and go back with nothing. If you hold it "
            "already, the space is free.",
        ),
        Rule(
            "exit",
            "Coming out",
            "Steps left over at the entrance carry on clockwise.",
            ruling="They can pass Pay Day, and the space that you reach works as usual.",
        ),
        Rule(
            "buy-corner",
            "Paying for a corner",
            f"On the outer track, {options.corner_price} gold takes you to any corner.",
            ruling=when["buy-corner"],
        ),
        Rule(
            "sell",
            "Selling",
            "The store pays 1 gold for any supply.",
            ruling=when["sell"],
        ),
        Rule(
            "win",
            "Winning",
            f"Roll past Pay Day with {goal(options.treasures)}.",
            ruling="You win as you pass, wherever you would land.",
        ),
    )
