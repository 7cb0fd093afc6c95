// Lays the table, resumes frames until the next decision, and checks invariants.
#include "runtime.h"

enum { STRIDE = 16 };  // steps between returns to the driver, as in `driver.py`

int stop_requested;

static List teams_at_the_start(const State *S) {
    Draft *teams = draft(S->seats);
    for (Value player = 0; player < smaller(S->seats, game->teams->length); player++) {
        Seats team = 0;
        SEATS(seat)
            if (game->teams->at[seat] == game->teams->at[player]) team |= seat_bit(seat);
        add(teams, (Value)team);
    }
    return teams;
}

static State *empty_table(Seating seating) {
    State *S = ZEROS(State, 1);
    S->seats = seating->seats;
    renew_budget(S);
    S->hearing = seating->hearing;
    S->heard = S->hearing->events->at;
    S->checked = S->hearing->checks;
    S->counters = list_of(game->counters->length, game->counters->at)->at;
    S->cards.zones = ARRAY(List, game->pool + 1);
    for (Value zone = 0; zone <= game->pool; zone++) S->cards.zones[zone] = EMPTY;
    S->cards.refs = ARRAY(Ref, S->cards.room = 128);
    add_ref(S, fresh_face(printing_named(0), NOTHING), ~OUTSIDE, 0);
    S->effects.listeners = list_of(game->standing_hooks, ZEROS(Value, game->standing_hooks));
    S->effects.lasting = S->effects.limits_used = S->effects.aura_bans = S->effects.auras = S->cards.pool = EMPTY;
    S->turn.extra = S->turn.skips = S->turn.past = EMPTY;
    S->turn.round = 1;
    S->result.teams = teams_at_the_start(S);
    S->resolution.running = S->resolution.replacing = S->resolution.departed = S->resolution.sealed = EMPTY;
    S->knowledge.shown = S->knowledge.secrets = S->knowledge.options = S->chance.streams = EMPTY;
    return S;
}

// The table before the set-up.
State *laid_out(Seating seating) {
    State *S = empty_table(seating);
    for (Value index = 0; index < seating->piles->length; index += 2) {
        Value zone = seating->piles->at[index];
        List names = as_list(seating->piles->at[index + 1]);
        Draft *cards = draft(names->length);
        EACH(Value, name, names)
            add(cards, add_ref(S, fresh_face(printing_named(name), place_at(zone)->player), zone, S->cards.count));
        S->cards.zones[zone] = cards;
    }
    for (Value index = 0; index < game->rule_skills->length; index += 2) {
        List skill = LIST(game->rule_skills->at[index]);
        if (!game->rule_skills->at[index + 1]) register_skills(S, 0, NOTHING, skill);
        else
            SEATS(seat) register_skills(S, 0, seat, skill);
    }
    for (Value card = 1; card < S->cards.count; card++) relisten(S, card, EMPTY, standing_skills(S, card));
    return S;
}

static void resume(State *S) {
    while (true) {
        if (S->resolution.frames) {
            S->resolution.last_frame->next = S->resolution.stack;
            S->resolution.stack = S->resolution.frames;
            S->resolution.frames = NULL;
        }
        if (S->resolution.moves) return;
        if (S->resolution.steps_left < 0) {
            work(S, STEP * (STRIDE - S->resolution.steps_left));
            S->resolution.steps_left = STRIDE;
        }
        Frame *frame = S->resolution.stack;
        if (frame) {
            S->resolution.stack = frame->next;
            frame->resume(S, frame->held);
        } else advance(S);
    }
}

static void begin_to_run(State *S) {
    if (RARELY(__atomic_load_n(&stop_requested, __ATOMIC_RELAXED))) leave_to_python();
    S->resolution.moves = NULL;
    S->resolution.steps_left = STRIDE;
    renew_budget(S);
}

void start(State *S, Value seed) {
    S->chance.seed = seed;
    begin_to_run(S);
    set_up(S);
    resume(S);
}

// Plays a move by its index among those on offer, and goes on to the next decision.
void play(State *S, Value index) {
    List move = move_at(S, index);
    begin_to_run(S);
    NOTE(ACTS, .player = S->resolution.player);
    if (S->resolution.asked) S->resolution.answer = of_list(move);
    else if (!call(S, verb_of(move)->perform, S->turn.active, of_list(move), 0, 0)) advance(S);
    resume(S);
}

// Runs rules outside play, such as an invariant.
Value evaluate(State *S, Routine routine, Value argument) {
    renew_budget(S);
    return call(S, routine, argument, 0, 0, 0);
}

bool at_rest(const State *S) {
    if (!S->resolution.asked || is_over(S)) return true;
    return S->resolution.sealed->length && S->turn.phase &&
           S->resolution.asked->source == S->turn.phase->opening_source;
}

// Every piece of cardboard is in one zone, and every attached card has its host.
static void count_cards(const State *S) {
    Arena mark = *arena;
    bool *placed = ZEROS(bool, S->cards.count);
    for (Value zone = 0; zone < game->pool; zone++) {
        EACH(Value, card, S->cards.zones[zone]) {
            if (where(S, card) != zone || placed[ref(S, card)->slot]) fault();
            placed[ref(S, card)->slot] = true;
        }
    }
    for (Value card = 0; card < S->cards.count; card++) {
        if (placed[ref(S, card)->slot] != (ref(S, card)->slot != 0)) fault();
    }
    EACH(Value, card, S->cards.zones[ATTACHED])
        if (where(S, face_of(S, card)[HOST]) < 0) fault();
    release(mark);
}

void verify(State *S) {
    count_cards(S);
    EACH(Invariant, rule, at_rest(S) ? game->invariants : EMPTY) {
        for (Value you = 0; you < (rule->per_player ? S->seats : 1); you++) {
            if (!evaluate(S, rule->test, you)) fault();
        }
    }
}
