// Choices that several players make at once. Each answer stays here, where a guess can replace it, until all are in.
#include "runtime.h"

RESUMABLE(answered_in_secret)

void do_seal(State *S, Value player, Verb verb, List items, Value least, Value most, bool optional, bool telling) {
    items = still_there(S, verb, items);
    bool done = is_out(S, certain(player)) || most <= 0 || !(items->length || telling);
    Sealed question = NEW(Sealed, player, smaller(least, items->length), most, verb, items, EMPTY, optional, done);
    S->resolution.sealed = short_enough(appended(S->resolution.sealed, V(question)));
}

Seats yet_to_answer(const State *S) {
    Seats seats = 0;
    EACH(Sealed, each, S->resolution.sealed)
        if (!each->done) seats |= seat_bit(each->player);
    return seats;
}

// The index of the first that this player, or with NOTHING anyone, has yet to answer; or -1.
static Value open_question(const State *S, Value player) {
    INDEXES(index, S->resolution.sealed) {
        Sealed each = AS(Sealed, S->resolution.sealed->at[index]);
        if (!each->done && (player == NOTHING || each->player == player)) return index;
    }
    return -1;
}

void turn_to(State *S, Value player) {
    Sealed question = AS(Sealed, S->resolution.sealed->at[open_question(S, player)]);
    List left = question->items;
    EACH(Value, item, question->chosen) left = removed(left, index_of(item, left));
    bool may_stop = !left->length || question->chosen->length >= question->least ||
                    (question->optional && !question->chosen->length);
    ask(S, question->player, question->verb->site, choices(question->verb, left, may_stop));
}

static bool ask_until_all_answer(State *S, Value last_asked) {
    if (yet_to_answer(S)) {
        turn_to(S, yet_to_answer(S) & seat_bit(last_asked) ? last_asked : NOTHING);
        return LATER(answered_in_secret);
    }
    Draft *answers = draft(S->resolution.sealed->length);
    EACH(Sealed, each, S->resolution.sealed) add(answers, of_list(each->chosen));
    S->resolution.answer = of_list(answers);
    S->resolution.sealed = EMPTY;
    return false;
}

bool do_unseal(State *S) { return ask_until_all_answer(S, NOTHING); }

bool answered_in_secret(State *S) {
    Value player = S->resolution.player, index = open_question(S, player);
    struct Sealed *question = COPY(Sealed, AS(Sealed, S->resolution.sealed->at[index]));
    question->chosen = joined(question->chosen, after(as_list(S->resolution.answer), 0));
    question->done = S->resolution.answer == passing() ||
                     question->chosen->length >= smaller(question->most, question->items->length);
    S->resolution.sealed = replaced(S->resolution.sealed, index, V(question));
    return ask_until_all_answer(S, player);
}
