// All that generated code calls: the runtime, and the operations that are short enough to stand in line.
#pragma once

#include "runtime.h"

#define UNUSED __attribute__((unused))
#define EXPORTED __attribute__((visibility("default")))
#define OPERATION(Result, name, ...) static inline Result do_##name(UNUSED State *S __VA_OPT__(, ) __VA_ARGS__)

// A routine goes on from a frame when it is called with this as `a`, and with the frame's values as `b`.
#define RESUMING (NOTHING + 1)
bool resume_routine(State *S, const Value *held);

extern unsigned char *reached;  // by site, in a traced build

static inline Value item_at(Value list, Value index) { return as_list(list)->at[index]; }
static inline Value length_of(Value list) { return as_list(list)->length; }
static inline Value start_of_list(Value list) { return V(as_list(list)->at); }
static inline Value end_of_list(Value list) { return V(as_list(list)->at + length_of(list)); }
static inline void add_to(Value list, Value item) { add((Draft *)as_list(list), item); }
static inline Value *counter(State *S, Value index) { return &S->counters[index]; }
static inline Value stat_of(State *S, Value card, Value index) { return face_of(S, card)[index]; }

static inline Value printed(State *S, Value card, Value index) {
    return fresh_face(printing_of(face_of(S, card)), NOTHING)[index];
}

static inline void counter_changed(State *S, Variable variable) {
    S->changed |= variable->bit;
    if (S->effects.aura_reads & variable->bit) refresh(S, variable->bit);
}

static inline void set_stat(State *S, Value card, Field field, Value value) {
    set_field(S, card, field->index, value, field->bit);
}

// Numbers
OPERATION(Value, bounded, Value number) { return within_bounds(number); }
OPERATION(Value, larger, Value one, Value other) { return larger(one, other); }
OPERATION(Value, smaller, Value one, Value other) { return smaller(one, other); }
OPERATION(Value, difference, Value one, Value other) { return held_exactly(larger(one - other, other - one)); }
OPERATION(Value, remainder, Value number, Value divisor) { return number - divisor * quotient(number, divisor); }

// Lists
OPERATION(Value, count, List items) { return items->length; }
OPERATION(List, short, List items) { return short_enough(items); }
OPERATION(List, counted, List items, Value units) {
    work(S, units * items->length);
    return items;
}
OPERATION(List, top, List items, Value count) { return slice(items, 0, count); }
OPERATION(Value, place_of, Value item, List items) { return index_of(item, items) + 1; }
OPERATION(Value, argument, List args, Value index) { return args->at[index]; }
OPERATION(Value, sealed_answer, List answers, Value index) { return answers->at[index]; }
OPERATION(List, sorted, List items, List keys) { return sorted_by(items, keys, false); }
OPERATION(List, sorted_in_order, List items, List keys) { return sorted_by(items, keys, false); }
OPERATION(List, sorted_numbers, List numbers) { return sorted_by(numbers, numbers, false); }
OPERATION(List, ranked, List items, List keys) { return sorted_by(items, keys, true); }
OPERATION(List, ranked_in_order, List items, List keys) { return sorted_by(items, keys, true); }
OPERATION(List, highest_in_order, List items, List keys) { return do_highest(S, items, keys); }
OPERATION(List, lowest_in_order, List items, List keys) { return do_lowest(S, items, keys); }
OPERATION(Value, first, List items, Value blank) { return items->length ? items->at[0] : blank; }
OPERATION(Value, last, List items, Value blank) { return items->length ? last_of(items) : blank; }

OPERATION(Value, item, List items, Value number, Value blank) {
    return number > 0 && number <= items->length ? items->at[number - 1] : blank;
}

OPERATION(List, join, List one, List other) {
    work(S, one->length + other->length);
    return short_enough(joined(one, other));
}

OPERATION(Value, sum, List numbers) {
    Value total = 0;
    EACH(Value, number, numbers) total += number;
    return held_exactly(total);
}

OPERATION(Value, max, List numbers) {
    Value most = do_first(S, numbers, 0);
    EACH(Value, number, numbers) most = larger(most, number);
    return most;
}

OPERATION(Value, min, List numbers) {
    Value least = do_first(S, numbers, 0);
    EACH(Value, number, numbers) least = smaller(least, number);
    return least;
}

// Nothing, targets, keywords and planned events
OPERATION(Value, certain, Value player_or_zone) { return certain(player_or_zone); }
OPERATION(bool, unset, Value value) { return value == NOTHING; }
OPERATION(Value, left_open) { return NOTHING; }
OPERATION(Value, impossible) { fault(); }
OPERATION(bool, is_player, Value target) { return target < 0; }
OPERATION(bool, is_card, Value target) { return target > 0; }
OPERATION(Value, card_as_target, Value card) { return card; }
OPERATION(Value, player_as_target, Value player) { return player == NOTHING ? 0 : ~player; }
OPERATION(Value, as_card, Value target) { return larger(target, 0); }
OPERATION(Value, as_player, Value target) { return target < 0 ? ~target : NOTHING; }
OPERATION(Value, numbered, Value keyword, Value number) {
    return V(LIST(bare(keyword), within_bounds(number))) + NUMBERED_TAG;
}
OPERATION(Value, plan, Event event, List args) { return of_list(LIST(V(event), of_list(args))); }
OPERATION(Value, filter, Value index, Value test, Value value) { return of_list(LIST(index, test, value)); }

OPERATION(bool, is_event, Value planned, Value name) {
    return planned != NOTHING && AS(Event, item_at(planned, 0))->name == name;
}

OPERATION(bool, run, Value planned) {
    return planned != NOTHING && raise_event(S, AS(Event, item_at(planned, 0)), as_list(item_at(planned, 1)));
}

// Cards and zones
OPERATION(List, cards, Value zone) { return S->cards.zones[zone]; }
OPERATION(Value, controller, Value card) { return controller(S, card); }
OPERATION(bool, is_nothing, Value card) { return where(S, card) < 0; }
OPERATION(bool, in_pool, Value card) { return in_pool(S, card); }
OPERATION(bool, in_zone, Value card, Value zone) { return where(S, card) == zone; }
OPERATION(bool, left_zone, Value card, Value zone) { return where(S, card) == ~zone; }
OPERATION(bool, buried, Value card) { return face_of(S, card)[BURIED]; }
OPERATION(bool, face_down, Value card) { return ref(S, card)->face_down; }
OPERATION(Value, present, Value card) { return where(S, card) >= 0 ? card : 0; }
OPERATION(Value, followed, Value card) { return ref(S, card)->heir ?: card; }
OPERATION(bool, remove, List cards) { return do_move_cards(S, cards, OUTSIDE, 0); }

OPERATION(Value, watch, Value card) {
    if (where(S, card) < 0) return 0;
    S->effects.making->reads |= MOVES;
    return card;
}

OPERATION(bool, ignored, Value card) {
    return ref(S, card)->face_down && where(S, card) >= 0 && place_at(where(S, card))->zone->skills_ignore_face_down;
}

// Grids
OPERATION(Value, row_of_cell, Value zone) { return zone == NOTHING ? 0 : place_at(zone)->zone->row; }
OPERATION(Value, column_of_cell, Value zone) { return zone == NOTHING ? 0 : place_at(zone)->zone->column; }
OPERATION(Value, row, Value card) { return do_row_of_cell(S, do_zone(S, card)); }
OPERATION(Value, column, Value card) { return do_column_of_cell(S, do_zone(S, card)); }
OPERATION(Value, above, Value card) { return next_card(S, card, -1, 0); }
OPERATION(Value, below, Value card) { return next_card(S, card, 1, 0); }
OPERATION(Value, left, Value card) { return next_card(S, card, 0, -1); }
OPERATION(Value, right, Value card) { return next_card(S, card, 0, 1); }
OPERATION(Value, cell_above, Value zone) { return next_cell(S, zone, -1, 0); }
OPERATION(Value, cell_below, Value zone) { return next_cell(S, zone, 1, 0); }
OPERATION(Value, cell_left, Value zone) { return next_cell(S, zone, 0, -1); }
OPERATION(Value, cell_right, Value zone) { return next_cell(S, zone, 0, 1); }
OPERATION(List, neighbours, Value card) { return cards_near(S, card, false); }
OPERATION(List, surrounding, Value card) { return cards_near(S, card, true); }
OPERATION(List, neighbouring_cells, Value zone) { return cells_near(S, zone, false); }
OPERATION(List, surrounding_cells, Value zone) { return cells_near(S, zone, true); }

// Players and results
OPERATION(List, players) { return seats_listed(everyone(S)); }
OPERATION(Value, opponent, Value player) { return 1 - player; }
OPERATION(bool, is_out, Value player) { return is_out(S, player); }
OPERATION(bool, absent, Value player) { return is_out(S, player); }
OPERATION(List, team, Value player) { return seats_listed(team_of(S, player)); }
OPERATION(List, partners, Value player) { return seats_listed(team_of(S, player) & ~seat_bit(player)); }
OPERATION(Value, partner, Value player) { return do_first(S, do_partners(S, player), NOTHING); }
OPERATION(List, opponents, Value you) { return seats_listed(everyone(S) & ~team_of(S, you) & ~S->result.out); }
OPERATION(bool, game_over) { return is_over(S); }
OPERATION(void, share_result) { S->result.shared = true; }

OPERATION(bool, win_with_scores, List players, Site site) {
    S->result.keeps_scores |= players->length > 0;
    return do_win(S, players, site);
}

OPERATION(bool, lose_with_scores, List players, Site site) {
    S->result.keeps_scores |= players->length > 0;
    return do_lose(S, players, site);
}

// Turns
OPERATION(Value, active) { return S->turn.active; }
OPERATION(Value, turn) { return S->turn.number; }
OPERATION(Value, round) { return S->turn.round; }
OPERATION(Value, phase) { return S->turn.phase ? S->turn.phase->name : NOTHING; }
OPERATION(Value, moved_this_turn) { return S->cards.count - S->turn.first_ref; }
OPERATION(void, end) { S->turn.ending = true; }
OPERATION(void, next_round) { S->turn.ending = S->turn.round_over = true; }

// Effects in progress
OPERATION(void, work, Value units) { work(S, units); }
OPERATION(bool, take_steps, Value steps) { return (S->resolution.steps_left -= steps) < 0; }
OPERATION(Value, answer) { return S->resolution.answer; }
OPERATION(Value, chosen) { return item_at(S->resolution.answer, 1); }
OPERATION(bool, passed) { return S->resolution.answer == passing(); }
OPERATION(Value, source_of_body) { return S->source; }
OPERATION(Value, source_of_attempt) { return S->resolution.attempted_by; }
OPERATION(bool, guarded, Value event) { return S->heard[event] & FORBID; }
// These two only spare the asking, so they may say yes too often.
OPERATION(bool, has_skill, Value card, Value hook) { return skills_on(S, card)->own_hooks & hook_bit(hook); }

OPERATION(bool, forbidden_to_all, Event event, Value hook) {
    return S->effects.aura_bans->length || S->effects.banned & hook_bit(event->index) ||
           indexed(S->effects.listeners, hook);
}

OPERATION(Value, running, Event event) {
    Running running = innermost(S, event);
    return running ? of_list(running->args) : NOTHING;
}

OPERATION(Value, source, Event event) {
    Running running = innermost(S, event);
    return running ? running->source : 0;
}

OPERATION(Value, leaving, Boundary boundary, Value card) {
    struct Boundary *changed = COPY(Boundary, boundary);
    changed->card = card;
    return V(changed);
}
