// Remembers the events that some rule asks about with `times` or `every`.
#include "runtime.h"

static Draft *remembered(State *S) {
    work(S, 4 * S->turn.past->length);
    return WHERE(Occurrence, each, S->turn.past, each->turn == S->turn.number || each->event->kept_all_game);
}

Occurrence remember(State *S, Event event, List args) {
    Draft *zones = draft(event->cards->length);
    EACH(Value, index, event->cards) add(zones, last_zone(S, args->at[index]));
    Occurrence begun = NEW(Occurrence, event, args, zones, S->turn.number, true);
    S->turn.past = appended(remembered(S), V(begun));
    return begun;
}

void remember_outcome(State *S, Occurrence begun) {
    Draft *args = list_of(begun->args->length, begun->args->at), *past = remembered(S);
    EACH(Value, index, begun->event->cards) {
        for (; ref(S, args->at[index])->heir; work(S, 4)) args->at[index] = ref(S, args->at[index])->heir;
    }
    Value index = index_of(V(begun), past);
    if (index >= 0) past->at[index] = V(NEW(Occurrence, begun->event, args, begun->zones, begun->turn, false));
    S->turn.past = past;
    touch(S, PAST);
}

static bool passes(State *S, Occurrence occurrence, List filter) {
    Value arg = occurrence->args->at[filter->at[0]], test = filter->at[1], wanted = filter->at[2];
    Value among_cards = index_of(filter->at[0], occurrence->event->cards);
    if (test == IS_IN_ZONE) return occurrence->zones->at[among_cards] == wanted;
    if (test == IS_AMONG) return index_of(arg, as_list(wanted)) >= 0;
    // A name from before the event means the card that it moved.
    for (; among_cards >= 0 && wanted != arg && ref(S, wanted)->heir; work(S, 4)) wanted = ref(S, wanted)->heir;
    return same(arg, wanted);
}

List do_past(State *S, Event event, List filters, bool whole_game, bool under_way) {
    Draft *found = draft(S->turn.past->length);
    EACH(Occurrence, each, remembered(S)) {
        bool fits =
            each->event == event && (under_way || !each->under_way) && (whole_game || each->turn == S->turn.number);
        if (fits) work(S, 20 * filters->length);
        EACH(Value, filter, filters) fits = fits && passes(S, each, as_list(filter));
        if (fits) add(found, of_list(each->args));
    }
    return found;
}
