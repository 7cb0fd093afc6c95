// What a seat knows of the cards that it cannot see: lots of so many cards, with some names, at some spots.
#include "guessing.h"

#define LOTS(lot) for (Lot *lot = clues->lots, *lot##_end = lot ? lot + clues->lot_count : lot; lot != lot##_end; lot++)

Clues copied_clues(const Clues *clues) {
    Clues copy = *clues;
    copy.spots = copied_row(clues->spots);
    copy.taken = copied_row(clues->taken);
    copy.limits = copied_row(clues->limits);
    if (clues->lots) copy.lots = GROWN(Lot, clues->lots, clues->lot_count, clues->lot_room);
    return copy;
}

static void clear_row(Row row) {
    if (row.room) memset(row.at, 0, sizeof(Value) * (size_t)row.room);
}

void clear_clues(Clues *clues) {
    clear_row(clues->spots);
    clear_row(clues->taken);
    clear_row(clues->limits);
    clues->spot_count = clues->limit_count = clues->lot_count = 0;
}

Set limit_at(const Clues *clues, Value spot) { return AS(Set, read_at(clues->limits, spot)) ?: ANY; }

static void set_limit(Clues *clues, Value spot, Set names) {
    clues->limit_count += (names != ANY) - (limit_at(clues, spot) != ANY);
    write_at(&clues->limits, spot, names == ANY ? 0 : V(names));
}

static bool is_lot(const Lot *lot, Set names, Set spots) {
    return !compare_sets(lot->names, names) && !compare_sets(lot->spots, spots);
}

// To change every lot, set their count to 0 inside a loop over them, and add each again.
static void add_lot(Clues *clues, Set names, Set spots, Value count) {
    LOTS(lot) {
        if (!is_lot(lot, names, spots)) continue;
        lot->count += count;
        return;
    }
    if (clues->lot_count == clues->lot_room) {
        clues->lot_room = 2 * clues->lot_room + 16;
        clues->lots =
            clues->lots ? GROWN(Lot, clues->lots, clues->lot_count, clues->lot_room) : ARRAY(Lot, clues->lot_room);
    }
    clues->lots[clues->lot_count++] = (Lot){names, spots, count};
}

#define LOTS_ANEW(lot) for (Lot *lot = clues->lots, *lot##_end = emptied(clues); lot != lot##_end; lot++)

static Lot *emptied(Clues *clues) {
    Lot *end = clues->lots ? clues->lots + clues->lot_count : NULL;
    clues->lot_count = 0;
    return end;
}

void add_clue(Clues *clues, Value card, Set names) {
    Value spot = read_at(clues->spots, card);
    if (!spot) {
        do spot++;
        while (read_at(clues->taken, spot));
        write_at(&clues->taken, spot, true);
        write_at(&clues->spots, card, spot);
        clues->spot_count++;
    }
    add_lot(clues, names, only(spot), 1);
}

static Set spots_of(Clues *clues, List cards) {
    Draft *spots = draft(cards->length);
    EACH(Value, card, cards) {
        if (!read_at(clues->spots, card)) add_clue(clues, card, ANY);
        add(spots, read_at(clues->spots, card));
    }
    return set_of(spots);
}

void follow(Clues *clues, Value old, Value now) {
    Value spot = read_at(clues->spots, old);
    if (!spot) return;
    write_at(&clues->spots, old, 0);
    if (read_at(clues->spots, now)) {
        write_at(&clues->taken, read_at(clues->spots, now), false);
        clues->spot_count--;
    }
    write_at(&clues->spots, now, spot);
}

// Any of these may now be where any other was.
void mix(Clues *clues, List cards) {
    bool concerned = false;
    EACH(Value, card, cards) concerned |= read_at(clues->spots, card) != 0;
    if (cards->length < 2 || !concerned) return;
    Set mingled = spots_of(clues, cards), allowed = EMPTY;
    LOTS_ANEW(lot)
        add_lot(clues, lot->names, meet(lot->spots, mingled) ? in_either(lot->spots, mingled) : lot->spots, lot->count);
    if (!clues->limit_count) return;
    EACH(Value, card, cards) allowed = in_either(allowed, limit_at(clues, read_at(clues->spots, card)));
    EACH(Value, card, cards) set_limit(clues, read_at(clues->spots, card), allowed);
}

// Each of these has one of the names.
void restrict_to(Clues *clues, List cards, Set allowed) {
    Set inside = spots_of(clues, cards);
    bool unsettled = false;
    LOTS_ANEW(lot) {
        Set names = lot->names, spots = lot->spots;
        if (is_within(spots, inside)) names = in_both(names, allowed);
        else if (!meet(names, allowed)) spots = apart_from(spots, inside);
        else unsettled |= meet(spots, inside) && !is_within(names, allowed);
        add_lot(clues, names, spots, lot->count);
    }
    EACH(Value, card, unsettled ? cards : EMPTY) {
        Value spot = read_at(clues->spots, card);
        set_limit(clues, spot, in_both(limit_at(clues, spot), allowed));
    }
}

// A lot that reaches further must not let a spot be what it could not be before.
static void limit_every_spot(Clues *clues) {
    for (Value spot = 1; spot < larger(clues->taken.room, clues->limits.room); spot++) {
        Set names = read_at(clues->taken, spot) ? EMPTY : ANY;
        LOTS(lot)
            if (names != ANY && is_member(spot, lot->spots)) names = in_either(names, lot->names);
        set_limit(clues, spot, read_at(clues->taken, spot) ? in_both(names, limit_at(clues, spot)) : ANY);
    }
}

static bool is_narrower(const Lot *one, const Lot *other) {
    Value difference = size_of(one->names) - size_of(other->names);
    return difference ? difference < 0 : size_of(one->spots) < size_of(other->spots);
}

// Takes one card that could be at this spot and have such a name out of its lot. Gives the names it could have.
static Set take_from_lot(Clues *clues, Value spot, Set wanted, bool exactly) {
    Draft *rivals = draft(clues->lot_count);
    Lot *narrowest = NULL;
    LOTS(lot) {
        if (!is_member(spot, lot->spots) ||
            (exactly ? compare_sets(lot->names, wanted) != 0 : !meet(lot->names, wanted)))
            continue;
        add(rivals, V(lot));
        if (!narrowest || is_narrower(lot, narrowest)) narrowest = lot;
    }
    if (!narrowest) {
        clear_clues(clues);
        return EMPTY;
    }
    Lot *widened = ARRAY(Lot, rivals->length), *next = widened;
    Set names = EMPTY;
    bool reaches_further = false;
    EACH(Lot *, rival, rivals) {
        names = in_either(names, rival->names);
        if (rival == narrowest) continue;
        *next = (Lot){in_either(rival->names, narrowest->names), in_either(rival->spots, narrowest->spots), 1};
        bool known = false;
        EACH(Lot *, other, rivals) known |= is_lot(other, next->names, next->spots);
        reaches_further |= !known;
        next++;
    }
    if (reaches_further) limit_every_spot(clues);
    EACH(Lot *, rival, rivals) rival->count--;
    for (; widened < next; widened++) add_lot(clues, widened->names, widened->spots, 1);
    LOTS_ANEW(lot)
        if (lot->count > 0) clues->lots[clues->lot_count++] = *lot;
    return names;
}

void at_least_one(Clues *clues, List cards, Set wanted) {
    Set inside = spots_of(clues, cards);
    LOTS(lot)
        if (is_within(lot->spots, inside) && is_within(lot->names, wanted)) return;
    mix(clues, cards);
    Set names = take_from_lot(clues, read_at(clues->spots, cards->at[0]), wanted, false);
    if (names->length) add_lot(clues, in_both(names, wanted), inside, 1);
}

void remove_clue(Clues *clues, Value card, Value name, Value unseen_copies) {
    Value spot = read_at(clues->spots, card), accounted_for = 0;
    if (!spot) return;
    write_at(&clues->spots, card, 0);
    write_at(&clues->taken, spot, false);
    clues->spot_count--;
    set_limit(clues, spot, ANY);
    Set names = name ? only(name) : ANY, gone = only(spot);
    LOTS(lot)
        if (!compare_sets(lot->names, names)) accounted_for += lot->count;
    take_from_lot(clues, spot, names, unseen_copies > 0 && unseen_copies <= accounted_for);
    bool telling = clues->limit_count;
    LOTS_ANEW(lot) {
        telling |= lot->names != ANY;
        add_lot(clues, lot->names, is_member(spot, lot->spots) ? apart_from(lot->spots, gone) : lot->spots, lot->count);
    }
    if (!telling) clear_clues(clues);
}
