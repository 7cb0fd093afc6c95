// Deals names to unseen cards so that they fit a seat's clues.
#include "guessing.h"

enum { TRIES = 30 };

typedef struct {
    List options;
    Value *holders, *picks, *wanted_by;  // the entry that holds or wants an option is counted from 1
    Value count;                         // of options
    Draft *free, *waiting;
} Matching;

// Where all its options are taken, others move over, along the shortest chain that ends at a free one.
static bool find_place(Matching *match, Value entry, Dice *chance) {
    Value head = 0;
    match->waiting->length = 0;
    for (add(match->waiting, entry);; head++) {
        if (head == match->waiting->length) return false;
        List options = as_list(match->options->at[match->waiting->at[head]]);
        Value free = 0;
        EACH(Value, option, options) {
            match->free->at[free] = option;
            free += !match->holders[option];
        }
        if ((match->free->length = free)) break;
        if (!head) memset(match->wanted_by, 0, sizeof(Value) * (size_t)match->count);
        EACH(Value, option, options) {
            if (match->wanted_by[option]) continue;
            match->wanted_by[option] = match->waiting->at[head] + 1;
            add(match->waiting, match->holders[option] - 1);
        }
    }
    for (Value mover = match->waiting->at[head], option = any_of(chance, match->free);;) {
        Value given_up = match->picks[mover];
        match->holders[option] = mover + 1;
        match->picks[mover] = option;
        if (mover == entry) return true;
        option = given_up;
        mover = match->wanted_by[option] - 1;
    }
}

// A different one of its options for each entry, the choosiest picking first. NULL if there is no way.
static const Value *matching(List options, Value count, Dice *chance) {
    Matching match = {options,      ZEROS(Value, count), ZEROS(Value, options->length), ARRAY(Value, count), count,
                      draft(count), draft(count + 1)};
    Draft *entries = draft(options->length), *lengths = draft(options->length);
    INDEXES(entry, options) {
        add(entries, entry);
        add(lengths, as_list(options->at[entry])->length);
    }
    EACH(Value, entry, sorted_by(entries, lengths, false))
        if (!find_place(&match, entry, chance)) return NULL;
    return match.picks;
}

typedef struct {
    Value options;
    const Lot *lot;
} Offer;

static bool offer_goes_before(Offer one, Offer other) {
    int order = compare(one.options, other.options) ?: compare_sets(one.lot->names, other.lot->names);
    return order ? order < 0 : one.lot->count < other.lot->count;
}

// Gives each card of each lot a spot, and narrows that spot's names to the lot's.
static bool place_lots(const Clues *clues, List cards, Set *limits, Dice *chance) {
    Draft *spotted = draft(cards->length), *spots = draft(cards->length);
    INDEXES(index, cards) {
        if (read_at(clues->spots, cards->at[index])) {
            add(spotted, index);
            add(spots, read_at(clues->spots, cards->at[index]));
        }
    }
    Offer *offers = ARRAY(Offer, clues->lot_count);
    Value members = 0;
    for (Value number = 0; number < clues->lot_count; number++) {
        const Lot *lot = &clues->lots[number];
        Draft *options = draft(spots->length);
        INDEXES(index, spots) {
            Set limit = limits[spotted->at[index]];
            if (is_member(spots->at[index], lot->spots) &&
                (limit == ANY ? lot->names->length != 0 : meet(limit, lot->names)))
                add(options, index);
        }
        Offer offer = {of_list(options), lot};
        Value to = number;
        for (; to && offer_goes_before(offer, offers[to - 1]); to--) offers[to] = offers[to - 1];
        offers[to] = offer;
        members += lot->count;
    }
    Draft *options = draft(members), *names = draft(members);
    for (Offer *offer = offers; offer < offers + clues->lot_count; offer++) {
        for (Value copy = 0; copy < offer->lot->count; copy++) {
            add(options, offer->options);
            add(names, V(offer->lot->names));
        }
    }
    const Value *found = matching(options, spots->length, chance);
    if (!found) return false;
    INDEXES(member, names) {
        Set *limit = &limits[spotted->at[found[member]]];
        *limit = in_both(*limit, AS(Set, names->at[member]));
    }
    return true;
}

static void deal_pool(Pool pool, const Set *limits, Dice *chance, Draft *dealt) {
    Draft *choosy = draft(pool.cards->length), *options = draft(pool.cards->length);
    INDEXES(index, pool.cards) {
        if (limits[index] == ANY) continue;
        if (choosy->length && limits[index] == limits[last_of(choosy)]) {
            add(options, last_of(options));
        } else {
            Draft *fitting = draft(pool.names->length);
            INDEXES(option, pool.names) {
                fitting->at[fitting->length] = option;
                fitting->length += is_member(pool.names->at[option], limits[index]);
            }
            add(options, of_list(fitting));
        }
        add(choosy, index);
    }
    const Value *found = matching(options, pool.names->length, chance);
    if (!found) return;
    bool *taken = ZEROS(bool, pool.names->length);
    INDEXES(entry, choosy) {
        taken[found[entry]] = true;
        add(dealt, pool.cards->at[choosy->at[entry]]);
        add(dealt, pool.names->at[found[entry]]);
    }
    Draft *rest = draft(pool.names->length);
    INDEXES(option, pool.names)
        if (!taken[option]) add(rest, pool.names->at[option]);
    const Value *next = shuffled(chance, rest)->at;
    INDEXES(index, pool.cards)
        if (limits[index] == ANY) {
            add(dealt, pool.cards->at[index]);
            add(dealt, *next++);
        }
}

List fitted(const Pool *pools, Value count, const Clues *clues, const Set *likely, Dice *chance) {
    List cards = EMPTY;
    for (Value pool = 0; pool < count; pool++) cards = joined(cards, pools[pool].cards);
    Set *limits = ARRAY(Set, cards->length);
    Draft *dealt = draft(2 * cards->length);
    Arena mark = *arena;
    for (Value tries = 0; tries < (likely ? 2 * TRIES : TRIES); tries++, release(mark)) {
        INDEXES(index, cards)
            limits[index] = in_both(likely && tries < TRIES ? likely[index] : ANY,
                                    limit_at(clues, read_at(clues->spots, cards->at[index])));
        if (!place_lots(clues, cards, limits, chance)) continue;
        dealt->length = 0;
        for (Value pool = 0, first = 0; pool < count; first += pools[pool++].cards->length)
            deal_pool(pools[pool], limits + first, chance, dealt);
        if (dealt->length == 2 * cards->length) {
            release(mark);
            return dealt;
        }
    }
    return NULL;
}
