"""How large a stranger's file may be. Each limit is well above what 20,000 cards with skills need."""

MAX_FILE_BYTES = 32 * 2**20
MAX_PACK_FILES = 50_000  # everything in a pack's folders, pictures included
MAX_LINES = 1_000_000
MAX_PROBLEMS = 1_000  # reported for one file, before giving up on it

MAX_PICTURE_BYTES = 16 * 2**20
MAX_PICTURE_PIXELS = 40_000_000
MAX_TEMPLATE_BYTES = 256 * 2**20  # the pictures, fonts and data in its folder
MAX_TYPESETTING_SECONDS = 120  # for one part of a print, which takes a second or two

MAX_NESTING = 50
MAX_NODES = 1_200_000  # keys and values in one YAML file
MAX_ENTRIES = 20_000  # names in one group of a YAML file
MAX_ALIAS_NODES = 1_000_000  # what aliases add to them; long text counts as several

MAX_UNPACKED_BYTES = 64 * 2**20  # all the parts of a workbook that are not pictures
MAX_WORKBOOK_PARTS = 25_000
MAX_ROWS = 100_000  # also the items in one YAML list
MAX_COLUMNS = 500
MAX_CELLS = 1_000_000

MAX_NUMBER = 10**12
MAX_LIST = 10_000  # items in a stat or in a rule's list
MAX_DECK = 2_000  # cards
MAX_TEXT = 100_000  # characters in one value

MAX_DEFINITIONS = 1_000  # zones, or stats, or rules, or decks, and so on
MAX_RULE_NODES = 30_000  # keys and values in a game and its packs, the cards aside
MAX_DECK_CARDS = 100_000  # in all decks together
MAX_RULE_TEXT = 10_000_000  # characters in all skills and rules
MAX_TERM_WORDS = 50_000  # in all terms, with the terms that they use written out
MAX_TERM_USES = 2_000_000  # words that terms stand for in all skills and rules
MAX_REQUIREMENT_STEPS = 30_000_000  # for the deck rules and card rules, on all decks and cards
