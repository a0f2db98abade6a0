"""The rules of Silver & Gold in plain words."""

from collections.abc import Mapping

from treasures_nb.games.silver_and_gold.setup.options import SilverOptions
from treasures_nb.kit import Rule, counted, rulebook


def write_rulebook(options: SilverOptions) -> Mapping[str, Rule]:
    return rulebook(
        Rule(
            "deal",
            "Your first maps",
            "You get 4 maps and keep 2, face up. The others are shuffled back into the deck. "
            "Then 4 maps are laid out for everyone to see: the display.",
            ruling="You may also play alone, to beat your own score.",
        ),
        Rule(
            "rounds",
            counted(options.rounds, "round"),
            f"A game has {counted(options.rounds, 'round')} of 7 turns. Each round, all 8 "
            "expedition cards are shuffled and 7 are used, so one never shows.",
        ),
        Rule(
            "reveal",
            "The expedition card",
            "Each turn, one expedition card is turned up. Its pattern is for everyone. "
            "You may remember the earlier cards, but you may not look at them.",
            ruling="The option open_stack shows the cards still to come, for learning.",
        ),
        Rule(
            "mark-pattern",
            "Cross off the pattern",
            "Cross off the whole pattern on one of your maps. Every field under it must be open. "
            "You may turn it and mirror it as you like.",
            ruling="Players mark one after another, beginning with the start player.",
        ),
        Rule(
            "mark-single",
            "Or just one field",
            "You may always cross off exactly one open field instead of the pattern. You may not "
            "pass.",
            ruling="A player who has no map is skipped.",
        ),
        Rule(
            "cross",
            "Red crosses",
            "For each red cross that you cross off, you must cross off one more field, on either "
            "map. A symbol there counts too, so one red cross can lead to another.",
            ruling="The whole pattern comes first. With no open field left, the extra one is lost.",
        ),
        Rule(
            "coin",
            "Coins",
            "Each coin that you cross off fills one of your 12 coin circles, in 3 rows of 4. "
            "After 12, coins do nothing.",
        ),
        Rule(
            "palm",
            "Palms",
            "A palm that you cross off scores at once: 1 point, plus 1 for each palm in the "
            "display. Only your first 4 palms score.",
            ruling="You cannot turn a palm's points down to wait for a better one.",
        ),
        Rule(
            "trophy",
            "Trophies",
            "When everyone has marked, each newly full coin row wins the best trophy left: 6, 5, "
            "4, 3, 2, then 1. The start player goes first. When they are gone, rows win nothing.",
        ),
        Rule(
            "complete-map",
            "Full maps",
            "At the same time, put each full map on your pile and pick a new one, from the display "
            "or the top of the deck. The display is refilled only after all your picks.",
            ruling="You pick in the last turn too.",
        ),
        Rule(
            "empty-deck",
            "When the deck runs out",
            "Play goes on, and the display gets smaller.",
            ruling="When the display is gone too, you get no new map.",
        ),
        Rule("start-player", "The start player", "After each turn, the next player gets to start."),
        Rule(
            "seal",
            "Seals",
            "A seal on a full map pays its points for each of your full maps in the seal's colour.",
        ),
        Rule(
            "score",
            "The score",
            "Add 1 for each filled coin box, your trophies, your palms, the points of your full "
            "maps and your seals. Unfinished maps give nothing. The highest total wins.",
        ),
        Rule(
            "tie",
            "Ties",
            "In a tie, the player with more full gray maps wins. Then count green, orange and "
            "purple.",
            ruling="If all of those are level too, the win is shared.",
        ),
    )
