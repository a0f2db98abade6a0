"""The rules in plain words."""

from treasures_nb.kit import Rule, rulebook

RULEBOOK = rulebook(
    Rule(
        "deal",
        "The deal",
        "Everyone gets 1 goal card and 4 map cards. The top card of the deck starts the map. "
        "All around it is open sea.",
        ruling="Keep your goal secret, like your hand. Two to six can play.",
    ),
    Rule(
        "overlap",
        "Cover two symbols",
        "On your turn, lay one card so that it covers at least 2 symbols of the map. They may "
        "belong to different cards.",
        ruling="A card may lie across any number of cards. It may even lie wholly on the map and "
        "add nothing.",
    ),
    Rule(
        "match",
        "Like on like",
        "Wherever your card covers the map, the symbols must be the same: grove on grove, river "
        "on river, mountain on mountain. One wrong symbol spoils the spot.",
    ),
    Rule(
        "rotate",
        "Turn a card",
        "You may turn a card before you lay it.",
        ruling="It turns a quarter at a time and is never flipped like a mirror. Two turns that "
        "look the same are the same move.",
    ),
    Rule(
        "draw",
        "Draw a card",
        "After you lay a map card, draw 1 from the deck.",
        ruling="Once the deck is empty, you play on without drawing.",
    ),
    Rule(
        "stuck",
        "When nothing fits",
        "If none of your cards fits, show your hand, put it under the deck and draw 4 cards. That "
        "is your whole turn.",
        ruling="You may do this only when you can lay nothing, not even your goal. If the deck is "
        "short, you draw your own cards back. Everyone may keep track of the cards that you "
        "showed. With no cards in your hand or the deck, you pass.",
    ),
    Rule(
        "goal",
        "Find the treasure",
        "Your goal asks for 20 of one symbol and 10 of another. Once the map shows them, you may "
        "lay your goal card instead of a map card. It must cover and match like any other. Then "
        "you win!",
        ruling="More than 20 or 10 is fine. Count before the goal card goes down. You may lay it "
        "on any of your turns, even when no map card fits. Its X must land on open sea.",
    ),
    Rule(
        "dead-end",
        "A dead end",
        "If nobody can find the treasure, whoever came closest wins.",
        ruling="The game ends when no map card in any hand or the deck fits and nobody can lay a "
        "goal, or at the turn limit. Whoever lacks the fewest symbols wins. In a tie, whoever has "
        "more of their two symbols on the map wins, counting those past 20 and 10. If that ties "
        "too, they share the win.",
    ),
)
