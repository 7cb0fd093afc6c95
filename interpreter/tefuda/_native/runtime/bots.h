// The bots, file by file as in `_tools/bots`, where the comments on their methods are. They make the same choices.
#pragma once

#include <math.h>

#include "guessing.h"

enum { RANDOM_BOT, GREEDY_BOT, SEARCH_BOT };
enum { MOST_CHOICES = 8, SWINGS_REMEMBERED = 8, DEALS = 16 };
#define WIN 1e12
#define DECISIVE 1e9
#define FAULT (-WIN / 2)

typedef struct {
    Value kind, budget;
    Seed seed;
    Twister chance;
    Memory memory;
    struct {
        Value turn, decisions;
        double best;
        bool stuck;
    } patience;
    Table kinds;  // this and the next are the greedy bot's, and the rest the search's
    double usual_gain;
    Table habits, gambles;
    Value habits_turn, searches, swing_count;
    double swings[SWINGS_REMEMBERED];
} Bot;

// bots.c
void seat_bots(Bot *bots, const State *S, List kinds, const Seed *seeds);  // a kind and a budget by turns
Value choose(Bot *bot, const State *S, List trail);
State *deal_for(Bot *bot, const State *S, Seed seed);
extern Arena search_arena;  // for what lasts as long as one decision

// judging.c
typedef struct {
    Hash key, shape;  // the second leaves out its numbers
    Value index, amount, amounts;
    bool on_hidden_card;
} MoveKey;

MoveKey key_of(const State *S, Value index, bool placed);
Draft *distinct_moves(const State *S);  // of keys
double lead(const State *S, Value seat);
double standing(State *S, Value seat);
bool has_verdict(const State *S, Value seat, double *verdict);
bool outscored(const State *S);
bool step(State *S, Value index);
double gain(Verb verb, Value player, double before, State *after);
void sort_highest_first(Draft *items, double *values);  // both, and stably
static inline Value move_count(const State *S) { return S->resolution.moves->length; }
static inline bool several_are_choosing(const State *S) { return count_of(yet_to_answer(S)) > 1; }
static inline Value rolled(double roll, Value count) { return (Value)(roll * (double)count); }

// greedy.c and search.c: each is given two moves or more, and may meet a fault
Value greedy_choice(Bot *bot, const State *S, List moves);
Value search_choice(Bot *bot, const State *S, List moves);

// habits.c
typedef struct {
    State *world;
    Table *habits;
    Hash action;
    Value choices, depth;
} Line;

static inline Line copied_line(Line line) {
    line.world = copy_of(line.world);
    return line;
}
Table steady_habits(const Table *habits);
bool play_on_line(Line *line, Value index);
bool play_by_habit(Line *line, double roll);
double *usual_gains(const Line *line, List indexes);
double try_out(const Line *line, Value index);  // on a copy

// rollouts.c
typedef struct {
    Twister *chance;
    bool by_habit, to_the_end;
    Value horizon, steps;
    double margin, swing, *leads, *start;
} Rollouts;

Rollouts prepared_rollouts(Bot *bot, const Line *start, Value reach);
double *luck_for(Twister *chance, Value steps);
void play_on(const Rollouts *rollouts, Line *line, const double *luck, Value steps);
double worth(const Rollouts *rollouts, State *world, Value seat);
double worth_of_gain(const Rollouts *rollouts, double gain);
static inline bool far_enough(const Rollouts *rollouts, const State *S) {
    return is_over(S) || S->turn.number >= rollouts->horizon;
}

// course.c
typedef struct Scribe Scribe;

Scribe *start_notes(const State *S);
void play_and_note(Scribe *scribe, State *S, Value index);
void write_course(const Scribe *scribe, const State *S, Growing *report);
bool takes_shared_card(const State *S, Value index, List names);
