// The life of an event: `instead of` skills, `before` skills, its body, and then its aftermath.
#include "runtime.h"

RESUMABLE(started, Event, List, Value)
RESUMABLE(after_replacement, Event, List, Value, List, List, List)
RESUMABLE(begin_body, Event, List, Value)
RESUMABLE(body_is_done, Event, List, List, Occurrence)
RESUMABLE(unheard_body_is_done)
RESUMABLE(run_bodies, List, Value, List, List, List)
RESUMABLE(together_is_done)

// The cards that must outlast the `before` skills. A player who has acted goes through with what is left.
static bool has_its_cards(const State *S, Event event, List args) {
    if (event->is_action && event->cards->length) return is_present(S, args->at[event->cards->at[0]]);
    return all_present(S, args, event->cards);
}

bool body_is_done(State *S, Event event, List args, List witnesses, Occurrence begun) {
    if (begun) remember_outcome(S, begun);
    return happened(S, event, args, witnesses);
}

static bool run_body(State *S, Event event, List args, Value source) {
    List witnesses = S->effects.listeners;
    S->source = source;
    Occurrence begun = S->heard[event->index] & RECALLED ? remember(S, event, args) : NULL;
    if (event->body && call(S, event->body, of_list(args), 0, 0, 0))
        return LATER(body_is_done, event, args, witnesses, begun);
    return body_is_done(S, event, args, witnesses, begun);
}

bool begin_body(State *S, Event event, List args, Value source) {
    if (S->resolution.queue) {
        Job job = NEW(Job, event, args, source, S->resolution.running, S->resolution.replacing);
        S->resolution.queue = appended(S->resolution.queue, V(job));
        work(S, S->resolution.queue->length / 8);
        leave(S, event);
        return false;
    }
    return has_its_cards(S, event, args) ? run_body(S, event, args, source) : tidy_up(S, event, args);
}

static bool run_before(State *S, Event event, List args, Value source) {
    List listeners = S->heard[event->index] & BEFORE ? gather(S, event->before, event, args) : EMPTY;
    if (listeners->length && run_skills(S, listeners, args, args)) return LATER(begin_body, event, args, source);
    return begin_body(S, event, args, source);
}

static bool replace(State *S, Event event, List args, Value source, List listeners, List declined) {
    List outer = S->resolution.replacing;
    work(S, (CALL + outer->length) * listeners->length);
    INDEXES(index, listeners) {
        Listener each = AS(Listener, listeners->at[index]);
        bool gone = each->card &&
                    ((where(S, each->card) < 0 && !among(each->card, S->resolution.departed)) || is_out(S, each->you));
        if (gone || listener_among(each, outer)) continue;
        S->resolution.replacing = appended(joined(outer, declined), V(each));
        S->resolution.replaced = false;
        if (call_skill(S, each->skill->routine, each, args, args)) {
            return LATER(after_replacement, event, args, source, after(listeners, index - 1), outer, declined);
        }
        S->resolution.replacing = outer;
        if (S->resolution.replaced) return tidy_up(S, event, args);
    }
    return run_before(S, event, args, source);
}

// The first of the listeners has just run.
bool after_replacement(State *S, Event event, List args, Value source, List listeners, List outer, List declined) {
    S->resolution.replacing = outer;
    if (S->resolution.replaced) return tidy_up(S, event, args);
    // A skill that comes before the others is not offered again for what they make of the event.
    Value early = AS(Listener, listeners->at[0])->skill->early;
    List passed_over = slice(listeners, 0, early < 0 ? listeners->length - 1 : early);
    return replace(S, event, args, source, after(listeners, 0), joined(declined, passed_over));
}

bool started(State *S, Event event, List args, Value source) {
    List listeners = S->heard[event->index] & INSTEAD ? gather(S, event->instead, event, args) : EMPTY;
    return listeners->length ? replace(S, event, args, source, listeners, EMPTY) : run_before(S, event, args, source);
}

bool raise_event(State *S, Event event, List args) {
    // The driver goes on from here now and then, so that a long chain never fills the stack.
    if (--S->resolution.steps_left < 0) return LATER(raise_event, event, args);
    if (!all_present(S, args, event->cards)) return false;
    Value flags = S->heard[event->index], source = S->source;
    if (flags & FORBID) {
        S->resolution.attempted_by = source;
        bool barred = do_forbidden(S, event, args);
        S->resolution.attempted_by = 0;
        if (barred) return false;
    }
    if (flags & TRACKED) {
        S->resolution.running = appended(S->resolution.running, V(NEW(Running, event, args, source)));
        work(S, S->resolution.running->length);
        if (is_awaited(S, event->starts) && start_of(S, event->starts)) return LATER(started, event, args, source);
    }
    if (flags & (TRACKED | INSTEAD | BEFORE) || S->resolution.queue) return started(S, event, args, source);
    return run_body(S, event, args, source);
}

bool unheard_body_is_done(State *S) { return check_state(S); }

bool raise_offered(State *S, Event event, List args) {
    if (S->heard[event->index]) return raise_event(S, event, args);
    if (event->body && call(S, event->body, of_list(args), 0, 0, 0)) return !S->checked || LATER(unheard_body_is_done);
    return check_state(S);
}

bool raise_written(State *S, Event event, List args) {
    EACH(Value, index, event->cards)
        if (where(S, args->at[index]) < 0) return raise_event(S, event, args);
    return raise_offered(S, event, args);
}

bool open_together(State *S) {
    if (S->resolution.queue) return false;
    S->resolution.queue = EMPTY;
    S->heard = S->hearing->queueing->at;
    S->resolution.checks_wait++;
    S->resolution.ending_waits++;
    return true;
}

bool close_together(State *S, bool opened) {
    if (!opened) return false;
    List queue = WHERE(Job, job, S->resolution.queue ?: EMPTY, has_its_cards(S, job->event, job->args)),
         witnesses = NULL;
    S->resolution.queue = NULL;
    S->heard = S->hearing->events->at;
    if (!S->resolution.deferred) {
        S->resolution.deferred = EMPTY;
        witnesses = S->effects.listeners;
    }
    return run_bodies(S, queue, 0, witnesses, S->resolution.running, S->resolution.replacing);
}

// Only the outermost `together:` has witnesses, and runs what follows.
bool run_bodies(State *S, List queue, Value index, List witnesses, List running, List replacing) {
    while (index < queue->length) {
        Job job = AS(Job, queue->at[index++]);
        S->resolution.running = job->running;
        S->resolution.replacing = job->replacing;
        // A card cannot make the same move twice.
        if (all_present(S, job->args, job->event->follows) && run_body(S, job->event, job->args, job->source)) {
            return LATER(run_bodies, queue, index, witnesses, running, replacing);
        }
    }
    S->resolution.running = running;
    S->resolution.replacing = replacing;
    S->resolution.ending_waits--;
    if (!witnesses) {
        S->resolution.checks_wait--;
        return false;
    }
    List deferred = S->resolution.deferred;
    S->resolution.deferred = NULL;
    thaw_auras(S, 0);
    if (conclude(S)) return true;
    return deferred->length && all_happened(S, deferred, witnesses) ? LATER(together_is_done) : together_is_done(S);
}

bool together_is_done(State *S) {
    S->resolution.checks_wait--;
    return check_state(S);
}
