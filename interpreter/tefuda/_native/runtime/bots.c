// Seats the bots and asks them for moves. As in `patience.py`, one that thinks will not go round in circles for ever.
#include "bots.h"

enum { PATIENCE = 100 };  // decisions in one turn

Arena search_arena;
static List trail_so_far;

void seat_bots(Bot *bots, const State *S, List kinds, const Seed *seeds) {
    Twister **twisters = ARRAY(Twister *, S->seats);
    SEATS(seat) {
        Bot *bot = &bots[seat];
        bot->kind = kinds->at[2 * seat];
        bot->budget = kinds->at[2 * seat + 1];
        bot->seed = seeds[seat];
        twisters[seat] = &bot->chance;
        if (bot->kind == RANDOM_BOT) continue;
        sit_down(&bot->memory, S, seat);
        bot->kinds = bot->habits = bot->gambles = (Table){.arena = &lasting_arena};
        bot->patience.turn = bot->habits_turn = -1;
        bot->usual_gain = 0;
        bot->searches = bot->swing_count = 0;
    }
    seed_twisters(twisters, seeds, S->seats);
}

State *deal_for(Bot *bot, const State *S, Seed seed) {
    catch_up_with(&bot->memory, S, trail_so_far);
    return resampled(S, &bot->memory, seed);
}

typedef struct {
    Bot *bot;
    const State *real;
    List moves;
    Value chosen;
} Deciding;

// The best of the moves that end the phase, the turn or the game; or -1.
static Value way_out(State *deal) {
    Value player = deal->resolution.player, chosen = -1;
    double before = standing(deal, player), best = -INFINITY;
    EACH(MoveKey *, key, distinct_moves(deal)) {
        Arena mark = *arena;
        Verb verb = verb_of(move_at(deal, key->index));
        State *world = copy_of(deal);
        play(world, key->index);
        if (is_over(world) || world->turn.number != deal->turn.number || verb->name == game->end) {
            double gained = gain(verb, player, before, world);
            if (gained > best) {
                best = gained;
                chosen = key->index;
            }
        }
        release(mark);
    }
    return chosen;
}

static void lose_patience(void *context) {
    Deciding *deciding = context;
    Bot *bot = deciding->bot;
    Seed seed = bot->seed + bot->patience.decisions;
    if (bot->patience.decisions % PATIENCE == 0) {
        double now = standing(deal_for(bot, deciding->real, seed), deciding->real->resolution.player);
        bot->patience.stuck = now <= bot->patience.best;
        bot->patience.best = fmax(now, bot->patience.best);
    }
    if (bot->patience.stuck) deciding->chosen = way_out(deal_for(bot, deciding->real, seed));
}

static void think(void *context) {
    Deciding *deciding = context;
    deciding->chosen = (deciding->bot->kind == GREEDY_BOT ? greedy_choice : search_choice)(
        deciding->bot, deciding->real, deciding->moves);
}

Value choose(Bot *bot, const State *S, List trail) {
    if (bot->kind == RANDOM_BOT) return rolled(roll(&bot->chance), move_count(S));
    if (S->turn.number != bot->patience.turn) {
        bot->patience.turn = S->turn.number;
        bot->patience.decisions = 0;
        bot->patience.best = -INFINITY;
        bot->patience.stuck = false;
    }
    Arena mark = *arena;
    Deciding deciding = {bot, S, EMPTY, -1};
    trail_so_far = trail;
    if (++bot->patience.decisions >= PATIENCE) attempt(lose_patience, &deciding);
    if (deciding.chosen < 0 && move_count(S) > 1) {
        Draft *moves = distinct_moves(S);
        shuffle(&bot->chance, moves);  // breaks ties
        deciding.moves = moves;
        deciding.chosen = AS(MoveKey *, moves->at[0])->index;
        if (moves->length > 1) attempt(think, &deciding);  // the real match reports a fault, if it gets there
    }
    release(mark);
    return larger(deciding.chosen, 0);
}
