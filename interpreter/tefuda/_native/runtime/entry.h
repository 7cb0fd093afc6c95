// What Python asks of a library. `engine.py` reads these declarations, as `tables.py` does those of `game.h`.
#pragma once

#include "bots.h"

// clang-format off
RECORD(Plan); RECORD(Playout); RECORD(Question);
// clang-format on

// How a game is to be played, whatever its seed.
struct Plan {
    Seating seating;
    List bots;      // a kind and a budget by turns
    List withheld;  // by seat: the names that it may not take from a shared zone
    Value most_decisions, invariants, notes_cards, notes_worth;
    Value seeds_to_a_match;  // a bot's seed is the match's times this, plus its seat
};

// A match so far, for a bot to move in.
struct Question {
    Seating seating;
    Value seed, bot_seed_high, bot_seed_low;
    List bots;
    List history;  // the index of each move, or ~seat where a player answered out of turn
};

// One of the fuzzer's games.
struct Playout {
    Seating seating;
    Value seed, opening, most_moves, most_created;
    List styles;
    Value *tried;
    unsigned char *reached;
};

enum { RANDOM_STYLE, CURIOUS_STYLE, ALWAYS_PASSING_STYLE, NEVER_PASSING_STYLE, REPEATING_STYLE };
enum { TALLIES = 4093 };
enum { LEFT_TO_PYTHON = -1 };

typedef struct {
    Value verb;
    List gists;
} Repeated;

Value choose_in_style(State *S, Value style, Twister *chance, Repeated *last, Value *tried);
