// What follows an event's body: `after` skills, its `then`, and the check of `whenever`.
#include "runtime.h"

RESUMABLE(close_event, Event)
RESUMABLE(closed)
RESUMABLE(react_in_turn, List, Value)
RESUMABLE(tidy_all, List, List, List)
RESUMABLE(do_trigger, Event, List, List, Value)
RESUMABLE(see_off_the_departed)
RESUMABLE(checked)

static bool took_out_of_play(const State *S, Event event, List args) {
    EACH(Value, card, S->resolution.departed)
        EACH(Value, index, event->cards)
            if (args->at[index] == card) return true;
    return false;
}

static void put_off(State *S, Job job) {
    List *jobs = S->resolution.deferred ? &S->resolution.deferred : &S->resolution.departures;
    *jobs = appended(*jobs ?: EMPTY, V(job));
    work(S, (*jobs)->length / 4);
}

static List with_heirs(const State *S, Event event, List args) {
    EACH(Value, index, event->follows)
        if (ref(S, args->at[index])->heir) args = replaced(args, index, ref(S, args->at[index])->heir);
    return args;
}

Value do_last_seen(State *S, Value card, Value before) {
    if (card == before || !place_at(last_zone(S, before))->in_play) return card;
    return place_at(last_zone(S, card))->in_play ? card : before;
}

static List hearing_of(State *S, Event event, List args, List before, List witnesses) {
    List seen = args;
    EACH(Value, index, event->follows) {
        if (do_last_seen(S, args->at[index], before->at[index]) != args->at[index])
            seen = replaced(seen, index, before->at[index]);
    }
    return gather_after(S, event, seen, witnesses);
}

bool happened(State *S, Event event, List before, List witnesses) {
    Value flags = S->heard[event->index];
    if (S->resolution.deferred || took_out_of_play(S, event, before)) {
        if (flags & (AFTER | TRACKED) || event->then)
            put_off(S, NEW(Job, event, before, 0, S->resolution.running, S->resolution.replacing));
        leave(S, event);
        return false;
    }
    List args = with_heirs(S, event, before);
    if (flags & AFTER) {
        List listeners = hearing_of(S, event, args, before, witnesses);
        if (listeners->length && run_skills(S, listeners, args, before)) return LATER(tidy_up, event, args);
    }
    return tidy_up(S, event, args);
}

bool tidy_up(State *S, Event event, List args) {
    return event->then && call(S, event->then, of_list(args), 0, 0, 0) ? LATER(close_event, event)
                                                                       : close_event(S, event);
}

static void end_innermost(State *S) {
    S->resolution.running = slice(S->resolution.running, 0, S->resolution.running->length - 1);
}

bool close_event(State *S, Event event) {
    if (!(S->heard[event->index] & TRACKED)) return check_state(S);
    return is_awaited(S, event->ends) && end_of(S, event->ends) ? LATER(closed) : closed(S);
}

bool closed(State *S) {
    end_innermost(S);
    return check_state(S);
}

void leave(State *S, Event event) {
    if (S->heard[event->index] & TRACKED) end_innermost(S);
}

void thaw_auras(State *S, Bits also) {
    Bits outdated = S->effects.outdated | also;
    S->effects.outdated = 0;
    if (outdated) refresh(S, outdated);
}

bool all_happened(State *S, List jobs, List witnesses) {
    List running = S->resolution.running, replacing = S->resolution.replacing;
    Growing reactions = GROWING, ranks = GROWING;
    Draft *ending = draft(jobs->length);
    EACH(Job, job, jobs) {
        if (took_out_of_play(S, job->event, job->args)) {
            put_off(S, job);
            continue;
        }
        List args = with_heirs(S, job->event, job->args);
        add(ending, V(NEW(Job, job->event, args, 0, job->running, job->replacing)));
        EACH(Listener, each,
             S->heard[job->event->index] & AFTER ? hearing_of(S, job->event, args, job->args, witnesses) : EMPTY) {
            push(&reactions, V(NEW(Reaction, each, args, job->args, job->running, job->replacing)));
            push(&ranks, rank_at(S, each, S->turn.active, false));
            work(S, CALL);
        }
    }
    List ordered = sorted_by(reactions.items, ranks.items, false);
    if (game->players_order_triggers ? as_players_wish(S, ordered) : react_in_turn(S, ordered, 0)) {
        return LATER(tidy_all, ending, running, replacing);
    }
    return tidy_all(S, ending, running, replacing);
}

bool react_in_turn(State *S, List reactions, Value index) {
    while (index < reactions->length) {
        if (react(S, AS(Reaction, reactions->at[index++]))) return LATER(react_in_turn, reactions, index);
    }
    return false;
}

bool tidy_all(State *S, List ending, List running, List replacing) {
    INDEXES(index, ending) {
        Job job = AS(Job, ending->at[index]);
        S->resolution.running = job->running;
        S->resolution.replacing = job->replacing;
        if (tidy_up(S, job->event, job->args)) return LATER(tidy_all, after(ending, index), running, replacing);
    }
    S->resolution.running = running;
    S->resolution.replacing = replacing;
    return false;
}

bool do_trigger(State *S, Event event, List args, List before, Value hook) {
    if (--S->resolution.steps_left < 0) return LATER(do_trigger, event, args, before, hook);
    return run_skills(S, own_listeners(S, hook, event, before), args, before);
}

// Finds every `whenever` that holds, and settles them all before the game can end.
bool settle_checks(State *S) {
    if (S->resolution.checks_wait) return false;
    S->changed = 0;
    List found = EMPTY;
    EACH(Listener, each, window_at(S, WHENEVER) ? gather(S, WHENEVER, NULL, EMPTY) : listening(S, WHENEVER)) {
        work(S, CALL);
        if (call_skill(S, each->skill->condition, each, EMPTY, EMPTY)) found = appended(found, V(each));
    }
    if (!found->length) return false;
    S->resolution.checks_wait++;
    S->resolution.ending_waits++;
    S->resolution.departures = EMPTY;
    if (--S->resolution.steps_left < 0) LATER(run_skills, found, EMPTY, EMPTY);
    else if (!run_skills(S, found, EMPTY, EMPTY)) return see_off_the_departed(S);
    return LATER(see_off_the_departed);
}

bool see_off_the_departed(State *S) {
    List witnesses = S->effects.listeners, jobs = S->resolution.departures, departed = S->resolution.departed;
    S->resolution.departures = NULL;
    S->resolution.departed = EMPTY;
    if (departed->length) {
        unregister(S, NULL, departed);
        thaw_auras(S, RELISTENED);
    }
    return jobs && jobs->length && all_happened(S, jobs, witnesses) ? LATER(checked) : checked(S);
}

bool checked(State *S) {
    S->resolution.checks_wait--;
    S->resolution.ending_waits--;
    if (conclude(S)) return true;
    // If nothing has changed the same conditions hold, and they wait for the next event.
    bool again = S->changed;
    S->changed = EVERYTHING;
    return again && check_state(S);
}
