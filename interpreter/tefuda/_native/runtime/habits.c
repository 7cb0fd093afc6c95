// Greedy play at little more than the price of random play: a move is tried a few times, and its gain remembered.
#include "bots.h"

enum { OFFERS_PER_TRIAL = 64, MOST_MOVES = 32, MOST_TRIAL_DEPTH = 2 };

typedef struct {
    double gain;
    Value offers, trials;
    bool varies;
} Habit;

static void note_trial(Habit *habit, double gained) {
    habit->varies |= fabs(gained) >= DECISIVE || (habit->trials && gained != habit->gain);
    habit->gain += (gained - habit->gain) / (double)++habit->trials;
}

// Those worth keeping for another turn: their moves have always gained the same.
Table steady_habits(const Table *habits) {
    Table steady = {.arena = habits->arena};
    for (size_t index = 0; index < habits->room; index++) {
        const Habit *habit = habits->slots[index].record;
        if (habit && !habit->varies) *ENTRY(Habit, &steady, habits->slots[index].key) = *habit;
    }
    return steady;
}

// The first move of each verb, and an even spread of the rest.
static List some_of(const State *S, double roll) {
    Draft *indexes = draft(move_count(S)), *verbs = draft(move_count(S));
    Value stride = move_count(S) > MOST_MOVES ? 2 * move_count(S) / MOST_MOVES : 1, first = rolled(roll, stride);
    INDEXES(index, S->resolution.moves) {
        bool is_new = stride > 1 && !among(verb_of(move_at(S, index))->name, verbs);
        if (is_new) add(verbs, verb_of(move_at(S, index))->name);
        if (is_new || stride == 1 || index % stride == first) add(indexes, index);
    }
    return indexes;
}

// Says whether that finishes a move, with all the choices inside it. So does `play_by_habit`.
bool play_on_line(Line *line, Value index) {
    if (between_actions(line->world)) {
        line->action = key_of(line->world, index, false).key;
        line->choices = 0;
    } else line->choices++;
    return step(line->world, index);
}

// What each of these moves usually adds to its player's standing.
double *usual_gains(const Line *line, List indexes) {
    double *gains = ARRAY(double, indexes->length);
    Hash situation = mixed(0, line->world->resolution.player);
    if (!between_actions(line->world)) situation = mixed(mixed(situation, (Value)line->action), line->choices);
    INDEXES(number, indexes) {
        Habit *habit =
            ENTRY(Habit, line->habits, mixed(situation, (Value)key_of(line->world, indexes->at[number], false).key));
        if (line->depth < MOST_TRIAL_DEPTH) {
            Value offers = ++habit->offers;
            if (offers % OFFERS_PER_TRIAL == 0 || offers == 1 || offers == 4 || offers == 16)
                note_trial(habit, try_out(line, indexes->at[number]));
        }
        gains[number] = habit->gain;
    }
    return gains;
}

// Plays the move with the best gain. `roll` breaks ties.
bool play_by_habit(Line *line, double roll) {
    if (move_count(line->world) == 1) return play_on_line(line, 0);
    List indexes = some_of(line->world, roll);
    double *gains = usual_gains(line, indexes), best = -INFINITY;
    Draft *tied = draft(indexes->length);
    INDEXES(number, indexes) {
        if (gains[number] > best) {
            best = gains[number];
            tied->length = 0;
        }
        if (gains[number] == best) add(tied, indexes->at[number]);
    }
    return play_on_line(line, tied->at[rolled(roll, tied->length)]);
}

typedef struct {
    Line line;
    Value index;
    double gained;
} TryOut;

static void try_by_habit(void *context) {
    TryOut *trial = context;
    State *world = trial->line.world;
    Verb verb = verb_of(move_at(world, trial->index));
    Value player = world->resolution.player;
    double before = standing(world, player);
    bool done = play_on_line(&trial->line, trial->index);
    for (int choices = 0; choices < MOST_CHOICES && !done; choices++) done = play_by_habit(&trial->line, 0.5);
    trial->gained = gain(verb, player, before, world);
}

double try_out(const Line *line, Value index) {
    Arena mark = *arena;
    TryOut trial = {copied_line(*line), index, FAULT};
    trial.line.depth++;
    attempt(try_by_habit, &trial);
    release(mark);
    return trial.gained;
}
