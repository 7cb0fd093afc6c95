// Groups a list, and finds the ways to take several of its items.
#include "runtime.h"

enum { MOST_ITEMS_TO_SPLIT = 128 };

// A list for each key, in the order that the keys first come.
List grouped(List items, List keys) {
    List firsts = first_places(keys);
    Value *found = ZEROS(Value, items->length);  // by first place: its size, and then its list
    EACH(Value, first, firsts) found[first]++;
    Draft *groups = draft(items->length);
    INDEXES(index, items) {
        if (firsts->at[index] == index) add(groups, found[index] = of_list(draft(found[index])));
        add((Draft *)as_list(found[firsts->at[index]]), items->at[index]);
    }
    return groups;
}

static List picked_out(List items, List indexes) {
    Draft *picked = draft(indexes->length);
    EACH(Value, index, indexes) add(picked, items->at[index]);
    return picked;
}

List do_groups(State *S, List items, List keys) {
    List groups = grouped(items, keys);
    Draft *lengths = draft(groups->length);
    EACH(Value, group, groups) add(lengths, as_list(group)->length);
    work(S, groups->length);
    return sorted_by(groups, lengths, true);
}

// The same for two values that it makes no difference to choose between.
static Hash likeness(const State *S, Value value, Type type, Value player) {
    Hash hash = 0;
    if (type->kind == LIST_TYPE) {
        EACH(Value, item, as_list(value)) hash += likeness(S, item, type->item, player);
        return mixed(hash, 0);
    }
    if (type->kind != CARD_TYPE || where(S, value) < 0) return hashed(1, value);
    Place place = place_at(where(S, value));
    if (place->in_play || place->ordered || !(in_plain_sight(S, value) & seat_bit(player))) return hashed(1, value);
    Face face = face_of(S, value);
    List kept = as_list(face[KEPT]);
    for (Value index = 0; index < kept->length; index += 2)
        hash += hashed(mixed(2, kept->at[index]), kept->at[index + 1]);
    hash = mixed(mixed(mixed(mixed(hash, where(S, value)), face[NAME]), ref(S, value)->face_down), face[OWNER]);
    for (Value index = FIRST_FIELD; index < game->face_size; index++) hash = hashed(hash, face[index]);
    return hashed(hash, face[KEYWORDS]);
}

static List kinds_of(State *S, List items, Type type, Value player) {
    work(S, items->length * (player == NOTHING ? 1 : 20));
    Draft *kinds = draft(items->length);
    INDEXES(index, items)
        add(kinds, player == NOTHING ? index : (Value)(likeness(S, items->at[index], type, player) >> 4));
    return kinds;
}

// The indexes of the items, in a list for each key; with no keys, in one.
static List kept_together(State *S, List items, List keys) {
    List indexes = do_span(S, 0, items->length - 1);
    return keys->length ? grouped(indexes, keys) : LIST(of_list(indexes));
}

static List possible_sizes(State *S, List sizes, Value least, Value most) {
    List possible = do_distinct(S, WHERE(Value, size, sizes, size >= least && size <= most));
    work(S, sizes->length + 10 * possible->length * most);
    return sorted_by(possible, possible, false);
}

typedef struct {
    State *S;
    Growing found;
    Draft *taken;
    List piles;
    Value size;
} Ways;

static void keep_way(Ways *ways) {
    work(ways->S, 8 + ways->size);
    push(&ways->found, of_list(list_of(ways->size, ways->taken->at)));
    short_enough(ways->found.items);
}

// Each pile holds items that are alike, so only how many come from it matters.
static void take_from_piles(Ways *ways, Value index, Value left) {
    Value held = ways->taken->length, wanted = ways->size - held;
    if (!wanted) keep_way(ways);
    while (wanted && wanted <= left) {
        List pile = as_list(ways->piles->at[index++]);
        left -= pile->length;
        for (Value count = smaller(wanted, pile->length); count >= larger(1, wanted - left); count--) {
            for (Value each = 0; each < count; each++) add(ways->taken, pile->at[each]);
            take_from_piles(ways, index, left);
            ways->taken->length = held;
        }
    }
}

List do_find_sets(State *S, List items, List sizes, List keys, Type type, Value player) {
    List wanted = possible_sizes(S, sizes, keys->length > 0, items->length);
    if (!wanted->length) return EMPTY;
    List kinds = kinds_of(S, items, type, player);
    List groups = WHERE(Value, group, kept_together(S, items, keys), as_list(group)->length >= wanted->at[0]);
    Draft *piled = draft(groups->length);
    EACH(Value, group, groups)
        add(piled, V(grouped(picked_out(items, as_list(group)), picked_out(kinds, as_list(group)))));
    Ways ways = {.S = S, .found = GROWING, .taken = draft(items->length)};
    EACH(Value, size, wanted)
        INDEXES(index, groups) {
            ways.size = size;
            ways.piles = AS(List, piled->at[index]);
            take_from_piles(&ways, 0, as_list(groups->at[index])->length);
        }
    return ways.found.items;
}

// The piles are the rungs of a ladder, and a run takes one item from each of some.
static void take_one_from_each(Ways *ways, Value rung) {
    if (ways->taken->length == ways->size) return keep_way(ways);
    EACH(Value, item, as_list(ways->piles->at[rung])) {
        add(ways->taken, item);
        take_one_from_each(ways, rung + 1);
        ways->taken->length--;
    }
}

typedef struct {
    Draft *numbers, *rungs;  // lowest first; a rung has one item of each kind
} Ladder;

static Ladder ladder_of(List indexes, List items, List numbers, List kinds) {
    Ladder ladder = {draft(indexes->length), draft(indexes->length)};
    indexes = sorted_by(indexes, picked_out(numbers, indexes), false);
    EACH(Value, level, grouped(indexes, picked_out(numbers, indexes))) {
        List alike = as_list(level), firsts = first_places(picked_out(kinds, alike));
        Draft *rung = draft(alike->length);
        INDEXES(index, alike)
            if (firsts->at[index] == index) add(rung, items->at[alike->at[index]]);
        add(ladder.numbers, numbers->at[alike->at[0]]);
        add(ladder.rungs, of_list(rung));
    }
    return ladder;
}

List do_find_runs(State *S, List items, List sizes, List numbers, List keys, Type type, Value player) {
    List wanted = possible_sizes(S, sizes, 1, items->length);
    if (!wanted->length) return EMPTY;
    List kinds = kinds_of(S, items, type, player);
    List groups = WHERE(Value, group, kept_together(S, items, keys), as_list(group)->length >= wanted->at[0]);
    Ladder *ladders = ARRAY(Ladder, groups->length);
    INDEXES(index, groups) ladders[index] = ladder_of(as_list(groups->at[index]), items, numbers, kinds);
    Ways ways = {.S = S, .found = GROWING, .taken = draft(items->length)};
    EACH(Value, size, wanted)
        INDEXES(index, groups) {
            List steps = ladders[index].numbers;
            ways.size = size;
            ways.piles = ladders[index].rungs;
            for (Value low = 0; low + size <= steps->length; low++) {
                if (steps->at[low + size - 1] - steps->at[low] == size - 1) take_one_from_each(&ways, low);
            }
        }
    return ways.found.items;
}

List do_once_each(State *S, List ways, Type type, Value player) {
    EACH(Value, way, ways) work(S, 30 * as_list(way)->length);
    List firsts = first_places(kinds_of(S, ways, type, player));
    Draft *distinct = draft(ways->length);
    INDEXES(index, ways)
        if (firsts->at[index] == index) add(distinct, ways->at[index]);
    return distinct;
}

typedef struct Split {
    Bits spent;
    Value total;
    List chosen;
} Split;

static void keep_if_better(Growing *best, Split split) {
    EACH(Split *, known, best->items) {
        if (known->spent != split.spent) continue;
        if (split.total > known->total) *known = split;
        return;
    }
    push(best, V(COPY(Split, &split)));
}

// Goes item by item, keeping the best choice so far for each set of later items that it has used up.
List do_best_split(State *S, List lists, List worths) {
    Growing items = GROWING, best = GROWING;
    Bits *used = ZEROS(Bits, lists->length);
    INDEXES(index, lists)
        EACH(Value, item, worths->at[index] > 0 ? as_list(lists->at[index]) : EMPTY) {
            work(S, 4);
            if (index_of(item, items.items) < 0) push(&items, item);
            if (items.items->length > MOST_ITEMS_TO_SPLIT) leave_to_python();
            used[index] |= (Bits)1 << index_of(item, items.items);
        }
    keep_if_better(&best, (Split){0, 0, EMPTY});
    INDEXES(number, items.items) {
        Bits bit = (Bits)1 << number;
        Growing ahead = GROWING;
        EACH(Split *, split, best.items) {
            work(S, 10 + lists->length / 4 + ahead.items->length);
            INDEXES(index, lists) {
                if ((used[index] & -used[index]) != bit) continue;
                work(S, 8 + ahead.items->length);
                if (split->spent & used[index]) continue;
                List chosen = appended(split->chosen, lists->at[index]);
                keep_if_better(&ahead,
                               (Split){(split->spent | used[index]) & ~bit, split->total + worths->at[index], chosen});
            }
            keep_if_better(&ahead, (Split){split->spent & ~bit, split->total, split->chosen});
        }
        best = ahead;
    }
    return AS(Split *, best.items->at[0])->chosen;
}
