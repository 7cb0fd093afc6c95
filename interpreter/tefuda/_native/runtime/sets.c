// Sets of names or of spots, and rows that grow.
#include "guessing.h"

const Draft any_set = {-1};

static Value word_at(Set set, Value index) { return index < set->length ? set->at[index] : 0; }

static Set trimmed(Draft *set) {
    while (set->length && !last_of(set)) set->length--;
    return set;
}

Set set_of(List members) {
    Value length = 0;
    EACH(Value, member, members) length = larger(length, (member >> 6) + 1);
    Draft *set = draft(length);
    while (set->length < length) add(set, 0);
    EACH(Value, member, members) set->at[member >> 6] |= (Value)((uint64_t)1 << (member & 63));
    return set;
}

Set in_both(Set one, Set other) {
    if (one == ANY || other == ANY) return one == ANY ? other : one;
    Draft *set = draft(one->length);
    INDEXES(index, one) add(set, one->at[index] & word_at(other, index));
    return trimmed(set);
}

Set in_either(Set one, Set other) {
    if (one == ANY || other == ANY) return ANY;
    Value length = larger(one->length, other->length);
    Draft *set = draft(length);
    for (Value index = 0; index < length; index++) add(set, word_at(one, index) | word_at(other, index));
    return set;
}

Set apart_from(Set one, Set other) {
    Draft *set = draft(one->length);
    INDEXES(index, one) add(set, one->at[index] & ~word_at(other, index));
    return trimmed(set);
}

bool meet(Set one, Set other) {
    if (one == ANY || other == ANY) return one->length && other->length;
    INDEXES(index, one)
        if (one->at[index] & word_at(other, index)) return true;
    return false;
}

bool is_within(Set one, Set other) {
    if (one == ANY || other == ANY) return other == ANY;
    INDEXES(index, one)
        if (one->at[index] & ~word_at(other, index)) return false;
    return true;
}

// As the whole numbers that Python holds them in, where ANY is -1.
int compare_sets(Set one, Set other) {
    if (one->length != other->length) return one->length < other->length ? -1 : 1;
    for (Value index = one->length - 1; index >= 0; index--) {
        if (one->at[index] != other->at[index]) return (uint64_t)one->at[index] < (uint64_t)other->at[index] ? -1 : 1;
    }
    return 0;
}

Value size_of(Set set) {
    Value size = set == ANY ? INT32_MAX : 0;
    INDEXES(index, set) size += __builtin_popcountll((uint64_t)set->at[index]);
    return size;
}

void write_at(Row *row, Value index, Value value) {
    if (index >= row->room) {
        if (!value) return;
        Value room = 2 * index + 64, *at = ZEROS(Value, room);
        if (row->room) memcpy(at, row->at, sizeof(Value) * (size_t)row->room);
        *row = (Row){at, room};
    }
    row->at[index] = value;
}
