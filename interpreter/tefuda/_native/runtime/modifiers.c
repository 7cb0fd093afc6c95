// Changes that effects make to cards and counters.
#include "runtime.h"

void set_field(State *S, Value card, Value index, Value value, Bits bit) {
    if (same(unmodified(S, card)[index], value) || where(S, card) < 0) return;
    Value *face = copied_face(unmodified(S, card));
    face[index] = value;
    if (ref(S, card)->unmodified) {
        ref(S, card)->unmodified = face;
        restat(S, card);
    } else {
        ref(S, card)->face = face;
    }
    S->changed |= bit;
    if (S->effects.aura_reads & bit) refresh(S, bit);
}

void set_kept(State *S, Value card, Value key, Value value) {
    set_field(S, card, KEPT, of_list(with_entry(as_list(face_of(S, card)[KEPT]), key, value)), KEEPING);
}

void do_set_facing(State *S, Value card, bool face_down) {
    if (where(S, card) < 0 || face_down == ref(S, card)->face_down) return;
    List before = standing_skills(S, card);
    ref(S, card)->face_down = face_down;
    S->cards.any_face_down = true;
    if (!face_down) note_shown(S, LIST(card), place_at(where(S, card))->seen);
    touch(S, FACING | relisten(S, card, before, standing_skills(S, card)));
}

void do_set_owner(State *S, Value card, Value player) {
    if (where(S, card) < 0 || face_of(S, card)[OWNER] == player) return;
    relisten(S, card, standing_skills(S, card), EMPTY);
    set_field(S, card, OWNER, player, 0);
    relisten(S, card, EMPTY, standing_skills(S, card));
    touch(S, EVERYTHING);
}

void set_secret(State *S, Variable variable, Value player, Value value) {
    S->counters[variable->index + player] = value;
    S->knowledge.secrets = with_entry(S->knowledge.secrets, variable->index + player, (Value)seat_bit(player));
    touch(S, variable->bit);
}

void add_effect(State *S, Effect effect) {
    S->effects.lasting = appended(S->effects.lasting, V(effect));
    work(S, S->effects.lasting->length / 4);
}

void do_modify(State *S, List cards, Value change, Field field, Value value, Value you, Boundary until) {
    Deadline ends = deadline(S, until, you);
    Bits bits = bit_of(field);
    List changes = changes_for(change, field, value);
    EACH(Value, card, cards) {
        if (where(S, card) < 0) continue;
        if (ends.hook == LEAVES_PLAY && until->card == NOTHING) ends.card = (int32_t)card;
        EACH(Modifier, each, changes) {
            add_effect(S, NEW(Effect, MODIFIER, ends, .modifier = {card, each->change, each->value, each->field}));
        }
        bits |= restat(S, card);
    }
    touch(S, bits);
}

void do_forbid(State *S, Event event, List filters, Value you, Boundary until) {
    add_effect(S, NEW(Effect, BAN, deadline(S, until, you), .ban = {event, filters}));
    S->effects.banned |= hook_bit(event->index);
    touch(S, ABILITIES);
}

// `taken` are some of the lasting effects, in their order.
List take_effects(State *S, List taken) {
    Value next = 0;
    work(S, 6 * S->effects.lasting->length);
    if (taken->length)
        S->effects.lasting = EFFECTS_WHERE(!(next < taken->length && V(effect) == taken->at[next] && ++next));
    return taken;
}
