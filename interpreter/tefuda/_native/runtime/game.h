// What a game declares, as `tables.py` lays it out. That reads these declarations, so keep to one plain form.
#pragma once

#include "values.h"

// clang-format off
RECORD(Ability); RECORD(Boundary); RECORD(Delay); RECORD(Event); RECORD(Field); RECORD(Game); RECORD(Grid);
RECORD(Hearing); RECORD(Invariant); RECORD(Limit); RECORD(Phase); RECORD(Place); RECORD(Printing); RECORD(Recurring);
RECORD(Routine); RECORD(Seating); RECORD(Site); RECORD(Skill); RECORD(Stream); RECORD(Type); RECORD(Variable);
RECORD(Verb); RECORD(Window); RECORD(Zone);
// clang-format on

typedef struct State State;
typedef const Value *Face;
typedef Value (*Code)(State *S, const Value *constants, Value a, Value b, Value c, Value d);

// Each text is a number, its word. The empty text is 0, and the cards' names follow it in sorted order.

// A face has these entries, and then the game's stats and state.
enum { PRINTING, NAME, TYPE, TYPES, KEYWORDS, OWNER, HOST, KEPT, SKILLS, SILENCED, GRANTS, FRONT, BURIED, FIRST_FIELD };
enum { CLOCK = 1, MOVES = 2, FACING = 4, ABILITIES = 8, KEEPING = 16, RELISTENED = 32, WHO_IS_OUT = 64 };
enum { ORDER = 256, PAST = 1024 };
#define EVERYTHING (~(Bits)0)
#define EVERYONE (~(Seats)0)
enum { FORBID = 1, INSTEAD = 2, BEFORE = 4, AFTER = 8, TRACKED = 16, ALWAYS = 32, RECALLED = 64 };
enum { FACE_DOWN = 1, BOTTOM = 2, AS_IT_IS = 4 };
enum { OUTSIDE, ATTACHED };
enum { MOST_SEATS = 12 };
// Hooks. The game's own follow, and first those that a skill can stand listening for.
enum { WHILE, WHENEVER, ACTION, TURN_STARTS, TURN_ENDS, ROUND_STARTS, ROUND_ENDS, GAME_ENDS, LEAVES_PLAY };
enum { ANY_TURN, YOUR_TURN, THEIR_TURN };
enum { LYING_AS_USUAL, LYING_FACE_DOWN, LYING_BURIED };
enum { OTHER_TYPE, CARD_TYPE, TARGET_TYPE, LIST_TYPE, NUMBER_TYPE, EVENT_TYPE, KEYWORD_TYPE, WORD_TYPE };

struct Routine {
    Code code;
    const Value *constants;
};

struct Site {
    Value number, source;
};

struct Type {
    Value kind;
    Type item;
};

struct Stream {
    Value number, length;
    const char *name;
};

struct Field {
    Value index, at_least, at_most;
    Bits bit;
};

struct Variable {
    Value index;
    Bits bit;
    List secret_values;
};

struct Grid {
    Value rows, columns;
    List cells;  // the first place of each
};

struct Zone {
    Value number, index, shared, in_play, skills_ignore_face_down, row, column;
    Grid grid;
    Routine holds;
};

struct Place {
    Zone zone;
    Value player, ordered, in_play, is_private;
    Seats seen;
    Bits bit;
    Stream stream;
    Value seen_by_nobody, keeps, holds_arrivals;  // for the notes on a game's course
};

struct Boundary {
    Value hook, whose, next, card, follows;
    Phase phase;
    Event event;
};

struct Limit {
    Value key, times, per_name;
    Boundary period;
};

struct Verb {
    Value name;
    List types;
    Routine perform;
    Event event;
    Site site;
};

struct Skill {
    Value hook, replaces, order, about, stacks, early, lying, lasting, whose;
    Routine routine, condition, plausible;
    Zone zone;
    Bits reads, writes;
    List first_questions;
};

struct Delay {
    Boundary boundary;
    Routine routine;
};

struct Recurring {
    Boundary boundary;
    Skill skill;
};

// A keyword, or the skills of a `gains skills`.
struct Ability {
    Value is_grant;
    List skills;
    Field number;
};

struct Printing {
    Value name, grant;
    List face, type_skills, own_skills, kept_keys, bounded_fields;
    struct Prints *prints;  // what `printing.c` has worked out
};

struct Event {
    Value index, name, is_action, kept_all_game, forbid, instead, before, after, starts, ends;
    List cards, follows, names, types;
    Routine body, then;
};

struct Phase {
    Value name, before_play, starts, ends, opening_source;
    Routine condition, at_start, at_end, moves, until;
    Phase following;
};

struct Invariant {
    Value per_player;
    Routine test;
};

struct Game {
    Value budget, most_seats, standing_hooks, face_size, score, next_player, control, pool, end, all_keywords;
    Value cards_change_hands, sets_bases, players_order_triggers, uses_scores;
    const struct Place *places;  // and `pool` is the last
    List zones, counters, secrets, state_fields, teams, before_play, invariants, timeless, passing;
    List printings, pool_order;  // by word; and the words as the cards were declared
    List abilities, checksums;   // by word
    List rule_skills;            // each skill, and then whether it is one for each player
    Zone loose_attachments;
    Event move, win, lose;
    Phase first_phase;
    Routine setup, heuristic;
    Verb trigger;
    struct Workings *workings;
};

// Stands at one moment for all the optional skills that hidden cards may have.
struct Window {
    Value standing;
    Event event;
    List candidates, about;
    Site site;
    Skill skill;
};

// Which events anything in one match can react to.
struct Hearing {
    List events, queueing;  // flags by event
    List moves;             // by the place left: 0, or a truth for each place entered
    List listened_in;       // a truth for each place
    List moments, windows;  // by hook
    Bits checks;
};

struct Seating {
    Value seats;
    Hearing hearing;
    List piles;  // a place and its names by turns
};

// What is worked out once for all of a game's matches.
struct Workings {
    Arena arena;
    Table descriptions, holds;
    size_t size_at_first;  // 0 until it is ready
};

extern Game game;  // that is being played
