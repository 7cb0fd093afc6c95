// Questions asked in the middle of an effect. The reply arrives in `resolution.answer`.
#include "runtime.h"

RECORD(Choosing);

struct Choosing {
    Value player, least, most;
    Verb verb;
    bool optional, secret;
};

RESUMABLE(chose_one_of_many, Choosing, List, List)
RESUMABLE(chose_mode, List)
RESUMABLE(take_offer, Value)
RESUMABLE(answer_with, Value)

bool answer_with(State *S, Value answer) {
    S->resolution.answer = answer;
    return false;
}

Value decider(const State *S, Value player) {
    Value other = game->control == NOTHING ? NOTHING : S->counters[game->control + player];
    return other == NOTHING || is_out(S, other) ? player : other;
}

// They are shown all that the player sees of their own cards.
void hand_to_controller(State *S) {
    Value player = S->resolution.player, other = decider(S, player);
    if (other == player) return;
    Growing unseen = GROWING;
    for (Value zone = 0; zone < game->pool; zone++) {
        EACH(Value, card, place_at(zone)->player == player ? S->cards.zones[zone] : EMPTY) {
            work(S, 8);
            if ((in_plain_sight(S, card) & (seat_bit(player) | seat_bit(other))) == seat_bit(player))
                push(&unseen, card);
        }
    }
    if (unseen.items->length) do_show(S, unseen.items, LIST(other));
    S->resolution.player = other;
}

// False if the player is out, and so passes.
bool ask(State *S, Value player, Site site, List moves) {
    if (is_out(S, certain(player))) return answer_with(S, passing());
    S->resolution.player = player;
    S->resolution.moves = moves;
    S->resolution.asked = site;
    if (game->control != NOTHING && !S->resolution.sealed->length) hand_to_controller(S);
    return true;
}

List choices(Verb verb, List items, bool or_passing) {
    Draft *moves = draft(items->length + 1);
    EACH(Value, item, items) add(moves, of_list(LIST(V(verb), item)));
    if (or_passing) add(moves, passing());
    return moves;
}

bool do_may(State *S, Value player, Verb verb, List args) {
    if (verb->event && !possible(S, verb->event, args)) return answer_with(S, passing());
    return ask(S, player, verb->site,
               LIST(of_list(inserted(slice(args, 0, verb->types->length), 0, V(verb))), passing()));
}

List still_there(const State *S, Verb verb, List items) {
    Value kind = items->length ? AS(Type, verb->types->at[0])->kind : OTHER_TYPE;
    return kind == CARD_TYPE || kind == TARGET_TYPE ? WHERE(Value, item, items, item < 0 || is_present(S, item))
                                                    : items;
}

bool do_choose_one(State *S, Value player, Verb verb, List items, bool optional, bool secret) {
    items = still_there(S, verb, items);
    if (!items->length && !secret) return answer_with(S, passing());
    return ask(S, player, verb->site, choices(verb, items, optional || !items->length));
}

static bool choose_next(State *S, Choosing how, List items, List chosen) {
    bool may_stop = chosen->length >= how->least || (how->optional && !chosen->length);
    if (chosen->length < how->most && do_choose_one(S, how->player, how->verb, items, may_stop, how->secret)) {
        return LATER(chose_one_of_many, how, items, chosen);
    }
    return answer_with(S, of_list(chosen));
}

bool chose_one_of_many(State *S, Choosing how, List items, List chosen) {
    if (S->resolution.answer == passing()) return answer_with(S, of_list(chosen));
    Value index = index_of(as_list(S->resolution.answer)->at[1], items);
    return choose_next(S, how, removed(items, index), appended(chosen, items->at[index]));
}

bool do_choose_many(State *S, Value player, Verb verb, List items, Value least, Value most, bool optional,
                    bool secret) {
    return choose_next(S, NEW(Choosing, player, least, most, verb, optional, secret), items, EMPTY);
}

bool do_choose_mode(State *S, Value player, List verbs, List open, bool optional) {
    Draft *moves = draft(open->length + 1);
    EACH(Value, number, open) add(moves, of_list(LIST(verbs->at[number - 1])));
    if (optional) add(moves, passing());
    return open->length && ask(S, player, verb_of(verbs)->site, moves) ? LATER(chose_mode, verbs) : answer_with(S, 0);
}

bool chose_mode(State *S, List verbs) {
    return answer_with(S, index_of(as_list(S->resolution.answer)->at[0], verbs) + 1);
}

bool do_offer(State *S, Value player, Verb verb, Routine actions) {
    List moves = appended(as_list(call(S, actions, player, 0, 0, 0)), passing());
    return ask(S, player, verb->site, moves) ? LATER(take_offer, player) : take_offer(S, player);
}

bool take_offer(State *S, Value player) {
    Value move = S->resolution.answer;
    if (move != passing() && call(S, verb_of(as_list(move))->perform, player, move, 0, 0))
        return LATER(answer_with, true);
    return answer_with(S, move != passing());
}
