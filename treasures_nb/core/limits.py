"""How much input we take. Each limit is far above real use."""

PACK_BYTES = 256_000
SAVE_BYTES = 8_000_000
NESTING = 20
PACK_ENTRIES = 500  # in any one table
VALUES = 20_000  # numbers, words, lists and tables in a pack or a position
MISTAKES = 100  # that are spelled out in one error
GRID_SIDE = 12
MATCH_STEPS = 100_000  # moves and chance outcomes, variations included
TURN_LIMIT = 2_000
MOVE_LETTERS = 300
NAME_LETTERS = 500
COMMENT_LETTERS = 5_000
SWEEP_VARIANTS = 1_000
ENTRANTS = 200  # in a tournament
BOT_BYTES = 8_000_000  # of a bot's file
BOT_MEMORY = 500_000_000  # bytes that a bot may add in one game
BOT_LOAD_SECONDS = 10
SEED = 2**63
MARKS = 1_000  # on one board, and places in one heat map
LABEL_LETTERS = 100
ODDS_BRANCHES = 200_000  # outcomes of chance that `odds` follows
ODDS_DEPTH = 200
