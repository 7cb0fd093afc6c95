// Asks about hidden cards' optional skills in a way that tells the other players nothing.
#include "runtime.h"

enum { TRIAL_STEPS = 16 };

RECORD(Moment);

struct Moment {
    Window window;
    Value you;
    List args, before;
};

RESUMABLE(answered_at_window, Moment, List, List)
RESUMABLE(run_with_answer, Moment, List, Value, List)

static List really_held(State *S, Moment moment) {
    Value hook = moment->window->skill->hook;
    List listeners = gather_openly(S, hook, moment->window->event, moment->args);
    List held = WHERE(Listener, each, listeners, each->you == moment->you && is_discreet(S, each));
    if (hook != WHENEVER) return held;
    return WHERE(Listener, each, held,
                 each->skill->condition && call_skill(S, each->skill->condition, each, EMPTY, EMPTY));
}

static bool could_hide(const State *S, Moment moment, Value card) {
    return controller(S, card) == moment->you && is_hidden(S, card);
}

static bool has_hiding_place(State *S, Moment moment, Skill skill) {
    if (skill->about != NOTHING) return could_hide(S, moment, moment->args->at[skill->about]);
    work(S, 2 * game->pool);
    for (Value zone = 0; zone < game->pool; zone++) {
        if (skill->zone ? place_at(zone)->zone != skill->zone : !place_at(zone)->in_play) continue;
        work(S, 8 * S->cards.zones[zone]->length);
        EACH(Value, card, S->cards.zones[zone]) {
            if (ref(S, card)->face_down == (skill->lying == LYING_FACE_DOWN) && could_hide(S, moment, card))
                return true;
        }
    }
    return false;
}

// By what everyone knows.
static bool could_be_held(State *S, Moment moment) {
    EACH(Skill, skill, moment->window->candidates) {
        work(S, 2 * CALL);
        if (!skill->plausible || !has_hiding_place(S, moment, skill)) continue;
        if (call(S, skill->plausible, 0, moment->you, of_list(moment->args), of_list(moment->before))) return true;
    }
    return false;
}

// The moves that it would offer first, found by trying it on a copy; none if it would not ask.
static List first_question(State *S, Moment moment, Listener listener) {
    if (where(S, listener->card) < 0) return EMPTY;
    State *trial = copy_of(S);
    trial->resolution.steps_left = TRIAL_STEPS;
    call_skill(trial, listener->skill->routine, listener, moment->args, moment->before);
    work(S, 200 + S->cards.count / 2 + S->budget - trial->budget);
    List moves = trial->resolution.moves;
    bool optional =
        moves && moves->length && last_of(moves) == passing() && trial->resolution.player == decider(S, moment->you);
    return optional && among(V(trial->resolution.asked), listener->skill->first_questions) ? moves : EMPTY;
}

// Of moves that read alike, the next is offered once the first has been made.
static List moves_that_differ(List questions) {
    Growing moves = GROWING, readings = GROWING;
    EACH(List, question, questions)
        EACH(Value, move, slice(question, 0, question->length - 1)) {
            Value reading = of_list(replaced(as_list(move), 0, verb_of(as_list(move))->name));
            if (index_of(reading, readings.items) < 0) {
                push(&readings, reading);
                push(&moves, move);
            }
        }
    push(&moves, passing());
    return moves.items;
}

static bool ask_a_round(State *S, Moment moment, List listeners) {
    Draft *silent = draft(listeners->length), *asking = draft(listeners->length), *questions = draft(listeners->length);
    EACH(Listener, each, listeners) {
        List moves = first_question(S, moment, each);
        add(moves->length ? asking : silent, V(each));
        if (moves->length) add(questions, V(moves));
    }
    if (silent->length) return run_with_answer(S, moment, silent, NOTHING, asking);
    if (!listeners->length && !could_be_held(S, moment)) return false;
    S->source = 0;
    return ask(S, moment->you, moment->window->site, moves_that_differ(questions)) &&
           LATER(answered_at_window, moment, listeners, questions);
}

bool answered_at_window(State *S, Moment moment, List listeners, List questions) {
    Value answer = S->resolution.answer, index = 0;
    if (answer == passing()) return run_with_answer(S, moment, listeners, answer, NULL);
    while (index_of(answer, AS(List, questions->at[index])) < 0) index++;
    return run_with_answer(S, moment, LIST(listeners->at[index]), answer, removed(listeners, index));
}

// Runs each skill and gives its question the answer. Then, unless `rest` is NULL, there is another round.
bool run_with_answer(State *S, Moment moment, List listeners, Value answer, List rest) {
    bool replacing = moment->window->skill->replaces;
    INDEXES(index, listeners) {
        Listener each = AS(Listener, listeners->at[index]);
        if (replacing && S->resolution.replaced) break;
        if (!call_skill(S, each->skill->routine, each, moment->args, moment->before)) continue;
        bool asked = S->resolution.moves && among(V(S->resolution.asked), each->skill->first_questions);
        if (asked && index_of(answer, S->resolution.moves) >= 0) {
            S->resolution.moves = NULL;
            S->resolution.answer = answer;
        }
        return LATER(run_with_answer, moment, after(listeners, index), answer, rest);
    }
    return rest && !(replacing && S->resolution.replaced) && ask_a_round(S, moment, rest);
}

Value open_window(State *S, const Value *window, Value card, Value you, Value args, Value before) {
    (void)card;
    Moment moment = NEW(Moment, AS(Window, *window), you, as_list(args), as_list(before));
    return ask_a_round(S, moment, really_held(S, moment));
}

// The condition of the window for `whenever`.
Value window_is_due(State *S, const Value *window, Value card, Value you, Value args, Value before) {
    (void)card;
    Moment moment = NEW(Moment, AS(Window, *window), you, as_list(args), as_list(before));
    return could_be_held(S, moment) || really_held(S, moment)->length;
}
