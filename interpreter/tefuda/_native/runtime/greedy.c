// The bot that looks one move ahead, and takes the move that leaves it standing best.
#include "bots.h"

enum { STEPS_PER_DEAL = 4, DEALS_AT_FIRST = 3, MOVES_REMEMBERED = 5 };
#define GREEDY_SURE 1.5
#define GREEDY_TRIFLE 0.75

// What a bot has learnt about the moves of one verb, on cards that it sees or on cards that it does not.
typedef struct {
    Value offers, repeats;
    double scatter;
    Value fewest_deals;  // in this decision; 0 until it has been counted
} Kind;

typedef struct {
    Value index, deals;
    Kind *kind;
    double mean, scatter;
} Option;

static Value deals_on_offer(Kind *kind) {
    Value offers = ++kind->offers;
    return offers == 1 ? DEALS_AT_FIRST : offers == 2 || offers == 4 || offers == 16 || offers == 64 ? 2 : 1;
}

static void note_gain(Option *option, double gained) {
    double surprise = gained - option->mean;
    option->mean += surprise / (double)++option->deals;
    if (option->deals == 1) return;
    double scatter = surprise * (gained - option->mean);
    option->scatter += scatter;
    option->kind->scatter += option->scatter < DECISIVE * DECISIVE ? scatter : 1;
    option->kind->repeats++;
}

static double doubt_about(const Option *option) {
    if (!option->kind->scatter) return 0;
    return fmax(option->kind->scatter / (double)option->kind->repeats, option->scatter / (double)option->deals) /
           (double)option->deals;
}

static bool may_beat(const Option *option, const Option *other, double margin) {
    return other->mean + margin - option->mean < GREEDY_SURE * sqrt(doubt_about(option) + doubt_about(other));
}

typedef struct {
    const State *deal;
    const double *luck;
    double before, gained;
    Value index, steps;
} Trial;

// Choices in the move's effects are made at random.
static void try_at_random(void *context) {
    Trial *trial = context;
    State *world = copy_of(trial->deal);
    for (Value index = trial->index; !step(world, index) && trial->steps <= MOST_CHOICES;) {
        index = rolled(trial->luck[trial->steps++ - 1], move_count(world));
    }
    trial->gained =
        gain(verb_of(move_at(trial->deal, trial->index)), trial->deal->resolution.player, trial->before, world);
}

static List options_for(Bot *bot, const State *S, List moves) {
    Draft *options = draft(moves->length);
    EACH(MoveKey *, key, moves) {
        Option *option = ARRAY(Option, 1);
        Kind *kind = ENTRY(Kind, &bot->kinds, mixed((Hash)move_at(S, key->index)->at[0], key->on_hidden_card));
        *option = (Option){.index = key->index, .kind = kind};
        kind->fewest_deals = 0;
        add(options, V(option));
    }
    EACH(Option *, option, options)
        option->kind->fewest_deals = option->kind->fewest_deals ?: deals_on_offer(option->kind);
    return options;
}

static List still_to_try(const Bot *bot, List options, Option *best, Value deals) {
    List rivals = WHERE(Option *, each, options, each != best && may_beat(each, best, GREEDY_TRIFLE * bot->usual_gain));
    List doubtful =
        rivals->length ? WHERE(Option *, each, inserted(rivals, 0, V(best)), each->kind->scatter != 0) : EMPTY;
    return joined(doubtful,
                  WHERE(Option *, each, options, deals < each->kind->fewest_deals && !among(V(each), doubtful)));
}

Value greedy_choice(Bot *bot, const State *S, List moves) {
    const double *usual_luck = luck_for(&bot->chance, MOST_CHOICES);
    List options = options_for(bot, S, moves), untried = options;
    Option *best = NULL;
    bool sealed = several_are_choosing(S);
    for (Value deals = 1, spent = 0; deals <= bot->budget && untried->length && spent < STEPS_PER_DEAL * bot->budget;
         deals++) {
        Arena before_the_deal = *arena;
        State *deal = deal_for(bot, S, sixty_bits(&bot->chance));
        double before = standing(deal, S->resolution.player);
        const double *luck = deals > 1 ? luck_for(&bot->chance, MOST_CHOICES) : usual_luck;
        Arena mark = *arena;
        EACH(Option *, each, untried) {
            // Until a kind is known to vary, only the deal changes, and what others may be choosing at once.
            Trial trial = {deal, sealed || each->kind->scatter ? luck : usual_luck, before, FAULT, each->index, 1};
            attempt(try_at_random, &trial);
            release(mark);
            note_gain(each, trial.gained);
            spent += trial.steps;
        }
        release(before_the_deal);
        best = AS(Option *, options->at[0]);
        EACH(Option *, each, options)
            if (each->mean > best->mean) best = each;
        untried = still_to_try(bot, options, best, deals);
    }
    if (fabs(best->mean) < DECISIVE) bot->usual_gain += (fabs(best->mean) - bot->usual_gain) / MOVES_REMEMBERED;
    return best->index;
}
