// Lists, short dictionaries and hash tables.
#include "values.h"

enum { SHORT = 12 };  // a list no longer than this is searched and sorted item by item

const Draft empty_list;

void enlarge(Growing *list) {
    Draft *roomier = draft(list->room = 2 * list->room + 14);
    list->items = memcpy(roomier, list->items, sizeof(Value) * (size_t)(list->items->length + 1));
}

static void add_all(Draft *to, const Value *items, Value count) {
    if (count > SHORT) {
        memcpy(to->at + to->length, items, sizeof(Value) * (size_t)count);
        to->length += count;
    } else
        for (Value index = 0; index < count; index++) add(to, items[index]);
}

List joined(List one, List other) {
    if (!one->length || !other->length) return one->length ? one : other;
    Draft *both = draft(one->length + other->length);
    add_all(both, one->at, one->length);
    add_all(both, other->at, other->length);
    return both;
}

List inserted(List items, Value index, Value item) {
    Draft *longer = draft(items->length + 1);
    add_all(longer, items->at, index);
    add(longer, item);
    add_all(longer, items->at + index, items->length - index);
    return longer;
}

List removed(List items, Value index) {
    Draft *shorter = draft(items->length - 1);
    add_all(shorter, items->at, index);
    add_all(shorter, items->at + index + 1, items->length - index - 1);
    return shorter;
}

List replaced(List items, Value index, Value item) {
    Draft *changed = list_of(items->length, items->at);
    changed->at[index] = item;
    return changed;
}

List slice(List items, Value start, Value end) {
    end = smaller(end, items->length);
    return start >= end ? EMPTY : end - start == items->length ? items : list_of(end - start, items->at + start);
}

bool same_inside(Value one, Value other) {
    if (!is_list(one) || !is_list(other)) return bare(one) == bare(other);
    List these = as_list(one), those = as_list(other);
    if (these->length != those->length) return false;
    INDEXES(index, these)
        if (!same(these->at[index], those->at[index])) return false;
    return true;
}

int compare(Value one, Value other) {
    if (!is_list(one) || !is_list(other)) return (one > other) - (one < other);
    List these = as_list(one), those = as_list(other);
    for (Value index = 0; index < smaller(these->length, those->length); index++) {
        int order = compare(these->at[index], those->at[index]);
        if (order) return order;
    }
    return compare(these->length, those->length);
}

typedef struct {
    Value key, item;
} Keyed;

static bool goes_before(Keyed one, Keyed other, bool highest_first) {
    Value low = highest_first ? other.key : one.key, high = highest_first ? one.key : other.key;
    return is_list(low) ? compare(low, high) < 0 : low < high;
}

static void sort_keyed(Keyed *items, Value count, bool highest_first) {
    if (count <= SHORT) {
        for (Value next = 1; next < count; next++) {
            Keyed moving = items[next];
            Value to = next;
            for (; to && goes_before(moving, items[to - 1], highest_first); to--) items[to] = items[to - 1];
            items[to] = moving;
        }
        return;
    }
    Value half = count / 2;
    sort_keyed(items, half, highest_first);
    sort_keyed(items + half, count - half, highest_first);
    const Keyed *front = GROWN(Keyed, items, half, half);
    for (Value one = 0, other = half, to = 0; one < half; to++) {
        items[to] =
            other < count && goes_before(items[other], front[one], highest_first) ? items[other++] : front[one++];
    }
}

List sorted_by(List items, List keys, bool highest_first) {
    if (items->length < 2) return items;
    Draft *sorted = draft(items->length);
    Arena mark = *arena;
    Keyed *keyed = ARRAY(Keyed, items->length);
    INDEXES(index, items) keyed[index] = (Keyed){keys->at[index], items->at[index]};
    sort_keyed(keyed, items->length, highest_first);
    INDEXES(index, items) add(sorted, keyed[index].item);
    release(mark);
    return sorted;
}

List first_places(List keys) {
    Draft *places = draft(keys->length);
    if (keys->length <= 4 * SHORT) {
        EACH(Value, key, keys) add(places, index_of(key, keys));
        return places;
    }
    Arena mark = *arena;
    Table firsts = {.arena = arena};
    INDEXES(index, keys) {
        Value *number = ENTRY(Value, &firsts, hashed(0, keys->at[index]));
        add(places, (*number = *number ?: index + 1) - 1);
    }
    release(mark);
    return places;
}

static Value place_of_key(List entries, Value key) {
    Value index = 0;
    while (index < entries->length && entries->at[index] != key) index += 2;
    return index;
}

Value looked_up(List entries, Value key, Value otherwise) {
    Value index = place_of_key(entries, key);
    return index < entries->length ? entries->at[index + 1] : otherwise;
}

List with_entry(List entries, Value key, Value value) {
    Value index = place_of_key(entries, key);
    return index < entries->length ? replaced(entries, index + 1, value) : joined(entries, LIST(key, value));
}

Hash hashed(Hash hash, Value value) {
    if (!is_list(value)) return mixed(hash, bare(value));
    EACH(Value, item, as_list(value)) hash = hashed(hash, item);
    return mixed(hash, LIST_TAG + as_list(value)->length);
}

static struct Slot *slot_for(const Table *table, Hash key) {
    size_t index = key & (table->room - 1);
    while (table->slots[index].record && table->slots[index].key != key) index = (index + 1) & (table->room - 1);
    return &table->slots[index];
}

void *found_in(const Table *table, Hash key) { return table->room ? slot_for(table, key)->record : NULL; }

void *entry_in(Table *table, Hash key, size_t size) {
    void *record = found_in(table, key);
    if (record) return record;
    Arena *outer = switch_arena(table->arena);
    if (2 * table->count >= table->room) {
        Table old = *table;
        size_t room = old.room ? 2 * old.room : 32;
        table->slots = ZEROS(struct Slot, room);
        table->room = room;
        for (size_t index = 0; index < old.room; index++) {
            if (old.slots[index].record) *slot_for(table, old.slots[index].key) = old.slots[index];
        }
    }
    record = ZEROS(char, size);
    *slot_for(table, key) = (struct Slot){key, record};
    table->count++;
    switch_arena(outer);
    return record;
}
