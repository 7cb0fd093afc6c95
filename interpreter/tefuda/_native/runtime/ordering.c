// Lets players choose the order of their own cards' skills, in a game that says `players_order_triggers`.
#include "runtime.h"

RESUMABLE(picked_first, List, List)

static bool orderable(State *S, Reaction reaction) {
    Listener listener = reaction->listener;
    if (!listener->card || listener->you == NOTHING || is_out(S, listener->you) || !listener->skill->condition ||
        is_hidden(S, listener->card)) {
        return false;
    }
    List running = S->resolution.running;
    S->resolution.running = reaction->running;
    bool would_run = call_skill(S, listener->skill->condition, listener, reaction->args, reaction->before);
    S->resolution.running = running;
    work(S, 100);
    return would_run;
}

// For each card of the first reaction's player, as it is now, the index of its first skill that would run.
static List cards_in_line(State *S, List reactions) {
    Reaction first = AS(Reaction, reactions->at[0]);
    List found = EMPTY;
    if (!orderable(S, first)) return found;
    INDEXES(index, reactions) {
        Reaction reaction = AS(Reaction, reactions->at[index]);
        Listener listener = reaction->listener;
        if (listener->you != first->listener->you || listener->skill->early != first->listener->skill->early) break;
        Value card = ref(S, listener->card)->heir ?: listener->card;
        if ((!index || orderable(S, reaction)) && looked_up(found, card, -1) < 0)
            found = with_entry(found, card, index);
    }
    return found;
}

bool as_players_wish(State *S, List reactions) {
    for (; reactions->length; reactions = after(reactions, 0)) {
        Reaction next = AS(Reaction, reactions->at[0]);
        List in_line = cards_in_line(S, reactions);
        if (in_line->length > 2) {
            Draft *cards = draft(in_line->length / 2);
            for (Value index = 0; index < in_line->length; index += 2) add(cards, in_line->at[index]);
            S->resolution.player = decider(S, next->listener->you);
            S->resolution.asked = game->trigger->site;
            S->resolution.moves = choices(game->trigger, cards, false);
            return LATER(picked_first, reactions, in_line);
        }
        if (react(S, next)) return LATER(as_players_wish, after(reactions, 0));
    }
    return false;
}

bool picked_first(State *S, List reactions, List in_line) {
    Value index = looked_up(in_line, as_list(S->resolution.answer)->at[1], 0);
    List others = removed(reactions, index);
    return react(S, AS(Reaction, reactions->at[index])) ? LATER(as_players_wish, others) : as_players_wish(S, others);
}
