// The runtime, file by file as in `_runtime`, where the comments on what it does are. It has only the latest format's
// behaviour, and keeps no log. A function `do_NAME` carries out the entry NAME of the table of operations.
#pragma once

#include "state.h"

// printing.c
void prepare_printings(void);
Face fresh_face(Printing printing, Value owner);
SkillSet skills_for(Face face);
void keep_within_bounds(Value *face);
static inline Printing printing_named(Value name) { return AS(Printing, game->printings->at[name]); }
static inline Printing printing_of(Face face) { return AS(Printing, face[PRINTING]); }
static inline Printing front_of(Face face) { return AS(Printing, face[FRONT]); }
static inline Ability ability_named(Value word) { return AS(Ability, game->abilities->at[word]); }

// values.c
List do_span(State *S, Value low, Value high);
List do_flatten(State *S, List lists);
List do_highest(State *S, List items, List keys);
List do_lowest(State *S, List items, List keys);
List do_distinct(State *S, List items);
List do_without(State *S, List items, List others);
List do_reversed(State *S, List items);
List do_face_up(State *S, Value zone);
bool do_any_face_down(State *S, List zones);
List do_attachments(State *S, Value host);
Value do_position(State *S, Value card);
List do_keywords(State *S, Value card);
List do_skills_of(State *S, List cards);
Value do_part_of(State *S, Value planned, Value name, Value otherwise);
List do_every_card(State *S);

static inline Value within_bounds(Value number) {
    if (RARELY(number < -MAX_NUMBER || number > MAX_NUMBER)) fault();
    return number;
}

// Python's whole numbers have no end. These stop far enough from the tags that a list of them can be added up.
static inline Value held_exactly(Value number) {
    if (RARELY((uint64_t)(number + 32 * MAX_NUMBER) > 64 * MAX_NUMBER)) leave_to_python();
    return number;
}

static inline Value product(Value one, Value other) {
    Value result;
    if (RARELY(__builtin_mul_overflow(one, other, &result))) fault();
    return within_bounds(result);
}

static inline Value quotient(Value number, Value divisor) {
    if (RARELY(!divisor)) fault();
    return number / divisor - (number % divisor && (number < 0) != (divisor < 0));
}

static inline Value certain(Value player_or_zone) {
    if (RARELY(player_or_zone == NOTHING)) fault();
    return player_or_zone;
}

static inline List short_enough(List items) {
    if (RARELY(items->length > MAX_LIST)) fault();
    return items;
}

// combinations.c
List grouped(List items, List keys);
List do_groups(State *S, List items, List keys);
List do_find_sets(State *S, List items, List sizes, List keys, Type type, Value player);
List do_find_runs(State *S, List items, List sizes, List numbers, List keys, Type type, Value player);
List do_once_each(State *S, List ways, Type type, Value player);
List do_best_split(State *S, List lists, List worths);

// grids.c
List do_cells(State *S, Value first);
Value do_cell(State *S, Value any_cell, Value row, Value column);
Value next_cell(State *S, Value zone, Value down, Value across);
Value next_card(State *S, Value card, Value down, Value across);
List cells_near(State *S, Value zone, bool corners);
List cards_near(State *S, Value card, bool corners);
List do_lines(State *S, Value first, Value length);
static inline Value do_zone(State *S, Value card) { return where(S, card) >= ATTACHED ? where(S, card) : NOTHING; }

// teams.c
List seats_listed(Seats seats);
Seats seats_among(List players);
Seats team_of(const State *S, Value player);
Value count_teams(const State *S, Seats players);
Seats with_partners(const State *S, Seats players);
void do_team_up(State *S, List players);
Value do_previous(State *S, Value player);
List do_players_from(State *S, Value first);

static inline Value do_next(State *S, Value player) {
    do player = player + 1 < S->seats ? player + 1 : 0;
    while (RARELY(is_out(S, player)) && S->result.out != everyone(S));
    return player;
}

// knowledge.c
RECORD(Note);

struct Note {
    enum { MADE, CHANGED, ACTS, SHUFFLED, SHOWN, TOLD } kind;
    union {
        Value name, player;
        struct {
            Value old, now, origin, zone, name, new_name;
            bool down;
        } change;
        struct {
            Value zone;
            List cards, down;
        } shuffle;
        struct {
            List cards, names, values;
            Seats seats;
            Routine description;
            bool which;
        } sight;
    };
};

#define NOTE(...) (S->knowledge.trail ? push(S->knowledge.trail, V(NEW(Note, __VA_ARGS__))) : (void)0)
void note_change(State *S, Value old, Value origin, Value old_name, Value now);
void note_shown(State *S, List cards, Seats seats);
Seats seats_facing(Place place, bool face_down);
Seats in_plain_sight(const State *S, Value card);
bool is_hidden(const State *S, Value card);
void do_show(State *S, List cards, List players);
void do_tell(State *S, List players, List cards, Routine description, List values, bool which);
void do_made_openly(State *S, Value card, Value maker, Value original);
void do_chosen_from(State *S, Variable variable, Value player, List items);
void do_show_secret(State *S, Variable variable, List owners, List players);
void forget_on_leaving(State *S, Value card, Value zone);
void forget_zone(State *S, Value zone);

// listeners.c
Value rank_at(const State *S, Listener listener, Value active, bool replacing);
void register_skills(State *S, Value card, Value you, List skills);
void unregister(State *S, List skills, List cards);  // at the hooks of those skills; with NULL, at all
List standing_skills(const State *S, Value card);
Bits relisten(State *S, Value card, List before, List now);  // RELISTENED if a `while` skill is among them
List gather_openly(State *S, Value hook, Event event, List args);
List gather(State *S, Value hook, Event event, List args);
List gather_after(State *S, Event event, List seen, List witnesses);
List own_listeners(State *S, Value hook, Event event, List args);
bool is_discreet(const State *S, Listener listener);
bool listener_among(Listener listener, List listeners);

static inline List indexed(List index, Value hook) { return hook < index->length ? AS(List, index->at[hook]) : NULL; }
static inline Window window_at(const State *S, Value hook) { return AS(Window, S->hearing->windows->at[hook]); }

static inline List listening(const State *S, Value hook) {
    List by_seat = indexed(S->effects.listeners, hook);
    return by_seat ? AS(List, by_seat->at[hook == WHILE ? 0 : S->turn.active]) : EMPTY;
}

static inline bool same_listener(Listener one, Listener other) {
    return one->skill == other->skill && one->card == other->card && one->you == other->you;
}

// faces.c
Bits restat(State *S, Value card);
List changes_for(Value change, Field field, Value given);  // modifiers for no card

// auras.c
struct Making {
    Bits reads;
    Growing modifiers, bans;
};

void refresh(State *S, Bits changed);
void do_add_aura(State *S, List cards, Value change, Field field, Value value);
void do_forbid_meanwhile(State *S, Event event, List filters);

static inline void touch(State *S, Bits bits) {
    S->changed |= bits;
    if (bits & (S->effects.aura_reads | RELISTENED)) refresh(S, bits);
}

// deadlines.c
#define NO_DEADLINE ((Deadline){.hook = NEVER})
Running innermost(State *S, Event event);
Deadline deadline(State *S, Boundary boundary, Value you);
bool is_due(const State *S, const Deadline *until, Value hook);
bool do_allowed(State *S, Limit limit, Value card, Value you);
void do_spend(State *S, Limit limit, Value card, Value you);

// modifiers.c
void set_field(State *S, Value card, Value index, Value value, Bits bit);
void set_kept(State *S, Value card, Value key, Value value);
void set_secret(State *S, Variable variable, Value player, Value value);
void do_set_facing(State *S, Value card, bool face_down);
void do_set_owner(State *S, Value card, Value player);
void add_effect(State *S, Effect effect);
void do_modify(State *S, List cards, Value change, Field field, Value value, Value you, Boundary until);
void do_forbid(State *S, Event event, List filters, Value you, Boundary until);
List take_effects(State *S, List taken);
#define EFFECTS_WHERE(test) WHERE(Effect, effect, S->effects.lasting, test)
static inline Bits bit_of(Field field) { return field ? field->bit : ABILITIES; }

// cards.c
Value add_card(State *S, Face face, Value zone);
Bits put(State *S, Value card, Value zone, Value how, Value host, Growing *loosened);
Bits loosen(State *S, Value host, Value hosts_zone, Growing *loosened);
Bits strip(State *S, Value card, Value origin, bool wholly);
bool tied_to(Effect effect, Value card);
Effect retied(Effect effect, Value old, Value now);

// changing.c
Face with_printing(Face face, Printing printing);
Value do_new_card(State *S, Value name, Value zone, Value you);
Value do_new_copy(State *S, Value original, Value zone, Value you);
List do_all_cards(State *S);
void do_become_copy(State *S, List targets, Value original);
void do_transform(State *S, List targets, Value name);
void do_flip(State *S, List targets, Value name);
void do_stack(State *S, Value card, Value below);
void do_shift(State *S, List targets, Value zone, Value at, Value you, Boundary until);
void do_lend(State *S, List moved, Value you, Boundary until);
Bits send_home(State *S, List ended);

// lasting.c
void do_delay(State *S, Delay delay, List values, Value source, Value you);
void do_listen(State *S, Recurring trigger, List values, Value source, Value you);
Value do_carried(State *S, Recurring trigger, Value token);
Value do_maker(State *S, Value token);
void end_effects(State *S, List ended);
void do_keep_up(State *S);
void do_lose_effects(State *S, List cards);

// bans.c
bool do_forbidden(State *S, Event event, List args);
bool do_forbidden_for_good(State *S, Event event, List args);
bool possible(State *S, Event event, List args);

static inline bool is_present(const State *S, Value card) { return where(S, card) >= 0 || in_pool(S, card); }

static inline bool all_present(const State *S, List args, List cards) {
    EACH(Value, index, cards)
        if (!is_present(S, args->at[index])) return false;
    return true;
}

// past.c
Occurrence remember(State *S, Event event, List args);
void remember_outcome(State *S, Occurrence begun);
List do_past(State *S, Event event, List filters, bool whole_game, bool under_way);

// ordering.c and moments.c
RESUMABLE(as_players_wish, List)
RESUMABLE(run_skills, List, List, List)
RESUMABLE(end_of, Value)
bool react(State *S, Reaction reaction);
bool start_of(State *S, Value hook);
static inline bool is_awaited(const State *S, Value hook) { return S->hearing->moments->at[hook]; }

// results.c
bool do_win(State *S, List players, Site site);
bool do_lose(State *S, List players, Site site);
bool do_finish(State *S, Site site);
bool conclude(State *S);

// aftermath.c
RESUMABLE(tidy_up, Event, List)
bool happened(State *S, Event event, List before, List witnesses);
bool all_happened(State *S, List jobs, List witnesses);
void leave(State *S, Event event);
void thaw_auras(State *S, Bits also);
Value do_last_seen(State *S, Value card, Value before);
bool do_trigger(State *S, Event event, List args, List before, Value hook);
bool settle_checks(State *S);
static inline bool check_state(State *S) { return S->changed & S->checked && settle_checks(S); }

// events.c
RESUMABLE(raise_event, Event, List)
bool raise_offered(State *S, Event event, List args);  // whose cards were just on offer
bool raise_written(State *S, Event event, List args);
bool open_together(State *S);
bool close_together(State *S, bool opened);

// moving.c
bool do_move_card(State *S, Value card, Value zone, Value how);
bool do_move_cards(State *S, List cards, Value zone, Value how);
bool do_attach(State *S, Value card, Value host);
bool do_carry_out_move(State *S, Value card, Value origin, Value zone, Value how, Value host);

// decisions.c
Value decider(const State *S, Value player);
void hand_to_controller(State *S);
bool ask(State *S, Value player, Site site, List moves);
List still_there(const State *S, Verb verb, List items);
List choices(Verb verb, List items, bool or_passing);
bool do_may(State *S, Value player, Verb verb, List args);
bool do_choose_one(State *S, Value player, Verb verb, List items, bool optional, bool secret);
bool do_choose_many(State *S, Value player, Verb verb, List items, Value least, Value most, bool optional, bool secret);
bool do_choose_mode(State *S, Value player, List verbs, List open, bool optional);
bool do_offer(State *S, Value player, Verb verb, Routine actions);

// sealing.c
void do_seal(State *S, Value player, Verb verb, List items, Value least, Value most, bool optional, bool telling);
bool do_unseal(State *S);
Seats yet_to_answer(const State *S);
void turn_to(State *S, Value player);

// discretion.c
Value open_window(State *S, const Value *window, Value card, Value you, Value args, Value before);
Value window_is_due(State *S, const Value *window, Value card, Value you, Value args, Value before);

// shake.c and chance.c
void shake_128(const unsigned char *message, size_t length, uint64_t *numbers, size_t count);
Value times_used(List streams, Stream stream, Value you);
void do_shuffle(State *S, Value zone);
Value do_pick(State *S, List items, Type type, Stream purpose, Value you);
List do_pick_several(State *S, List items, Value count, Type type, Stream purpose, Value you);

// turns.c
RESUMABLE(set_up)
bool advance(State *S);
void do_extra_turn(State *S, List players);
void do_skip(State *S, List players, Value phase);

// driver.c
State *laid_out(Seating seating);
void start(State *S, Value seed);
void play(State *S, Value index);
Value evaluate(State *S, Routine routine, Value argument);
bool at_rest(const State *S);
void verify(State *S);
static inline bool is_over(const State *S) { return S->result.scores; }
static inline bool between_actions(const State *S) { return !S->resolution.asked && !is_over(S); }
static inline List move_at(const State *S, Value index) { return as_list(S->resolution.moves->at[index]); }
extern int stop_requested;
