// Plays an imagined match on, and says what the result is worth to a seat.
#include "bots.h"

enum { STEPS_IN_A_TURN = 30, STEPS_TO_THE_END = 200, STEPS_IN_A_SHORT_GAME = 64, TRIALS = 3, SWINGS_TO_A_WIN = 5 };

double *luck_for(Twister *chance, Value steps) {
    double *luck = ARRAY(double, steps);
    for (Value step = 0; step < steps; step++) luck[step] = roll(chance);
    return luck;
}

void play_on(const Rollouts *rollouts, Line *line, const double *luck, Value steps) {
    for (Value step = 0; step < steps && !far_enough(rollouts, line->world); step++) {
        if (rollouts->by_habit) play_by_habit(line, luck[step]);
        else play(line->world, rolled(luck[step], move_count(line->world)));
    }
}

typedef struct {
    const Rollouts *rollouts;
    Line line;
    Value steps;
} Rollout;

static void roll_out(void *context) {
    Rollout *rollout = context;
    play_on(rollout->rollouts, &rollout->line, luck_for(rollout->rollouts->chance, rollout->steps), rollout->steps);
}

static List trials_from(const Rollouts *rollouts, const Line *start, Value count) {
    Draft *worlds = draft(count);
    while (count--) {
        Rollout trial = {rollouts, copied_line(*start), rollouts->steps};
        if (attempt(roll_out, &trial)) add(worlds, V(trial.line.world));
    }
    return worlds;
}

static Value turns_for(const Rollouts *rollouts, const Line *start, Value reach) {
    Rollout trial = {rollouts, copied_line(*start), reach};
    attempt(roll_out, &trial);
    Value players = start->world->seats, turns = trial.line.world->turn.number - start->world->turn.number;
    return reach ? players * larger(1, (Value)rint((double)turns / (double)players)) : 1;
}

static double typical(double total, Value count) { return count ? fmax(1, total / (double)count) : 1; }

static void measure_swings(Bot *bot, Rollouts *rollouts, const Line *start) {
    State *S = start->world;
    rollouts->start = ARRAY(double, S->seats);
    SEATS(seat) rollouts->start[seat] = standing(S, seat);
    EACH(State *, trial, trials_from(rollouts, start, bot->swing_count ? 1 : TRIALS)) {
        double total = 0;
        SEATS(seat) total += fabs(standing(trial, seat) - rollouts->start[seat]);
        if (bot->swing_count == SWINGS_REMEMBERED)
            memmove(bot->swings, bot->swings + 1, sizeof(double) * (size_t)--bot->swing_count);
        bot->swings[bot->swing_count++] = typical(total, S->seats);
    }
    double total = 0;
    for (Value index = 0; index < bot->swing_count; index++) total += bot->swings[index];
    rollouts->swing = typical(total, bot->swing_count);
}

Rollouts prepared_rollouts(Bot *bot, const Line *start, Value reach) {
    State *S = start->world;
    bool by_habit = game->heuristic;
    Rollouts rollouts = {.chance = &bot->chance,
                         .by_habit = by_habit,
                         .horizon = INT64_MAX,
                         .steps = by_habit ? STEPS_IN_A_SHORT_GAME : STEPS_TO_THE_END};
    bool for_points = game->uses_scores && !(by_habit && count_teams(S, everyone(S)) == 1);
    List trials = trials_from(&rollouts, start, for_points);
    if (trials->length && (is_over(AS(State *, trials->at[0])) || !by_habit))
        trials = joined(trials, trials_from(&rollouts, start, TRIALS - 1));
    rollouts.leads = ARRAY(double, S->seats);
    SEATS(seat) rollouts.leads[seat] = lead(S, seat);
    double total = 0;
    bool all_over = trials->length;
    EACH(State *, trial, trials) {
        SEATS(seat) total += fabs(lead(trial, seat) - rollouts.leads[seat]);
        all_over &= is_over(trial);
    }
    rollouts.margin = typical(total, trials->length * S->seats);
    rollouts.to_the_end = !by_habit || all_over;
    if (rollouts.to_the_end) {
        rollouts.steps = STEPS_TO_THE_END;
        return rollouts;
    }
    rollouts.horizon = S->turn.number + turns_for(&rollouts, start, reach);
    rollouts.steps = STEPS_IN_A_TURN + 2 * reach;
    measure_swings(bot, &rollouts, start);
    return rollouts;
}

// No gain in standing is worth as much as a win.
double worth_of_gain(const Rollouts *rollouts, double gained) {
    return rollouts->to_the_end ? 0
                                : SWINGS_TO_A_WIN * gained / (fabs(gained) + (SWINGS_TO_A_WIN - 1) * rollouts->swing);
}

// In units of a usual swing.
double worth(const Rollouts *rollouts, State *world, Value seat) {
    double verdict;
    if (has_verdict(world, seat, &verdict))
        return rollouts->by_habit || game->uses_scores ? SWINGS_TO_A_WIN * verdict : verdict;
    if (rollouts->to_the_end) {
        double gained = (lead(world, seat) - rollouts->leads[seat]) / rollouts->margin;
        return (SWINGS_TO_A_WIN - 1) * tanh(gained / (SWINGS_TO_A_WIN - 1));
    }
    if (outscored(world)) return SWINGS_TO_A_WIN * fmax(-1, fmin(1, lead(world, seat) / rollouts->margin));
    return worth_of_gain(rollouts, standing(world, seat) - rollouts->start[seat]);
}
