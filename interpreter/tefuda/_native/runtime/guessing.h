// What a seat remembers, and dealing again what it cannot see.
#pragma once

#include "runtime.h"

// twister.c: the generator of Python's `random`, with its ways of choosing.
enum { TWISTER_SIZE = 624 };
typedef __int128 Seed;

typedef struct {
    uint32_t words[TWISTER_SIZE], next;
} Twister;

void seed_twisters(Twister **twisters, const Seed *seeds, Value count);
static inline void seed_twister(Twister *twister, Seed seed) { seed_twisters(&twister, &seed, 1); }
double roll(Twister *twister);  // from 0 to 1
Value below(Twister *twister, Value count);
Value sixty_bits(Twister *twister);
void shuffle(Twister *twister, Draft *items);
static inline Value choice(Twister *twister, List items) { return items->at[below(twister, items->length)]; }

// dice.c
typedef uint64_t Dice;

Dice seeded_dice(uint64_t seed);
Value thrown(Dice *dice, Value count);  // from 0 to below the count
Draft *shuffled(Dice *dice, List items);
static inline Value any_of(Dice *dice, List items) { return items->at[thrown(dice, items->length)]; }

// sets.c: masks of any length, as lists of words with no zeros at the end.
typedef List Set;
extern const Draft any_set;
#define ANY (&any_set)

Set set_of(List members);
static inline Set only(Value member) { return set_of(LIST(member)); }
Set in_both(Set one, Set other);
Set in_either(Set one, Set other);
Set apart_from(Set one, Set other);  // neither is ANY
bool meet(Set one, Set other);
bool is_within(Set one, Set other);
int compare_sets(Set one, Set other);
Value size_of(Set set);

static inline bool is_member(Value member, Set set) {
    return set == ANY || (member >> 6 < set->length && (uint64_t)set->at[member >> 6] >> (member & 63) & 1);
}

// A number for each ref, spot or word, which is 0 until it is set.
typedef struct {
    Value *at, room;
} Row;

static inline Value read_at(Row row, Value index) { return index < row.room ? row.at[index] : 0; }
void write_at(Row *row, Value index, Value value);
static inline Row copied_row(Row row) {
    return row.room ? (Row){GROWN(Value, row.at, row.room, row.room), row.room} : row;
}

// clues.c
typedef struct {
    Set names, spots;
    Value count;
} Lot;

typedef struct {
    Row spots;   // by ref: its spot, from 1
    Row taken;   // by spot
    Row limits;  // by spot: a set, where the lots do not say so
    Value spot_count, limit_count, lot_count, lot_room;
    Lot *lots;
} Clues;

Clues copied_clues(const Clues *clues);
void clear_clues(Clues *clues);
Set limit_at(const Clues *clues, Value spot);
void add_clue(Clues *clues, Value card, Set names);
void follow(Clues *clues, Value old, Value now);
void mix(Clues *clues, List cards);
void restrict_to(Clues *clues, List cards, Set allowed);
void at_least_one(Clues *clues, List cards, Set wanted);
void remove_clue(Clues *clues, Value card, Value name, Value unseen_copies);  // name 0 if it is gone unseen

// memory.c
typedef struct {
    Seats seat;
    Value read;  // how many notes of the trail
    Row seen;    // by ref: the name of each card that it can point to
    Row unseen;  // by name: how many others there are
    Value unseen_total;
    List *hands;    // by place: the private zones of others, or NULL
    bool *unmixed;  // by place
    List *owners;   // by place: whose cards were shuffled together there, or NULL
    Clues clues;
} Memory;

extern Arena lasting_arena;  // for what a bot keeps for a whole match
void sit_down(Memory *memory, const State *S, Value seat);
void catch_up_with(Memory *memory, const State *S, List trail);
const Memory *all_known(const Memory *memory, const State *S);

// fitting.c
typedef struct {
    List cards, names;  // the cards in the order that they lie, and the names that they share out, sorted
} Pool;

// Cards and names by turns, or NULL. `likely` has a set for each card of each pool, or is NULL.
List fitted(const Pool *pools, Value count, const Clues *clues, const Set *likely, Dice *chance);

// resampling.c: for the seat that has to decide
State *resampled(const State *S, const Memory *memory, Seed seed);
