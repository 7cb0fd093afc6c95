// The functions that Python calls. A library serves one call at a time.
#include "entry.h"

#include "operations.h"

enum { MOST_GROWTH = 1 << 23 };

static Arena match_arena, report_arena;

EXPORTED int *const tefuda_stop = &stop_requested;
EXPORTED const Code tefuda_window_code[] = {open_window, window_is_due};

static void begin_call(Game played) {
    game = played;
    arena = &match_arena;
    empty_arena(&match_arena);
    empty_arena(&lasting_arena);
    empty_arena(&report_arena);
}

// Memory goes back to the system between calls, since one hard game may have taken much.
static void end_call(void) { free_arena(&match_arena), free_arena(&lasting_arena), free_arena(&search_arena); }

EXPORTED void tefuda_close(Game closed) { free_arena(&closed->workings->arena); }

// Starts a match's work. True if the workings are new: at first, and when cards that pile up skills have swollen them.
static bool workings_renewed(void) {
    struct Workings *workings = game->workings;
    doubtful_effects = 0;
    if (workings->size_at_first && size_of_arena(&workings->arena) < workings->size_at_first + MOST_GROWTH)
        return false;
    tefuda_close(game);
    *workings = (struct Workings){.descriptions.arena = &workings->arena, .holds.arena = &workings->arena};
    arena = &workings->arena;
    prepare_printings();
    arena = &match_arena;
    workings->size_at_first = size_of_arena(&workings->arena);
    return true;
}

EXPORTED const Value tefuda_size_of_workings = sizeof(struct Workings);

static bool anyone_thinks(List bots) {
    for (Value index = 0; index < bots->length; index += 2) {
        if (bots->at[index] != RANDOM_BOT) return true;
    }
    return false;
}

typedef struct {
    Plan plan;
    Value seed;
    Seating seating;
    State *table;  // for that seating, before the set-up
    Arena after_the_table;
    Growing report;
} Batch;

// A seat that has no other move takes a barred card after all.
static Value choose_without(Bot *bot, const State *S, List trail, List barred) {
    Draft *allowed = draft(move_count(S)), *moves = draft(move_count(S));
    INDEXES(index, S->resolution.moves) {
        if (!takes_shared_card(S, index, barred)) {
            add(allowed, index);
            add(moves, S->resolution.moves->at[index]);
        }
    }
    if (!allowed->length) return choose(bot, S, trail);
    State narrowed = *S;
    narrowed.resolution.moves = moves;
    return allowed->at[choose(bot, &narrowed, trail)];
}

typedef struct {
    State *S;
    Growing *outcome;
} Ending;

static void write_worth(void *context) {
    Ending *ending = context;
    State *S = ending->S;
    Draft *worths = draft(S->seats);
    SEATS(seat) add(worths, evaluate(S, game->heuristic, seat));
    EACH(Value, each, worths) push(ending->outcome, each);
}

// In the order that `outcomes.py` reads.
static List outcome_of(State *S, Plan plan, Value decisions, const Scribe *scribe) {
    Growing outcome = GROWING;
    Value ending = is_over(S) && S->result.ended_by ? S->result.ended_by->source : 0;
    Value result = !is_over(S) ? 0 : S->result.winners ? 1 : S->result.drawn ? 2 : 3;
    EACH(Value, part,
         LIST(result, (Value)S->result.winners, ending, S->turn.opener, S->turn.number, decisions, S->turn.round))
        push(&outcome, part);
    SEATS(seat) push(&outcome, is_over(S) ? S->result.scores->at[seat] : S->counters[game->score + seat]);
    SEATS(seat) push(&outcome, (Value)team_of(S, seat));
    if (scribe) write_course(scribe, S, &outcome);
    // A heuristic need not make sense once the game is over.
    if ((scribe || plan->notes_worth) && !(game->heuristic && attempt(write_worth, &(Ending){S, &outcome})))
        SEATS(seat) push(&outcome, 0);
    return outcome.items;
}

static void play_one(void *context) {
    Batch *batch = context;
    Plan plan = batch->plan;
    if (workings_renewed() || batch->seating != plan->seating) {
        batch->seating = NULL;
        empty_arena(&match_arena);
        batch->table = laid_out(plan->seating);
        batch->seating = plan->seating;
        batch->after_the_table = *arena;
    }
    release(batch->after_the_table);
    empty_arena(&lasting_arena);
    State *S = copy_of(batch->table);
    static Bot bots[MOST_SEATS];
    Seed seeds[MOST_SEATS];
    SEATS(seat) seeds[seat] = (Seed)batch->seed * plan->seeds_to_a_match + seat;
    seat_bots(bots, S, plan->bots, seeds);
    Growing trail = GROWING;
    if (anyone_thinks(plan->bots)) S->knowledge.trail = &trail;
    start(S, batch->seed);
    Scribe *scribe = plan->notes_cards ? start_notes(S) : NULL;
    Value decisions = 0;
    for (;; decisions++) {
        if (plan->invariants) verify(S);
        if (is_over(S) || decisions == plan->most_decisions) break;
        Value seat = S->resolution.player;
        List barred = seat < plan->withheld->length ? as_list(plan->withheld->at[seat]) : EMPTY;
        Value index =
            barred->length ? choose_without(&bots[seat], S, trail.items, barred) : choose(&bots[seat], S, trail.items);
        if (scribe) play_and_note(scribe, S, index);
        else play(S, index);
    }
    List outcome = outcome_of(S, plan, decisions, scribe);
    if (doubtful_effects) leave_to_python();
    arena = &report_arena;
    while (batch->report.room < batch->report.items->length + outcome->length + 1) enlarge(&batch->report);
    add(batch->report.items, outcome->length);
    EACH(Value, part, outcome) add(batch->report.items, part);
    arena = &match_arena;
}

// `games` has a plan and a seed by turns. The report has the outcome of each game that `played` marks, after its
// length.
EXPORTED List tefuda_play(Game played_game, Value count, const Value *games, bool *played) {
    begin_call(played_game);
    Batch batch = {.report = GROWING};
    for (Value index = 0; index < count && !__atomic_load_n(&stop_requested, __ATOMIC_RELAXED); index++) {
        batch.plan = AS(Plan, games[2 * index]);
        batch.seed = games[2 * index + 1];
        played[index] = attempt_whole(play_one, &batch);
    }
    end_call();
    return batch.report.items;
}

typedef struct {
    const void *asked;
    Value answer;
} Call;

static void answer_question(void *context) {
    Call *made = context;
    Question question = made->asked;
    workings_renewed();
    State *S = laid_out(question->seating);
    static Bot bots[MOST_SEATS];
    Seed seeds[MOST_SEATS];
    SEATS(seat) seeds[seat] = (Seed)question->bot_seed_high * ((Seed)1 << 32) + question->bot_seed_low;
    seat_bots(bots, S, question->bots, seeds);
    Growing trail = GROWING;
    S->knowledge.trail = &trail;
    start(S, question->seed);
    EACH(Value, made_move, question->history) {
        if (made_move < 0 ? !(yet_to_answer(S) & seat_bit(~made_move)) : made_move >= move_count(S)) leave_to_python();
        if (made_move < 0) turn_to(S, ~made_move);
        else play(S, made_move);
    }
    if (is_over(S)) leave_to_python();
    made->answer = choose(&bots[S->resolution.player], S, trail.items);
}

static void play_out(void *context) {
    Call *made = context;
    Playout playout = made->asked;
    workings_renewed();
    State *S = laid_out(playout->seating);
    Repeated *last = ARRAY(Repeated, S->seats);
    SEATS(seat) last[seat] = (Repeated){0, EMPTY};
    Twister chance;
    seed_twister(&chance, playout->seed);
    roll(&chance);  // the one that said that this game needs no audit
    reached = playout->reached;
    start(S, playout->seed);
    Value moves = 0;
    for (; verify(S), !is_over(S) && S->cards.created <= playout->most_created; moves++) {
        if (moves == playout->most_moves) leave_to_python();
        Value seat = S->resolution.player;
        play(S, choose_in_style(S, moves < playout->opening ? RANDOM_STYLE : playout->styles->at[seat], &chance,
                                &last[seat], playout->tried));
    }
    made->answer = moves;
}

static Value answered(Game played, void (*work)(void *), const void *asked) {
    begin_call(played);
    Call made = {asked, LEFT_TO_PYTHON};
    attempt_whole(work, &made);
    end_call();
    return doubtful_effects ? LEFT_TO_PYTHON : made.answer;
}

// Gives the index of the bot's move.
EXPORTED Value tefuda_choose(Game played, Question question) { return answered(played, answer_question, question); }

// Gives the number of moves in a game in which nothing went wrong.
EXPORTED Value tefuda_play_out(Game played, Playout playout) { return answered(played, play_out, playout); }
