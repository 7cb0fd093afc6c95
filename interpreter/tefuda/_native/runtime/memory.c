// What a seat with a perfect memory knows, worked out from the trail.
#include "guessing.h"

enum { MOST_DESCRIPTIONS = 10000 };

Arena lasting_arena;

static bool has_seen(const Memory *memory, Value card) { return read_at(memory->seen, card); }

static void count_unseen(Memory *memory, Value name, Value more) {
    write_at(&memory->unseen, name, read_at(memory->unseen, name) + more);
    memory->unseen_total += more;
}

static void learn(Memory *memory, Value card, Value name) {
    if (has_seen(memory, card)) return;
    if (!name) leave_to_python();  // the token of a lasting trigger
    remove_clue(&memory->clues, card, name, read_at(memory->unseen, name));
    count_unseen(memory, name, -1);
    write_at(&memory->seen, card, name);
}

static void lose_track(Memory *memory, List cards) {
    Draft *known = draft(cards->length);  // by name, since the order that they were in may be a secret
    EACH(Value, card, cards)
        if (has_seen(memory, card)) add(known, read_at(memory->seen, card) << 32 | card);
    EACH(Value, both, sorted_by(known, known, false)) {
        write_at(&memory->seen, both & UINT32_MAX, 0);
        add_clue(&memory->clues, both & UINT32_MAX, only(both >> 32));
        count_unseen(memory, both >> 32, 1);
    }
    mix(&memory->clues, cards);
}

static void mix_hand(Memory *memory, Value zone) {
    if (!memory->unmixed[zone]) return;
    memory->unmixed[zone] = false;
    lose_track(memory, memory->hands[zone]);
}

// Some of the cards of a hand are about to be told apart, which does not tell how long each has been there.
static void single_out(Memory *memory, List cards) {
    for (Value zone = 0; zone < game->pool; zone++) {
        List hand = memory->hands[zone];
        if (!hand || !WHERE(Value, card, hand, among(card, cards))->length) continue;
        if (memory->unmixed[zone]) mix(&memory->clues, WHERE(Value, card, hand, !has_seen(memory, card)));
        memory->unmixed[zone] = true;
    }
}

void sit_down(Memory *memory, const State *S, Value seat) {
    Arena *outer = switch_arena(&lasting_arena);
    *memory = (Memory){.seat = seat_bit(seat),
                       .hands = ZEROS(List, game->pool),
                       .unmixed = ZEROS(bool, game->pool),
                       .owners = ZEROS(List, game->pool)};
    for (Value zone = 0; zone < game->pool; zone++) {
        bool seen = place_at(zone)->seen & memory->seat;
        if (place_at(zone)->is_private && !seen) {
            memory->hands[zone] = S->cards.zones[zone];
            memory->unmixed[zone] = true;
        }
        EACH(Value, card, S->cards.zones[zone]) {
            count_unseen(memory, face_of(S, card)[NAME], 1);
            if (seen) learn(memory, card, face_of(S, card)[NAME]);
        }
    }
    switch_arena(outer);
}

static void read_change(Memory *memory, Note note) {
    Value old = note->change.old, now = note->change.now, origin = note->change.origin, zone = note->change.zone;
    Value name = note->change.name, new_name = note->change.new_name;
    if (memory->hands[origin]) {
        if (!has_seen(memory, old)) mix_hand(memory, origin);
        memory->hands[origin] = WHERE(Value, card, memory->hands[origin], card != old);
    }
    if (memory->hands[zone]) {
        memory->hands[zone] = appended(memory->hands[zone], now);
        memory->unmixed[zone] = true;
    }
    bool visible = seats_facing(place_at(zone), note->change.down) & memory->seat;
    if (name != new_name && (!has_seen(memory, old) || (origin == zone && !visible))) {
        if (!has_seen(memory, old)) {
            remove_clue(&memory->clues, old, 0, 0);
            count_unseen(memory, name, -1);
        }
        write_at(&memory->seen, old, 0);
        count_unseen(memory, new_name, 1);
        if (visible) learn(memory, now, new_name);
    } else if (visible || has_seen(memory, old)) {
        learn(memory, old, name);
        write_at(&memory->seen, old, 0);
        write_at(&memory->seen, now, new_name);
    } else {
        follow(&memory->clues, old, now);
    }
}

static void read_shuffle(Memory *memory, const State *S, Note note) {
    Place place = place_at(note->shuffle.zone);
    List hidden =
        WHERE(Value, card, note->shuffle.cards, !(seats_facing(place, among(card, note->shuffle.down)) & memory->seat));
    lose_track(memory, hidden);
    if (place->player == NOTHING && game->cards_change_hands) {
        Seats owners = 0;
        bool ownerless = false;
        EACH(Value, card, hidden) {
            owners |= seat_bit(face_of(S, card)[OWNER]);
            ownerless |= face_of(S, card)[OWNER] == NOTHING;
        }
        memory->owners[note->shuffle.zone] = ownerless ? appended(seats_listed(owners), NOTHING) : seats_listed(owners);
    }
    // They may say no more than the deck lists do.
    if (memory->clues.spot_count && hidden->length == memory->unseen_total) clear_clues(&memory->clues);
}

typedef struct {
    State *trial;
    Note note;
    Draft *names;
} Describing;

static void try_every_name(void *context) {
    Describing *describing = context;
    State *S = describing->trial;
    renew_budget(S);
    EACH(Value, name, game->pool_order) {
        Value card = add_ref(S, fresh_face(printing_named(name), NOTHING), ~game->pool, 0);
        if (call(S, describing->note->sight.description, card, of_list(describing->note->sight.values), 0, 0))
            add(describing->names, name);
    }
}

// NULL if the condition fails for some card, so that nothing can be concluded.
static Set names_that_fit(const State *S, Note note) {
    Table *known = &game->workings->descriptions;
    Hash key = hashed((Hash)V(note->sight.description), of_list(note->sight.values));
    if (found_in(known, key)) return found_in(known, key);
    Draft *names = draft(game->pool_order->length);
    Arena mark = *arena;
    bool sound = attempt(try_every_name, &(Describing){copy_of(S), note, names});
    release(mark);
    if (!sound) return NULL;
    Set fits = set_of(names);
    size_t size = sizeof(Value) * (size_t)(fits->length + 1);
    if (among(V(note->sight.description), game->timeless) && known->count < MOST_DESCRIPTIONS)
        memcpy(entry_in(known, key, size), fits, size);
    return fits;
}

static void read_telling(Memory *memory, const State *S, Note note) {
    Set fits = names_that_fit(S, note);
    if (!fits) return;
    List cards = note->sight.cards;
    single_out(memory, cards);
    Draft *fitting = draft(cards->length);
    INDEXES(index, cards)
        if (is_member(note->sight.names->at[index], fits)) add(fitting, cards->at[index]);
    List hidden = WHERE(Value, card, cards, !has_seen(memory, card));
    List hidden_fitting = WHERE(Value, card, fitting, !has_seen(memory, card));
    if (note->sight.which || !fitting->length) {
        restrict_to(&memory->clues, hidden_fitting, fits);
        restrict_to(&memory->clues, WHERE(Value, card, hidden, !among(card, fitting)),
                    apart_from(set_of(game->pool_order), fits));
    } else if (hidden_fitting->length == fitting->length) {
        at_least_one(&memory->clues, hidden, fits);
    }
}

static void read_note(Memory *memory, const State *S, Note note) {
    switch (note->kind) {
        case MADE: return count_unseen(memory, note->name, 1);
        case CHANGED: return read_change(memory, note);
        case SHUFFLED: return read_shuffle(memory, S, note);
        case ACTS:
            for (Value zone = 0; zone < game->pool; zone++) {
                if (memory->unmixed[zone] && place_at(zone)->player == note->player) mix_hand(memory, zone);
            }
            return;
        case SHOWN:
            if (!(note->sight.seats & memory->seat)) return;
            single_out(memory, note->sight.cards);
            INDEXES(index, note->sight.cards) learn(memory, note->sight.cards->at[index], note->sight.names->at[index]);
            return;
        case TOLD:
            if (note->sight.seats & memory->seat) read_telling(memory, S, note);
    }
}

void catch_up_with(Memory *memory, const State *S, List trail) {
    Arena *outer = switch_arena(&lasting_arena);
    while (memory->read < trail->length) read_note(memory, S, AS(Note, trail->at[memory->read++]));
    switch_arena(outer);
}

// With the cards that a rule has shown it, which stay in sight for a while though their holder has acted.
const Memory *all_known(const Memory *memory, const State *S) {
    Memory *more = NULL;
    for (Value index = 0; index < S->knowledge.shown->length; index += 2) {
        Value card = S->knowledge.shown->at[index];
        if (!((Seats)S->knowledge.shown->at[index + 1] & memory->seat) || has_seen(memory, card)) continue;
        if (!more) {
            more = GROWN(Memory, memory, 1, 1);
            more->seen = copied_row(memory->seen);
            more->unseen = copied_row(memory->unseen);
            more->clues = copied_clues(&memory->clues);
        }
        learn(more, card, face_of(S, card)[NAME]);
    }
    return more ?: memory;
}
