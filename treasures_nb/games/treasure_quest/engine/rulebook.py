"""The rules of Treasure Quest in plain words."""

from treasures_nb.kit import Rule, rulebook

RULEBOOK = rulebook(
    Rule(
        "setup",
        "Setting out",
        "Start on Pay Day with 2 keys, 3 life cards and 10 gold.",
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
        "Roll past Pay Day to collect 2 gold. Jumping past pays nothing.",
        ruling="Stopping on it is not passing. Rolling off it is, except on your first roll.",
    ),
    Rule(
        "supply-space",
        "Supply spaces",
        "You may buy what the space shows for 2 gold.",
        ruling="One each time you land.",
    ),
    Rule(
        "provision-store",
        "Provision Store",
        "You may buy any one supply for 3 gold, but never a life card.",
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
        "Keep Emergency Escape and Go Directly until you want them. They do not cost your roll.",
        ruling="Escape takes you from inside to the entrance, Go Directly from anywhere to any "
        "entrance. Play them on your turn, before the roll or after the space, and put them "
        "under the pile. A map card becomes a map at once.",
    ),
    Rule(
        "go-directly",
        "Go Directly",
        "Land here and you must jump to an entrance that you choose. You need not go in.",
    ),
    Rule(
        "time-warp",
        "Time Warp",
        "You must change places with a player that you choose. Treasures stay with their owners. "
        "Inside an adventure you face the new space. Outside you may buy what it shows.",
        ruling="No other outer space works, and nothing happens to the other player. You head "
        "in unless you hold that treasure. If you are alone, you stay.",
    ),
    Rule(
        "enter",
        "Going in",
        "When your roll starts on a corner, choose: go into its adventure, or go on.",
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
        "If a card sends you inside, choose in or out on your next roll, and keep going that way.",
        ruling="You see the die first.",
    ),
    Rule(
        "challenge",
        "Challenges",
        "Hand in every supply that the space shows. If you lack any, keep them and hand in a "
        "life card.",
        ruling="If you can pay, you must.",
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
        "On the outer track, 10 gold takes you to any corner.",
        ruling="Only before your roll, and you still roll.",
    ),
    Rule(
        "sell",
        "Selling",
        "The store pays 1 gold for any supply.",
        ruling="Only before your roll, or while you could buy something.",
    ),
    Rule(
        "win",
        "Winning",
        "Roll past Pay Day with all four treasures.",
        ruling="You win as you pass, wherever you would land.",
    ),
)
