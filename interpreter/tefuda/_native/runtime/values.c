// Functions of the language that are too long to stand in line.
#include "runtime.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"  // every operation takes the state

List do_span(State *S, Value low, Value high) {
    if (high - low >= MAX_LIST) fault();
    Draft *numbers = draft(larger(0, high - low + 1));
    while (low <= high) add(numbers, low++);
    work(S, numbers->length);
    return numbers;
}

List do_flatten(State *S, List lists) {
    Value length = 0;
    EACH(Value, list, lists) length += as_list(list)->length;
    work(S, length);
    if (length > MAX_LIST) fault();
    Draft *all = draft(length);
    EACH(Value, list, lists)
        EACH(Value, item, as_list(list)) add(all, item);
    return all;
}

static List tied_for(int order, List items, List keys) {
    Draft *tied = draft(items->length);
    Value best = 0;
    INDEXES(index, items) {
        int standing = index ? compare(keys->at[index], best) : order;
        if (standing == order) {
            tied->length = 0;
            best = keys->at[index];
        }
        if (standing != -order) add(tied, items->at[index]);
    }
    return tied;
}

List do_highest(State *S, List items, List keys) { return tied_for(1, items, keys); }

List do_lowest(State *S, List items, List keys) { return tied_for(-1, items, keys); }

List do_distinct(State *S, List items) {
    if (items->length < 2) return items;
    List firsts = first_places(items);
    Draft *distinct = draft(items->length);
    INDEXES(index, items)
        if (firsts->at[index] == index) add(distinct, items->at[index]);
    return distinct;
}

List do_without(State *S, List items, List others) {
    if (others->length < 16) return WHERE(Value, item, items, index_of(item, others) < 0);
    List firsts = first_places(joined(others, items));
    Draft *left = draft(items->length);
    INDEXES(index, items)
        if (firsts->at[others->length + index] >= others->length) add(left, items->at[index]);
    return left;
}

List do_reversed(State *S, List items) {
    Draft *reversed = draft(items->length);
    INDEXES(index, items) add(reversed, items->at[items->length - 1 - index]);
    return reversed;
}

List do_face_up(State *S, Value zone) {
    List cards = S->cards.zones[zone];
    if (!S->cards.any_face_down || !place_at(zone)->zone->skills_ignore_face_down) return cards;
    work(S, 2 * cards->length);
    return WHERE(Value, card, cards, !ref(S, card)->face_down);
}

bool do_any_face_down(State *S, List zones) {
    EACH(Value, zone, S->cards.any_face_down ? zones : EMPTY) {
        work(S, 4 * S->cards.zones[zone]->length);
        EACH(Value, card, S->cards.zones[zone])
            if (ref(S, card)->face_down) return true;
    }
    return false;
}

List do_attachments(State *S, Value host) {
    work(S, 2 * S->cards.zones[ATTACHED]->length);
    return WHERE(Value, card, S->cards.zones[ATTACHED], face_of(S, card)[HOST] == host);
}

Value do_position(State *S, Value card) {
    if (where(S, card) <= ATTACHED) return 0;
    work(S, S->cards.zones[where(S, card)]->length);
    return index_of(card, S->cards.zones[where(S, card)]) + 1;
}

List do_keywords(State *S, Value card) {
    Face face = face_of(S, card);
    Draft *keywords = draft(as_list(face[KEYWORDS])->length);
    EACH(Value, keyword, as_list(face[KEYWORDS])) {
        Field number = ability_named(keyword)->number;
        add(keywords, number ? V(LIST(keyword, face[number->index])) + NUMBERED_TAG : keyword);
    }
    return keywords;
}

List do_skills_of(State *S, List cards) {
    Draft *grants = draft(cards->length);
    EACH(Value, card, cards)
        if (printing_of(face_of(S, card))->grant) add(grants, printing_of(face_of(S, card))->grant);
    return grants;
}

Value do_part_of(State *S, Value planned, Value name, Value otherwise) {
    Value index = planned == NOTHING ? -1 : index_of(name, AS(Event, as_list(planned)->at[0])->names);
    return index < 0 ? otherwise : as_list(as_list(planned)->at[1])->at[index];
}

List do_every_card(State *S) {
    Draft *zones = draft(game->pool);
    for (Value zone = ATTACHED + 1; zone < game->pool; zone++) add(zones, of_list(S->cards.zones[zone]));
    return do_flatten(S, zones);
}

#pragma GCC diagnostic pop
