// The index of skills by the moment that they wait for.
#include "runtime.h"

// Lower goes first. Its three parts are those of `rank_at` in `listeners.py`.
Value rank_at(const State *S, Listener listener, Value active, bool replacing) {
    Skill skill = listener->skill;
    Value card = listener->card, you = listener->you;
    if (skill->hook == WHILE) return card << 32 | skill->order << 8 | larger(you, 0);
    Value distance = you == NOTHING ? S->seats : you >= active ? you - active : you - active + S->seats;
    Value group = (card ? distance : replacing ? S->seats + 1 : -1) + (1 - skill->early) * (S->seats + 3) + 1;
    return group << 50 | (card ? (card | skill->lasting << 25) << 24 | skill->order : skill->order << 24 | distance);
}

static List in_order(State *S, List listeners) {
    work(S, 16 * listeners->length);
    Draft *ranks = draft(listeners->length);
    EACH(Listener, each, listeners) add(ranks, rank_at(S, each, S->turn.active, each->skill->replaces));
    return sorted_by(listeners, ranks, false);
}

static List in_its_place(const State *S, List listeners, Listener listener, Value active) {
    bool replacing = listener->skill->replaces;
    Value rank = rank_at(S, listener, active, replacing), index = listeners->length;
    while (index && rank < rank_at(S, AS(Listener, listeners->at[index - 1]), active, replacing)) index--;
    return inserted(listeners, index, V(listener));
}

static List with_listener(State *S, List present, Listener listener) {
    Skill skill = listener->skill;
    if (present) work(S, present->length * (40 + AS(List, last_of(present))->length / 2));
    if (skill->hook == WHILE) return LIST(V(in_its_place(S, present ? AS(List, present->at[0]) : EMPTY, listener, 0)));
    Draft *by_seat = draft(S->seats + 1);
    List all = appended(present ? AS(List, last_of(present)) : EMPTY, V(listener));
    SEATS(seat) {
        bool never = skill->whose == (listener->you == seat ? THEIR_TURN : YOUR_TURN);
        add(by_seat, !present ? V(all)
                     : never  ? present->at[seat]
                              : V(in_its_place(S, AS(List, present->at[seat]), listener, seat)));
    }
    add(by_seat, V(all));
    return by_seat;
}

static Draft *fresh_index(State *S) {
    Draft *index = list_of(S->effects.listeners->length, S->effects.listeners->at);
    S->effects.listeners = index;
    return index;
}

void register_skills(State *S, Value card, Value you, List skills) {
    Draft *index = fresh_index(S);
    EACH(Skill, skill, skills) {
        index->at[skill->hook] = V(with_listener(S, indexed(index, skill->hook), NEW(Listener, card, you, skill)));
    }
}

static void unregister_at(State *S, Draft *index, Value hook, List cards) {
    List present = indexed(index, hook);
    if (!present) return;
    work(S, 2 * present->length * AS(List, last_of(present))->length);
    Draft *left = draft(present->length);
    EACH(List, listeners, present) add(left, V(WHERE(Listener, each, listeners, !among(each->card, cards))));
    index->at[hook] = AS(List, last_of(left))->length ? V(left) : 0;
}

void unregister(State *S, List skills, List cards) {
    Draft *index = fresh_index(S);
    if (skills) {
        EACH(Skill, skill, skills) unregister_at(S, index, skill->hook, cards);
    } else {
        INDEXES(hook, index) unregister_at(S, index, hook, cards);
    }
}

List standing_skills(const State *S, Value card) {
    List *by_zone = ref(S, card)->face_down ? skills_on(S, card)->face_down : skills_on(S, card)->standing;
    if (!by_zone || (S->result.out && is_out(S, controller(S, card)))) return EMPTY;
    if (RARELY(where(S, card) < 0)) leave_to_python();
    return by_zone[place_at(where(S, card))->zone->number];
}

Bits relisten(State *S, Value card, List before, List now) {
    if (before->length) unregister(S, before, LIST(card));
    if (now->length) register_skills(S, card, controller(S, card), now);
    Bits continuous = 0;
    EACH(Skill, skill, joined(before, now)) {
        if (skill->hook == WHILE) continuous = RELISTENED;
        if (skill->hook == WHENEVER) S->changed |= S->checked;
    }
    return continuous;
}

static List with_those_of(State *S, List found, Value hook, Value index, Value card) {
    if (in_pool(S, card) || is_out(S, controller(S, card))) return found;
    Draft *own = draft(skills_on(S, card)->own->length);
    EACH(Skill, skill, skills_on(S, card)->own) {
        if (skill->hook == hook && skill->about == index) add(own, V(NEW(Listener, card, controller(S, card), skill)));
    }
    return !own->length ? found : found->length ? in_order(S, joined(found, own)) : own;
}

static inline __attribute__((always_inline)) List with_own(State *S, List found, Value hook, Event event, List args) {
    EACH(Value, index, event->cards) {
        Value card = args->at[index];
        if (RARELY(skills_on(S, card)->own_hooks & hook_bit(hook))) found = with_those_of(S, found, hook, index, card);
    }
    return found;
}

List own_listeners(State *S, Value hook, Event event, List args) { return with_own(S, EMPTY, hook, event, args); }

List gather_openly(State *S, Value hook, Event event, List args) {
    return event ? with_own(S, listening(S, hook), hook, event, args) : listening(S, hook);
}

bool is_discreet(const State *S, Listener listener) {
    return listener->skill->first_questions->length && listener->you != NOTHING && is_hidden(S, listener->card);
}

// In place of hidden cards' optional skills, a window for whoever might have one.
static List discreetly(State *S, Window window, List args, List found) {
    Seats hiding = window->standing ? EVERYONE : 0;
    bool any_hidden = window->standing;
    EACH(Value, index, window->about) {
        if (is_hidden(S, args->at[index])) {
            any_hidden = true;
            hiding |= seat_bit(controller(S, args->at[index]));
        }
    }
    if (!any_hidden) return found;
    Draft *listeners = draft(found->length + S->seats);
    EACH(Listener, each, found)
        if (!is_discreet(S, each)) add(listeners, V(each));
    SEATS(step) {
        Value seat = (S->turn.active + step) % S->seats;
        if (hiding & seat_bit(seat)) add(listeners, V(NEW(Listener, 0, seat, window->skill)));
    }
    return listeners;
}

List gather(State *S, Value hook, Event event, List args) {
    List found = gather_openly(S, hook, event, args);
    return window_at(S, hook) ? discreetly(S, window_at(S, hook), args, found) : found;
}

static bool listens_as_its_new_self(const State *S, Listener gone, List found) {
    EACH(Listener, each, found) {
        if (each->skill == gone->skill && ref(S, each->card)->slot == ref(S, gone->card)->slot) return true;
    }
    return false;
}

List gather_after(State *S, Event event, List seen, List witnesses) {
    List found = gather(S, event->after, event, seen), earlier = indexed(witnesses, event->after);
    if (!earlier || earlier == indexed(S->effects.listeners, event->after)) return found;
    List gone = WHERE(Listener, each, AS(List, last_of(earlier)), each->card && where(S, each->card) < 0);
    if (!gone->length) return found;
    return in_order(S, joined(found, WHERE(Listener, each, gone, !listens_as_its_new_self(S, each, found))));
}

bool listener_among(Listener listener, List listeners) {
    EACH(Listener, each, listeners)
        if (same_listener(each, listener)) return true;
    return false;
}
