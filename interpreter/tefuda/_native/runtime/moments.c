// Runs the skills that wait for a moment, and ends the effects that last until one.
#include "runtime.h"

RESUMABLE(run_delayed, List)
RESUMABLE(expire, Value)

bool run_skills(State *S, List listeners, List args, List before) {
    if (game->players_order_triggers && listeners->length > 1 &&
        AS(Listener, listeners->at[0])->skill->hook != WHENEVER) {
        Draft *reactions = draft(listeners->length);
        EACH(Listener, each, listeners)
            add(reactions, V(NEW(Reaction, each, args, before, S->resolution.running, S->resolution.replacing)));
        return as_players_wish(S, reactions);
    }
    INDEXES(index, listeners) {
        Listener each = AS(Listener, listeners->at[index]);
        work(S, CALL);
        if ((each->card && is_out(S, each->you)) || !call_skill(S, each->skill->routine, each, args, before)) continue;
        work(S, (listeners->length - index) / 8);
        return index + 1 == listeners->length || LATER(run_skills, after(listeners, index), args, before);
    }
    return false;
}

bool react(State *S, Reaction reaction) {
    S->resolution.running = reaction->running;
    S->resolution.replacing = reaction->replacing;
    return run_skills(S, LIST(V(reaction->listener)), reaction->args, reaction->before);
}

bool run_delayed(State *S, List waiting) {
    INDEXES(index, waiting) {
        Effect each = AS(Effect, waiting->at[index]);
        if (call(S, each->delayed.delay->routine, of_list(each->delayed.values), each->delayed.source, 0, 0)) {
            return LATER(run_delayed, after(waiting, index));
        }
    }
    return false;
}

static List due_at(State *S, Value hook, bool delayed) {
    work(S, 2 * S->effects.lasting->length);
    EACH(Effect, each, S->effects.lasting) {  // a quick look, since most moments end nothing
        if (each->until.hook == hook)
            return EFFECTS_WHERE((effect->kind == DELAYED) == delayed && is_due(S, &effect->until, hook));
    }
    return EMPTY;
}

static bool fire(State *S, Value hook) {
    List waiting = due_at(S, hook, true);
    if (waiting->length) take_effects(S, waiting);
    if ((indexed(S->effects.listeners, hook) || window_at(S, hook)) &&
        run_skills(S, gather(S, hook, NULL, EMPTY), EMPTY, EMPTY)) {
        return LATER(run_delayed, waiting);
    }
    return run_delayed(S, waiting);
}

bool expire(State *S, Value hook) {
    work(S, 2 * S->effects.limits_used->length);
    EACH(Use, each, S->effects.limits_used) {
        if (each->period.hook != hook) continue;
        S->effects.limits_used = WHERE(Use, use, S->effects.limits_used, !is_due(S, &use->period, hook));
        break;
    }
    List ending = due_at(S, hook, false);
    if (ending->length) end_effects(S, ending);
    return false;
}

bool start_of(State *S, Value hook) { return expire(S, hook) || fire(S, hook); }

bool end_of(State *S, Value hook) { return fire(S, hook) ? LATER(expire, hook) : expire(S, hook); }
