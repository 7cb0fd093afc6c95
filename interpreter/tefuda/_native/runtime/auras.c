// Runs `while` skills. A list of auras has a listener and what it gave by turns.
#include "runtime.h"

enum { MOST_ROUNDS = 20 };

static const struct Aura no_aura = {0, EMPTY, EMPTY};

#define AURAS(index, auras) for (Value index = 0; index < (auras)->length; index += 2)
static Listener listener_at(List auras, Value index) { return AS(Listener, auras->at[index]); }
static Aura aura_at(List auras, Value index) { return AS(Aura, auras->at[index + 1]); }

void do_add_aura(State *S, List cards, Value change, Field field, Value value) {
    List changes = changes_for(change, field, value);
    EACH(Value, card, cards)
        EACH(Modifier, each, changes) {
            push(&S->effects.making->modifiers, V(NEW(Modifier, card, each->change, each->value, each->field)));
        }
}

void do_forbid_meanwhile(State *S, Event event, List filters) {
    push(&S->effects.making->bans, V(NEW(Effect, BAN, NO_DEADLINE, .ban = {event, filters})));
}

// It is looked for from `near` on, since lists of auras are mostly in one order.
static Aura aura_of(List auras, Listener listener, Value near) {
    AURAS(step, auras) {
        Value index = near + step < auras->length ? near + step : (near + step) % auras->length;
        if (same_listener(listener_at(auras, index), listener)) return aura_at(auras, index);
    }
    return NULL;
}

static bool same_modifier(Modifier one, Modifier other) {
    return one->card == other->card && one->change == other->change && one->field == other->field &&
           same(one->value, other->value);
}

static bool same_aura(Aura one, Aura other) {
    if (one->reads != other->reads || one->modifiers->length != other->modifiers->length ||
        one->bans->length != other->bans->length) {
        return false;
    }
    INDEXES(index, one->modifiers) {
        if (!same_modifier(AS(Modifier, one->modifiers->at[index]), AS(Modifier, other->modifiers->at[index])))
            return false;
    }
    INDEXES(index, one->bans) {
        Effect ban = AS(Effect, one->bans->at[index]), rival = AS(Effect, other->bans->at[index]);
        if (ban->ban.event != rival->ban.event || !same(of_list(ban->ban.filters), of_list(rival->ban.filters)))
            return false;
    }
    return true;
}

// Gives `old` itself if the result is the same.
static Aura run_aura(State *S, Listener listener, Aura old) {
    struct Making making = {listener->skill->reads, GROWING, GROWING};
    S->effects.making = &making;
    call_skill(S, listener->skill->routine, listener, EMPTY, EMPTY);
    S->effects.making = NULL;
    Draft *cards = draft(making.modifiers.items->length);
    EACH(Modifier, each, making.modifiers.items) add(cards, each->card);
    struct Aura aura = {making.reads, sorted_by(making.modifiers.items, cards, false), making.bans.items};
    return old && same_aura(old, &aura) ? old : COPY(Aura, &aura);
}

// Notes the cards for which they differ.
static void note_differing(Growing *stale, Aura one, Aura other) {
    List was = one->modifiers, now = other->modifiers;
    for (Value here = 0, there = 0; one != other && (here < was->length || there < now->length);) {
        Modifier old = here < was->length ? AS(Modifier, was->at[here]) : NULL;
        Modifier fresh = there < now->length ? AS(Modifier, now->at[there]) : NULL;
        if (old && fresh && same_modifier(old, fresh)) {
            here++;
            there++;
        } else if (old && (!fresh || old->card <= fresh->card)) {
            here++;
            push(stale, old->card);
        } else {
            there++;
            push(stale, fresh->card);
        }
    }
}

static void gather_bans(State *S) {
    List bans = EMPTY;
    AURAS(index, S->effects.auras) bans = joined(bans, aura_at(S->effects.auras, index)->bans);
    S->effects.aura_bans = bans;
    work(S, S->effects.auras->length + bans->length);
}

static void restat_all(State *S, List stale) {
    List cards = sorted_by(stale, stale, false);
    INDEXES(index, cards) {
        if ((!index || cards->at[index - 1] != cards->at[index]) && where(S, cards->at[index]) >= 0)
            restat(S, cards->at[index]);
    }
}

static void put_in_force(State *S, List auras) {
    List old = S->effects.auras;
    Growing stale = GROWING;
    AURAS(index, auras)
        note_differing(&stale, aura_of(old, listener_at(auras, index), index) ?: &no_aura, aura_at(auras, index));
    AURAS(index, old)
        if (!aura_of(auras, listener_at(old, index), index)) note_differing(&stale, aura_at(old, index), &no_aura);
    S->effects.auras = auras;
    gather_bans(S);
    restat_all(S, stale.items);
}

// Puts auras in force one at a time, for skills that look at what others give.
typedef struct {
    State *S;
    Draft *auras;
    List readers;   // their indexes
    Growing stale;  // cards whose faces wait until someone looks
    Bits stale_bits;
    bool settled;
} Layers;

static void catch_up(Layers *layers) {
    restat_all(layers->S, layers->stale.items);
    layers->stale = GROWING;
    layers->stale_bits = 0;
}

static void swap_aura(Layers *layers, Value index, Aura aura) {
    Aura old = aura_at(layers->auras, index);
    if (aura == old) return;
    layers->auras->at[index + 1] = V(aura);
    if (old->bans->length || aura->bans->length) gather_bans(layers->S);
    work(layers->S, CALL * (old->modifiers->length + aura->modifiers->length));
    note_differing(&layers->stale, old, aura);
    layers->stale_bits |= listener_at(layers->auras, index)->skill->writes;
}

// True if some result has changed.
static bool run_round(Layers *layers) {
    bool changed = false;
    EACH(Value, index, layers->readers) {
        Listener listener = listener_at(layers->auras, index);
        Aura old = aura_at(layers->auras, index);
        if (listener->skill->reads & listener->skill->writes) swap_aura(layers, index, &no_aura);
        if (listener->skill->reads & layers->stale_bits) catch_up(layers);
        Aura aura = run_aura(layers->S, listener, old);
        swap_aura(layers, index, aura);
        changed |= aura != old;
    }
    return changed;
}

static void run_further_rounds(void *context) {
    Layers *layers = context;
    bool settled = layers->readers->length == 1;
    for (Value left = smaller(layers->readers->length + 1, MOST_ROUNDS); left && !settled; left--)
        settled = !run_round(layers);
    if (settled) catch_up(layers);
    layers->settled = settled;
}

// Each sees the results of all the others. If they never agree, the first round stands.
static void run_until_settled(State *S, Draft *auras, List readers) {
    Layers layers = {.S = S, .auras = auras, .readers = readers, .stale = GROWING};
    put_in_force(S, auras);
    run_round(&layers);
    List first = list_of(auras->length, auras->at);
    // Python passes over a fault here, at a point that depends on how it spares itself work.
    if (!attempt(run_further_rounds, &layers)) leave_to_python();
    if (layers.settled) return;
    AURAS(index, auras) {
        note_differing(&layers.stale, aura_at(auras, index), aura_at(first, index));
        auras->at[index + 1] = first->at[index + 1];
    }
    gather_bans(S);
    catch_up(&layers);
}

static void settle(State *S, List listeners, Bits changed) {
    List earlier = S->effects.auras;
    Bits written = 0;
    work(S, CALL * listeners->length);
    EACH(Listener, listener, listeners) written |= listener->skill->writes;
    AURAS(index, earlier) written |= listener_at(earlier, index)->skill->writes;
    Draft *auras = draft(2 * listeners->length), *readers = draft(listeners->length);
    bool as_before = true;
    EACH(Listener, listener, listeners) {
        if (auras->length && same_listener(listener, listener_at(auras, auras->length - 2))) leave_to_python();
        Aura old = aura_of(earlier, listener, auras->length), aura = old;
        if (listener->skill->reads & written) {
            add(readers, auras->length);
            aura = &no_aura;
        } else if (!old || old->reads & changed) aura = run_aura(S, listener, old);
        as_before &= aura == old;
        add(auras, V(listener));
        add(auras, V(aura));
    }
    if (readers->length) run_until_settled(S, auras, readers);
    else if (!as_before || auras->length != earlier->length) put_in_force(S, auras);
}

static List silenced_among(State *S, List listeners) {
    work(S, listeners->length * listeners->length / 4);
    return WHERE(Listener, each, listeners, !listener_among(each, listening(S, WHILE)));
}

// Those silenced by a skill that is not silenced itself; or else the newest.
static List first_to_leave(State *S, List listeners, List silenced) {
    if (silenced->length > 1) {
        settle(S, WHERE(Listener, each, listeners, !listener_among(each, silenced)), 0);
        List sure = silenced_among(S, silenced);
        if (sure->length) return sure;
    }
    return slice(silenced, larger(0, silenced->length - 1), silenced->length);
}

static Bits all_that_auras_read(const State *S) {
    Bits reads = 0;
    AURAS(index, S->effects.auras) reads |= aura_at(S->effects.auras, index)->reads;
    return reads;
}

// A `while` can grant a keyword with a `while` of its own, or take another's away. Gives what they read on the way.
static Bits follow_changed_skills(State *S, List listeners) {
    Bits reads = 0;
    for (List tried = listeners;;) {
        List silenced = silenced_among(S, listeners);
        List granted = WHERE(Listener, each, listening(S, WHILE), !listener_among(each, tried));
        if (!silenced->length && !granted->length) return reads;
        reads |= all_that_auras_read(S);
        List leaving = first_to_leave(S, listeners, silenced);
        listeners = joined(WHERE(Listener, each, listeners, !listener_among(each, leaving)), granted);
        tried = joined(tried, granted);
        S->effects.aura_changed_skills = true;
        settle(S, listeners, 0);
    }
}

void refresh(State *S, Bits changed) {
    if (S->resolution.deferred || S->resolution.departed->length) {
        S->effects.outdated |= changed;  // what happens together sees one set of stats
        return;
    }
    List before = S->effects.auras;
    Value source = S->source;
    if (S->effects.aura_changed_skills) {
        put_in_force(S, draft(0));
        S->effects.aura_changed_skills = false;
    }
    List listeners = listening(S, WHILE);
    settle(S, listeners, changed);
    Bits silenced_reads = listening(S, WHILE) == listeners ? 0 : follow_changed_skills(S, listeners);
    S->source = source;
    if (S->effects.auras != before) {
        S->effects.aura_reads = silenced_reads | all_that_auras_read(S);
        S->changed |= S->checked;
    }
}
