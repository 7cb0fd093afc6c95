// Sets effects waiting for a moment or an event, and ends effects.
#include "runtime.h"

enum { CARRIED = -1, MAKER = -2 };  // what a token keeps

void do_delay(State *S, Delay delay, List values, Value source, Value you) {
    add_effect(S, NEW(Effect, DELAYED, deadline(S, delay->boundary, you), .delayed = {delay, values, source}));
}

// It listens as a token outside the game, which carries its values and counts its limits.
void do_listen(State *S, Recurring trigger, List values, Value source, Value you) {
    Value *face = copied_face(face_of(S, 0));
    face[KEPT] = of_list(LIST(CARRIED, of_list(values), MAKER, source));
    S->turn.first_ref++;
    Value token = add_ref(S, face, OUTSIDE, 0);
    add_effect(S,
               NEW(Effect, LASTING_TRIGGER, deadline(S, trigger->boundary, you), .trigger = {trigger->skill, token}));
    register_skills(S, token, you, LIST(V(trigger->skill)));
    touch(S, trigger->skill->hook == WHILE ? RELISTENED : 0);
}

Value do_carried(State *S, Recurring trigger, Value token) {
    (void)trigger;
    return looked_up(as_list(face_of(S, token)[KEPT]), CARRIED, NOTHING);
}

Value do_maker(State *S, Value token) { return looked_up(as_list(face_of(S, token)[KEPT]), MAKER, 0); }

void end_effects(State *S, List ended) {
    if (!take_effects(S, ended)->length) return;
    S->effects.banned = 0;
    EACH(Effect, effect, S->effects.lasting)
        if (effect->kind == BAN) S->effects.banned |= hook_bit(effect->ban.event->index);
    Draft *cards = draft(ended->length);
    EACH(Effect, effect, ended)
        if (effect->kind == MODIFIER) add(cards, effect->modifier.card);
    Bits bits = 0;
    EACH(Value, card, do_distinct(S, cards)) {
        bits |= restat(S, card);
    }
    EACH(Effect, effect, ended) {
        bits |= bit_of(effect->kind == MODIFIER ? effect->modifier.field : NULL);
        if (effect->kind != LASTING_TRIGGER) continue;
        unregister(S, LIST(V(effect->trigger.skill)), LIST(effect->trigger.token));
        bits |= RELISTENED;
    }
    touch(S, bits | send_home(S, ended));
}

static Effect followed(const State *S, Effect effect) {
    struct Effect *now = COPY(Effect, effect);
    while (now->kind == MODIFIER && where(S, now->modifier.card) < 0 && ref(S, now->modifier.card)->heir) {
        now->modifier.card = ref(S, now->modifier.card)->heir;
    }
    if (now->until.hook != LEAVES_PLAY) return now;
    Value card = now->until.card, was_in_play = now->until.in_play;
    while (card) {
        Value zone = where(S, card), in_play = place_at(last_zone(S, card))->in_play;
        if (zone == OUTSIDE || (was_in_play && !in_play)) break;
        if (zone >= 0) {
            now->until.card = (int32_t)card;
            now->until.in_play = (int32_t)in_play;
            return now;
        }
        card = ref(S, card)->heir;
        was_in_play = in_play;
    }
    now->until.card = 0;
    return now;
}

// After cards have changed zone.
void do_keep_up(State *S) {
    List was = S->effects.lasting;
    bool concerned = false;
    work(S, 2 * was->length);
    EACH(Effect, effect, was) concerned |= effect->until.follows || effect->until.hook == LEAVES_PLAY;
    if (!concerned) return;
    work(S, 30 * was->length);
    Draft *lasting = draft(was->length), *moved = draft(was->length);
    EACH(Effect, old, was) {
        Effect now = followed(S, old);
        add(lasting, V(now));
        if (now->kind == MODIFIER && now->modifier.card != old->modifier.card) add(moved, now->modifier.card);
    }
    S->effects.lasting = lasting;
    List carriers = do_distinct(S, moved), gone = WHERE(Value, card, carriers, where(S, card) <= OUTSIDE);
    end_effects(S, EFFECTS_WHERE((effect->until.hook == LEAVES_PLAY && !effect->until.card) ||
                                 (effect->kind == MODIFIER && among(effect->modifier.card, gone))));
    EACH(Value, card, carriers)
        if (!among(card, gone)) restat(S, card);
    touch(S, carriers->length ? EVERYTHING : 0);
}

static bool tied_to_any(Effect effect, List cards) {
    EACH(Value, card, cards)
        if (tied_to(effect, card)) return true;
    return false;
}

void do_lose_effects(State *S, List cards) {
    work(S, 8 * cards->length * S->effects.lasting->length);
    end_effects(S, EFFECTS_WHERE(tied_to_any(effect, cards)));
}
