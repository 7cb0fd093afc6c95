// Whether an event is forbidden.
#include "runtime.h"

// An argument of NOTHING is left open, and matches no prohibition that asks about it.
static bool matches(State *S, List filters, List args) {
    EACH(Value, each, filters) {
        List filter = as_list(each);
        Value arg = args->at[filter->at[0]], test = filter->at[1], value = filter->at[2];
        if (test == IS_AMONG) work(S, as_list(value)->length);
        if (arg == NOTHING) return false;
        if (!(test == IS         ? same(arg, value)
              : test == IS_AMONG ? index_of(arg, as_list(value)) >= 0
                                 : where(S, arg) == value))
            return false;
    }
    return true;
}

static bool banned_by(State *S, List effects, Event event, List args) {
    work(S, 8 * effects->length);
    EACH(Effect, effect, effects) {
        if (effect->kind == BAN && effect->ban.event == event && matches(S, effect->ban.filters, args)) return true;
    }
    return false;
}

bool do_forbidden(State *S, Event event, List args) {
    if (S->effects.aura_bans->length || S->effects.banned & hook_bit(event->index)) {
        if (banned_by(S, S->effects.aura_bans, event, args) || banned_by(S, S->effects.lasting, event, args))
            return true;
    }
    EACH(Listener, each, gather(S, event->forbid, event, args)) {
        work(S, CALL);
        // What a face-down card forbade would give it away.
        if ((!ref(S, each->card)->face_down || each->skill->lying) &&
            call_skill(S, each->skill->routine, each, args, args))
            return true;
    }
    return false;
}

static List running_out(const State *S) {
    return EFFECTS_WHERE(effect->until.hook != NEVER && effect->until.hook != GAME_ENDS && effect->kind != DELAYED);
}

bool do_forbidden_for_good(State *S, Event event, List args) {
    List ending = running_out(S);
    if (!ending->length) return do_forbidden(S, event, args);
    Arena mark = *arena;
    State *afterwards = copy_of(S);
    end_effects(afterwards, ending);
    bool barred = do_forbidden(afterwards, event, args);
    work(S, 200 + S->cards.count / 2 + S->budget - afterwards->budget);
    release(mark);
    return barred;
}

bool possible(State *S, Event event, List args) {
    return all_present(S, args, event->cards) && !(S->heard[event->index] & FORBID && do_forbidden(S, event, args));
}
