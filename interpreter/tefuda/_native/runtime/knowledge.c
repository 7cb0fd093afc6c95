// Who sees what, and the notes that a thinking bot's memory is read from.
#include "runtime.h"

Seats seats_facing(Place place, bool face_down) {
    return face_down ? place->seen & seat_bit(place->player) : place->seen;
}

Seats in_plain_sight(const State *S, Value card) {
    return seats_facing(place_at(last_zone(S, card)), ref(S, card)->face_down) |
           (Seats)looked_up(S->knowledge.shown, card, 0);
}

static Seats seeing_it_or_its_heir(const State *S, Value card) {
    return in_plain_sight(S, card) | (ref(S, card)->heir ? in_plain_sight(S, ref(S, card)->heir) : 0);
}

bool is_hidden(const State *S, Value card) { return everyone(S) & ~seeing_it_or_its_heir(S, card); }

static List names_of(const State *S, List cards) {
    Draft *names = draft(cards->length);
    EACH(Value, card, cards) add(names, face_of(S, card)[NAME]);
    return names;
}

void note_shown(State *S, List cards, Seats seats) {
    NOTE(SHOWN, .sight = {.cards = cards, .names = names_of(S, cards), .seats = seats});
}

void note_change(State *S, Value old, Value origin, Value old_name, Value now) {
    NOTE(CHANGED, .change = {old, now, origin, where(S, now), old_name, face_of(S, now)[NAME], ref(S, now)->face_down});
}

void do_show(State *S, List cards, List players) {
    Seats seats = seats_among(players);
    cards = WHERE(Value, card, cards, where(S, card) >= 0);
    EACH(Value, card, cards) {
        S->knowledge.shown =
            with_entry(S->knowledge.shown, card, looked_up(S->knowledge.shown, card, 0) | (Value)seats);
        work(S, S->knowledge.shown->length);
    }
    note_shown(S, cards, seats);
}

void do_tell(State *S, List players, List cards, Routine description, List values, bool which) {
    Seats seats = seats_among(players);
    if (!S->knowledge.trail) return;
    cards = WHERE(Value, card, do_distinct(S, cards), where(S, card) >= 0);
    NOTE(TOLD, .sight = {cards, names_of(S, cards), values, seats, description, which});
}

void do_made_openly(State *S, Value card, Value maker, Value original) {
    Seats seats = maker ? seeing_it_or_its_heir(S, maker) : EVERYONE;
    if (card) note_shown(S, LIST(card), original ? seats & seeing_it_or_its_heir(S, original) : seats);
}

void do_chosen_from(State *S, Variable variable, Value player, List items) {
    S->knowledge.options = with_entry(S->knowledge.options, variable->index + player, V(items));
}

void do_show_secret(State *S, Variable variable, List owners, List players) {
    Seats seats = seats_among(players);
    EACH(Value, owner, owners) {
        Value index = variable->index + certain(owner), knowing = looked_up(S->knowledge.secrets, index, 0);
        if (knowing) S->knowledge.secrets = with_entry(S->knowledge.secrets, index, knowing | (Value)seats);
    }
}

static void forget(State *S, Value card, Value zone) {
    List shown = S->knowledge.shown;
    Draft *left = draft(shown->length);
    for (Value index = 0; index < shown->length; index += 2) {
        if (shown->at[index] == card || where(S, shown->at[index]) == zone) continue;
        add(left, shown->at[index]);
        add(left, shown->at[index + 1]);
    }
    S->knowledge.shown = left;
    work(S, 2 * shown->length);
}

void forget_zone(State *S, Value zone) {
    if (S->knowledge.shown->length) forget(S, NOTHING, zone);
}

void forget_on_leaving(State *S, Value card, Value zone) {
    bool alone = place_at(zone)->ordered || place_at(zone)->seen == EVERYONE;
    if (S->knowledge.shown->length) forget(S, card, alone ? NOTHING : zone);
}
