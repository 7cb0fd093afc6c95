// Moves and attaches cards, as an event that skills can hear.
#include "runtime.h"

RESUMABLE(move_each, List, Value, Value, Value, bool, Value)
RESUMABLE(tell_loosened, List, List)

// Any move may have to be queued, or may loosen an attachment that a skill watches.
static bool all_moves_heard(const State *S) {
    return S->resolution.queue || (S->cards.zones[ATTACHED]->length && S->hearing->moves->at[ATTACHED]);
}

static bool is_heard(const State *S, Value origin, Value zone) {
    return origin >= 0 && S->hearing->moves->at[origin] && AS(List, S->hearing->moves->at[origin])->at[zone];
}

static void after_putting(State *S, Bits outdated) {
    if (outdated & (S->effects.aura_reads | RELISTENED)) refresh(S, outdated);
    if (S->effects.lasting->length) do_keep_up(S);
}

static bool move_one(State *S, Value card, Value zone, Value how, Value host) {
    Value origin = where(S, card);
    if (in_pool(S, card)) fault();
    if (origin < 0) return false;
    if (S->heard[0] && (is_heard(S, origin, zone) || all_moves_heard(S)))
        return raise_event(S, game->move, LIST(card, origin, zone, how, host));
    after_putting(S, put(S, card, zone, how, host, NULL));
    return check_state(S);
}

bool do_move_card(State *S, Value card, Value zone, Value how) { return move_one(S, card, zone, how, 0); }

bool do_move_cards(State *S, List cards, Value zone, Value how) {
    if (cards->length == 1) return move_one(S, cards->at[0], zone, how, 0);
    if (place_at(zone)->ordered && !(how & BOTTOM)) cards = do_reversed(S, cards);
    if (S->heard[0]) {
        bool heard = all_moves_heard(S);
        EACH(Value, card, cards) heard = heard || is_heard(S, where(S, card), zone);
        if (heard) return move_each(S, cards, 0, zone, how, open_together(S), S->source);
    }
    Bits outdated = 0;
    EACH(Value, card, cards) outdated |= put(S, card, zone, how, 0, NULL);
    after_putting(S, outdated);
    return check_state(S);
}

bool move_each(State *S, List cards, Value index, Value zone, Value how, bool opened, Value source) {
    while (index < cards->length) {
        S->source = source;
        if (move_one(S, cards->at[index++], zone, how, 0))
            return LATER(move_each, cards, index, zone, how, opened, source);
    }
    return close_together(S, opened);
}

static bool can_bear(State *S, Value card, Value host) {
    if (where(S, host) < 0 || !place_at(where(S, host))->in_play) return false;
    for (; host && host != card; work(S, 4)) host = face_of(S, host)[HOST];
    return !host;
}

bool do_attach(State *S, Value card, Value host) {
    return can_bear(S, card, host) && move_one(S, card, ATTACHED, 0, host);
}

bool do_carry_out_move(State *S, Value card, Value origin, Value zone, Value how, Value host) {
    (void)origin;
    if (host && !can_bear(S, card, host)) return false;
    List witnesses = S->effects.listeners;
    Growing loosened = GROWING;
    after_putting(S, put(S, card, zone, how, host, &loosened));
    return tell_loosened(S, loosened.items, witnesses);
}

// Attachments leave with their host whatever a skill says, but `after move` hears of it.
bool tell_loosened(State *S, List moves, List witnesses) {
    INDEXES(index, moves) {
        List before = AS(List, moves->at[index]);
        if (S->heard[0] & TRACKED)
            S->resolution.running = appended(S->resolution.running, V(NEW(Running, game->move, before, 0)));
        if (happened(S, game->move, before, witnesses)) return LATER(tell_loosened, after(moves, index), witnesses);
    }
    return false;
}
