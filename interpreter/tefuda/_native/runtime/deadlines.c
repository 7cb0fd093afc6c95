// When lasting effects end, and how often limited skills have been used.
#include "runtime.h"

static Value running_depth(State *S, Event event) {
    List running = S->resolution.running;
    Value depth = running->length;
    work(S, 2 * depth);
    while (depth && AS(Running, running->at[depth - 1])->event != event) depth--;
    return depth;
}

Running innermost(State *S, Event event) {
    Value depth = running_depth(S, event);
    return depth ? AS(Running, S->resolution.running->at[depth - 1]) : NULL;
}

Deadline deadline(State *S, Boundary boundary, Value you) {
    if (!boundary) return NO_DEADLINE;
    Deadline until = {
        .hook = (int32_t)boundary->hook, .player = -1, .after_turn = -1, .follows = (int32_t)boundary->follows};
    if (boundary->card != NOTHING) {
        until.card = (int32_t)boundary->card;
        return until;
    }
    if (boundary->whose) {
        until.whose = (int32_t)boundary->whose;
        until.player = (int32_t)larger(you, -1);
    }
    if (boundary->next && (!boundary->phase || S->turn.phase == boundary->phase))
        until.after_turn = (int32_t)S->turn.number;
    if (boundary->event && boundary->hook == boundary->event->ends)
        until.depth = (int32_t)running_depth(S, boundary->event);
    return until;
}

bool is_due(const State *S, const Deadline *until, Value hook) {
    return until->hook == hook && S->turn.number > until->after_turn &&
           (!until->whose || (S->turn.active == until->player) == (until->whose == YOUR_TURN)) &&
           (!until->depth || until->depth >= S->resolution.running->length);
}

// Gives its index among those used, or their number if it is not among them.
static Value find_use(State *S, Limit limit, Value card, Value you, struct Use *use) {
    *use = (struct Use){deadline(S, limit->period, you), limit->key, you,
                        limit->per_name ? ~face_of(S, card)[NAME] : card, 0};
    INDEXES(index, S->effects.limits_used) {
        Use known = AS(Use, S->effects.limits_used->at[index]);
        if (known->key == use->key && known->whose == use->whose && known->you == you &&
            !memcmp(&known->period, &use->period, sizeof(Deadline))) {
            use->times = known->times;
            return index;
        }
    }
    return S->effects.limits_used->length;
}

bool do_allowed(State *S, Limit limit, Value card, Value you) {
    struct Use use = {.times = 0};
    if (S->effects.limits_used->length) work(S, find_use(S, limit, card, you, &use));
    return use.times < limit->times;
}

void do_spend(State *S, Limit limit, Value card, Value you) {
    if (limit->period->event && !running_depth(S, limit->period->event)) return;
    struct Use *use = ARRAY(struct Use, 1);
    List used = S->effects.limits_used;
    Value index = find_use(S, limit, card, you, use);
    use->times++;
    S->effects.limits_used = index < used->length ? replaced(used, index, V(use)) : appended(used, V(use));
    work(S, used->length);
}
