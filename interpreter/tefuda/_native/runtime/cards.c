// Adds cards to the table, and puts them in other zones.
#include "runtime.h"

enum { FEW_CARDS = 512 };

Value add_card(State *S, Face face, Value zone) {
    Value card = add_ref(S, face, zone, S->cards.count);
    S->cards.zones[zone] = appended(S->cards.zones[zone], card);
    return card;
}

static bool names_the_card(Event event, List filter, Value card) {
    return filter->at[2] == card && among(filter->at[0], event->cards);
}

bool tied_to(Effect effect, Value card) {
    if (effect->kind != BAN)
        return effect->kind == MODIFIER ? effect->modifier.card == card
                                        : effect->kind == LOAN && effect->loan.card == card;
    EACH(Value, filter, effect->ban.filters) {
        if (as_list(filter)->at[1] == IS && names_the_card(effect->ban.event, as_list(filter), card)) return true;
    }
    return false;
}

Effect retied(Effect effect, Value old, Value now) {
    struct Effect *changed = COPY(Effect, effect);
    if (effect->kind == BAN) {
        Draft *filters = draft(effect->ban.filters->length);
        EACH(Value, each, effect->ban.filters) {
            add(filters, names_the_card(effect->ban.event, as_list(each), old)
                             ? of_list(replaced(as_list(each), 2, now))
                             : each);
        }
        changed->ban.filters = filters;
        return changed;
    }
    if (effect->until.card == old) changed->until.card = (int32_t)now;
    if (effect->kind == MODIFIER) changed->modifier.card = now;
    else changed->loan.card = now;
    return changed;
}

// A copy enters with what it was made with.
static void hand_on_effects(State *S, Value copy, Value now) {
    Draft *lasting = draft(S->effects.lasting->length);
    EACH(Effect, effect, S->effects.lasting)
        add(lasting, V(tied_to(effect, copy) ? retied(effect, copy, now) : effect));
    S->effects.lasting = lasting;
}

Bits strip(State *S, Value card, Value origin, bool wholly) {
    forget_on_leaving(S, card, origin);
    ref(S, card)->unmodified = NULL;
    if (!S->effects.lasting->length) return 0;
    return take_effects(S, EFFECTS_WHERE(tied_to(effect, card) && (wholly || !effect->until.follows)))->length
               ? ABILITIES
               : 0;
}

static Bits stop_listening(State *S, Value card, Place left, Place entered) {
    if (S->resolution.departures && left->in_play && !entered->in_play) {
        S->resolution.departed = appended(S->resolution.departed, card);
        return 0;
    }
    List skills = standing_skills(S, card);
    return skills->length ? relisten(S, card, skills, EMPTY) : 0;
}

// Face down, attached, or as it is.
static Bits arrive_so(State *S, Value card, Face was, Value how, Value host) {
    if (how & AS_IT_IS) ref(S, card)->face = was;
    if (host) {
        Value *face = copied_face(face_of(S, card));
        face[HOST] = host;
        ref(S, card)->face = face;
    }
    if (how & FACE_DOWN) ref(S, card)->face_down = S->cards.any_face_down = true;
    return how & AS_IT_IS ? EVERYTHING : 0;
}

// Makes the card a new object in another zone. Gives what changed.
Bits put(State *S, Value card, Value zone, Value how, Value host, Growing *loosened) {
    Value origin = where(S, card);
    if (origin < 0) return 0;
    Place left = place_at(origin), entered = place_at(zone);
    Value taker = host ? controller(S, host) : entered->player;
    Bits changed = left->bit | entered->bit | MOVES;
    bool heeded = S->hearing->listened_in->at[origin] || S->hearing->listened_in->at[zone];
    if (heeded) changed |= stop_listening(S, card, left, entered);
    if (how & AS_IT_IS) hand_on_effects(S, card, S->cards.count);
    if (ref(S, card)->unmodified || S->effects.lasting->length || S->knowledge.shown->length)
        changed |= strip(S, card, origin, false);

    Face face = face_of(S, card);
    Value owner = face[OWNER];
    if (taker != NOTHING && (owner == NOTHING || game->cards_change_hands)) owner = taker;
    Value now = add_ref(S, fresh_face(front_of(face), owner), zone, ref(S, card)->slot);
    ref(S, card)->heir = (int32_t)now;
    ref(S, card)->where = (int32_t)~origin;
    List *zones = S->cards.zones;
    zones[origin] = removed(zones[origin], index_of(card, zones[origin]));
    zones[zone] = inserted(zones[zone], entered->ordered && !(how & BOTTOM) ? 0 : zones[zone]->length, now);
    if (now > FEW_CARDS) work(S, 20 + (zones[origin]->length + zones[zone]->length) / 8);

    if (how || host) changed |= arrive_so(S, now, face, how, host);
    if (S->knowledge.trail) note_change(S, card, origin, face[NAME], now);
    if (heeded) {
        List skills = standing_skills(S, now);
        if (skills->length) changed |= relisten(S, now, EMPTY, skills);
        if (zones[ATTACHED]->length) changed |= loosen(S, card, zone, loosened);
    }
    if (how & AS_IT_IS) restat(S, now);
    S->changed |= changed;
    return changed;
}

static Value home_of_loose(const State *S, Value card, Value hosts_zone) {
    Zone zone = game->loose_attachments ?: place_at(hosts_zone)->zone;
    if (zone->index == ATTACHED) return OUTSIDE;
    Value owner = face_of(S, card)[OWNER];
    return zone->shared ? zone->index : zone->index + (owner == NOTHING ? S->turn.active : owner);
}

Bits loosen(State *S, Value host, Value hosts_zone, Growing *loosened) {
    Bits changed = 0;
    EACH(Value, card, do_attachments(S, host)) {
        Value home = home_of_loose(S, card, hosts_zone);
        if (loosened) push(loosened, V(LIST(card, ATTACHED, home, 0, 0)));
        changed |= put(S, card, home, 0, 0, loosened);
    }
    return changed;
}
