// Turns and phases: what happens when no effect is in progress.
#include "runtime.h"

RESUMABLE(first_turn)
RESUMABLE(open_play)
RESUMABLE(start_round)
RESUMABLE(start_turn)
RESUMABLE(next_turn)
RESUMABLE(open_phase, Phase, Value)

static Value call_for_active(State *S, Routine routine) { return call(S, routine, S->turn.active, 0, 0, 0); }

bool set_up(State *S) {
    if (listening(S, WHILE)->length) refresh(S, EVERYTHING);
    S->resolution.checks_wait++;
    return game->setup && call(S, game->setup, 0, 0, 0, 0) ? LATER(first_turn) : first_turn(S);
}

bool first_turn(State *S) {
    S->resolution.checks_wait--;
    S->changed = EVERYTHING;
    return is_awaited(S, ROUND_STARTS) && start_of(S, ROUND_STARTS) ? LATER(open_play) : open_play(S);
}

// A phase before play goes round the table as turns do, but is none.
static bool start_go(State *S, Phase phase) {
    Value named = S->counters[game->next_player];
    S->turn.active = named == NOTHING || is_out(S, named) ? do_next(S, S->turn.active) : named;
    S->counters[game->next_player] = do_next(S, S->turn.active);
    S->turn.phase = phase;
    S->turn.stage = OPENING;
    S->turn.first_ref = S->cards.count;
    touch(S, CLOCK);
    return false;
}

bool open_play(State *S) {
    if (!game->before_play->length || S->turn.round_over) return start_turn(S);
    S->turn.active = S->seats - 1;
    return start_go(S, AS(Phase, game->before_play->at[0]));
}

static bool end_round(State *S) {
    return is_awaited(S, ROUND_ENDS) && end_of(S, ROUND_ENDS) ? LATER(start_round) : start_round(S);
}

// By way of the driver, which stops a set-up that starts round after round.
bool start_round(State *S) {
    S->turn.round++;
    S->turn.round_over = false;
    S->turn.goes = 0;
    S->resolution.steps_left--;
    touch(S, CLOCK);
    return LATER(set_up);
}

static bool end_go(State *S, Phase phase) {
    if (S->turn.round_over) return end_round(S);
    S->turn.goes++;
    if (!(phase->until ? call_for_active(S, phase->until) : S->turn.goes >= S->seats - count_of(S->result.out)))
        return start_go(S, phase);
    S->turn.goes = 0;
    List rest = after(game->before_play, index_of(V(phase), game->before_play));
    return rest->length ? start_go(S, AS(Phase, rest->at[0])) : start_turn(S);
}

void do_extra_turn(State *S, List players) {
    seats_among(players);
    S->turn.extra = short_enough(joined(S->turn.extra, players));
    work(S, S->turn.extra->length + S->turn.skips->length);
}

// The name of the phase is the empty word for a whole turn.
static Value skip_of(Value player, Value phase) { return phase << 8 | player; }

void do_skip(State *S, List players, Value phase) {
    EACH(Value, player, players) S->turn.skips = short_enough(appended(S->turn.skips, skip_of(certain(player), phase)));
    work(S, S->turn.extra->length + S->turn.skips->length);
}

static bool uses_a_skip(State *S, Value player, Value phase) {
    work(S, 2 * S->turn.skips->length);
    Value index = index_of(skip_of(player, phase), S->turn.skips);
    if (index >= 0) S->turn.skips = removed(S->turn.skips, index);
    return index >= 0;
}

// Passes over the players who are out, and ends the effects that wait for their turns.
static Value next_to_play(State *S, Value named) {
    Value last = S->turn.active, active = named;
    if (named == NOTHING || is_out(S, named)) active = S->turn.number || named != NOTHING ? do_next(S, last) : 0;
    if (S->result.out && S->turn.number) {
        Seats passed = seat_bit(named);
        for (Value step = 1; step < (active - last + S->seats) % S->seats; step++)
            passed |= seat_bit((last + step) % S->seats);
        passed &= S->result.out;
        end_effects(S, EFFECTS_WHERE(effect->until.whose == YOUR_TURN && effect->until.player >= 0 &&
                                     passed & seat_bit(effect->until.player)));
    }
    return active;
}

// Extra turns come first, and leave the usual order as it is.
static Value whose_turn(State *S) {
    for (Value active;; S->turn.active = active, work(S, 1)) {
        if (S->turn.extra->length) {
            active = S->turn.extra->at[0];
            S->turn.extra = after(S->turn.extra, 0);
        } else {
            active = next_to_play(S, S->counters[game->next_player]);
            S->counters[game->next_player] = do_next(S, active);
        }
        if ((!is_out(S, active) || S->result.out == everyone(S)) && !uses_a_skip(S, active, 0)) return active;
    }
}

static void tick(State *S) {
    if ((S->effects.aura_reads | S->checked) & CLOCK) touch(S, CLOCK);
}

bool start_turn(State *S) {
    if (S->turn.round_over) return end_round(S);
    Value active = whose_turn(S);
    if (!S->turn.number++) S->turn.opener = active;
    S->turn.active = active;
    S->turn.phase = game->first_phase;
    S->turn.stage = OPENING;
    S->turn.first_ref = S->cards.count;
    tick(S);
    return is_awaited(S, TURN_STARTS) && start_of(S, TURN_STARTS);
}

bool next_turn(State *S) { return check_state(S) ? LATER(start_turn) : start_turn(S); }

static bool end_turn(State *S) {
    if (!is_awaited(S, TURN_ENDS)) return start_turn(S);
    return end_of(S, TURN_ENDS) ? LATER(next_turn) : next_turn(S);
}

bool open_phase(State *S, Phase phase, Value active) {
    return phase->at_start && call(S, phase->at_start, active, 0, 0, 0);
}

static bool close_phase(State *S, Phase phase) {
    if (phase->at_end && call_for_active(S, phase->at_end)) return LATER(end_of, phase->ends);
    return is_awaited(S, phase->ends) && end_of(S, phase->ends);
}

// With the cards' own actions, before `end`.
static List phase_moves(State *S, Phase phase) {
    List moves = as_list(call_for_active(S, phase->moves));
    Value from_the_end = moves->length && verb_of(as_list(last_of(moves)))->name == game->end;
    EACH(Listener, each, listening(S, ACTION)) {
        work(S, CALL);
        if (each->you != S->turn.active && each->you != NOTHING) continue;
        EACH(Value, move, as_list(call(S, each->skill->routine, each->card, S->turn.active, 0, 0))) {
            moves = inserted(moves, moves->length - from_the_end, move);
        }
    }
    if (!moves->length) fault();
    return moves;
}

// Goes on until a phase offers its actions or an effect is suspended.
bool advance(State *S) {
    while (true) {
        if (check_state(S)) return true;
        Phase phase = S->turn.phase;
        if (S->turn.stage == OFFERING) {
            if (!S->turn.ending && phase->moves && !is_out(S, S->turn.active)) {
                S->resolution.player = S->turn.active;
                S->resolution.asked = NULL;
                if (game->control != NOTHING) hand_to_controller(S);
                S->resolution.moves = phase_moves(S, phase);
                return true;
            }
            S->turn.stage = CLOSING;
            if (phase->at_end || is_awaited(S, phase->ends)) {
                if (close_phase(S, phase)) return true;
                continue;
            }
        }
        if (S->turn.stage == CLOSING) {
            if (phase->following && !S->turn.round_over) {
                S->turn.phase = phase->following;
                S->turn.stage = OPENING;
                tick(S);
            } else if (phase->before_play ? end_go(S, phase) : end_turn(S)) {
                return true;
            }
            if (check_state(S)) return true;
            phase = S->turn.phase;
        }
        if (--S->resolution.steps_left < 0) return true;
        if ((phase->condition && !call_for_active(S, phase->condition)) ||
            (S->turn.skips->length && uses_a_skip(S, S->turn.active, phase->name))) {
            S->turn.stage = CLOSING;
            continue;
        }
        S->turn.stage = OFFERING;
        S->turn.ending = S->turn.round_over;
        if (is_awaited(S, phase->starts) && start_of(S, phase->starts)) return LATER(open_phase, phase, S->turn.active);
        if (open_phase(S, phase, S->turn.active)) return true;
    }
}
