// Cells, and what lies next to what.
#include "runtime.h"

List do_cells(State *S, Value first) {
    Place place = place_at(first);
    List firsts = place->zone->grid->cells;
    work(S, 2 * firsts->length);
    Draft *cells = draft(firsts->length);
    EACH(Value, cell, firsts) add(cells, cell + larger(place->player, 0));
    return cells;
}

Value do_cell(State *S, Value any_cell, Value row, Value column) {
    (void)S;
    Place place = place_at(any_cell);
    Grid grid = place->zone->grid;
    if (!grid || row < 1 || row > grid->rows || column < 1 || column > grid->columns) return NOTHING;
    return grid->cells->at[(row - 1) * grid->columns + column - 1] + larger(place->player, 0);
}

Value next_cell(State *S, Value zone, Value down, Value across) {
    if (zone == NOTHING) return NOTHING;
    return do_cell(S, zone, place_at(zone)->zone->row + down, place_at(zone)->zone->column + across);
}

static Value top_card(const State *S, Value zone) {
    if (zone == NOTHING || !S->cards.zones[zone]->length) return 0;
    return place_at(zone)->ordered ? S->cards.zones[zone]->at[0] : last_of(S->cards.zones[zone]);
}

Value next_card(State *S, Value card, Value down, Value across) {
    return top_card(S, next_cell(S, do_zone(S, card), down, across));
}

List cells_near(State *S, Value zone, bool corners) {
    Draft *cells = draft(8);
    for (Value down = -1; down <= 1; down++) {
        for (Value across = -1; across <= 1; across++) {
            Value cell = next_cell(S, zone, down, across);
            if (cell != NOTHING && (corners ? down || across : !down != !across)) add(cells, cell);
        }
    }
    return cells;
}

List cards_near(State *S, Value card, bool corners) {
    Draft *near = draft(8);
    if (where(S, card) >= ATTACHED && place_at(where(S, card))->zone->row) {
        EACH(Value, cell, cells_near(S, where(S, card), corners))
            if (top_card(S, cell)) add(near, top_card(S, cell));
        return near;
    }
    Value number = do_position(S, card);
    List cards = number ? S->cards.zones[where(S, card)] : EMPTY;
    if (number > 1) add(near, cards->at[number - 2]);
    if (number < cards->length) add(near, cards->at[number]);
    return near;
}

List do_lines(State *S, Value first, Value length) {
    static const Value steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    List starts = do_cells(S, first);
    work(S, 40 * starts->length);
    Draft *lines = draft(4 * starts->length);
    for (Value way = 0; way < (length > 1 ? 4 : length); way++) {
        Value down = steps[way][0], across = steps[way][1];
        EACH(Value, cell, starts) {
            if (next_cell(S, cell, down * (length - 1), across * (length - 1)) == NOTHING) continue;
            work(S, 16 * length);
            Draft *line = draft(length);
            for (Value step = 0; step < length; step++) {
                Value card = top_card(S, next_cell(S, cell, down * step, across * step));
                if (card) add(line, card);
            }
            add(lines, of_list(line));
        }
    }
    return lines;
}
