// Values, lists, and the arenas that hold them. Nothing is changed once it is in a match, so copies share it all.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A number, truth, card, player, zone or word stands for itself. A list or a keyword with a number is a tagged address.
typedef int64_t Value;
typedef uint64_t Hash;
typedef uint64_t Seats;                                      // a bit for each
typedef unsigned __int128 Bits __attribute__((aligned(8)));  // what a change touches

#define NOTHING INT64_MIN
#define NUMBERED_TAG ((Value)1 << 61)
#define LIST_TAG ((Value)1 << 62)
#define MAX_NUMBER ((Value)1000000000000)
#define MAX_LIST 10000

#define V(pointer) ((Value)(intptr_t)(pointer))
#define AS(Type, value) ((Type)(intptr_t)(value))
#define RARELY(test) __builtin_expect(!!(test), 0)

// Ending early

// A hole in the rules. A bot that has only imagined it goes on; in a real match, Python plays again to name the rule.
_Noreturn void fault(void);
// Leaves the match to Python: it is near a limit, where only Python's exact count may decide.
_Noreturn void leave_to_python(void);
// False if the work met a fault.
bool attempt(void (*work)(void *), void *context);
// False if it met a fault or gave up.
bool attempt_whole(void (*work)(void *), void *context);

// Arenas

typedef struct {
    char *top, *end;
    struct Chunk *chunk, *first;
} Arena;

extern Arena *arena;  // where new values go

void *take_from_next_chunk(size_t size);
void release(Arena mark);  // all that was taken since `*arena` was so
void empty_arena(Arena *emptied);
void free_arena(Arena *freed);
size_t size_of_arena(const Arena *measured);

static inline void *take(size_t size) {
    size = (size + 7) & ~(size_t)7;
#ifndef __SANITIZE_ADDRESS__
    if (!RARELY(size >= (size_t)(arena->end - arena->top))) return (arena->top += size) - size;
#endif
    return take_from_next_chunk(size);
}

static inline Arena *switch_arena(Arena *to) {
    Arena *outer = arena;
    arena = to;
    return outer;
}

#define ARRAY(Type, count) ((Type *)take(sizeof(Type) * (size_t)(count)))
#define ZEROS(Type, count) ((Type *)memset(ARRAY(Type, count), 0, sizeof(Type) * (size_t)(count)))
// A larger array that starts with the same items.
#define GROWN(Type, items, count, room) ((Type *)memcpy(ARRAY(Type, room), items, sizeof(Type) * (size_t)(count)))
#define RECORD(Type) typedef const struct Type *Type
#define NEW(Type, ...) \
    ({ \
        struct Type *made_ = ARRAY(struct Type, 1); \
        *made_ = (struct Type){__VA_ARGS__}; \
        (Type) made_; \
    })
#define COPY(Type, record) GROWN(struct Type, record, 1, 1)

// Lists

typedef struct {
    Value length, at[];
} Draft;
typedef const Draft *List;

extern const Draft empty_list;
#define EMPTY (&empty_list)

static inline Draft *draft(Value room) {
    Draft *made = take(sizeof(Value) * (size_t)(room + 1));
    made->length = 0;
    return made;
}

static inline void add(Draft *items, Value item) { items->at[items->length++] = item; }

static inline Draft *list_of(Value length, const Value *items) {
    Draft *made = draft(length);
    made->length = length;
    memcpy(made->at, items, sizeof(Value) * (size_t)length);
    return made;
}

#define LIST(...) \
    ({ \
        const Value given_[] = {__VA_ARGS__}; \
        list_of(sizeof given_ / sizeof(Value), given_); \
    })

// A list whose length is not known beforehand.
typedef struct {
    Draft *items;
    Value room;
} Growing;

#define GROWING ((Growing){(Draft *)EMPTY, 0})
void enlarge(Growing *list);

static inline void push(Growing *list, Value item) {
    if (RARELY(list->items->length == list->room)) enlarge(list);
    add(list->items, item);
}

typedef struct {
    const Value *at, *end;
    bool going;
} Cursor;

static inline Cursor cursor(List items) { return (Cursor){items->at, items->at + items->length, true}; }

#define EACH(Type, item, list) \
    for (Cursor item##_in = cursor(list); item##_in.going && item##_in.at < item##_in.end; item##_in.at++) \
        for (Type item = (item##_in.going = false, (Type) * item##_in.at); !item##_in.going; item##_in.going = true)
#define INDEXES(index, list) for (Value index = 0; index < (list)->length; index++)
#define WHERE(Type, item, list, test) \
    ({ \
        List all_ = (list); \
        Draft *kept_ = draft(all_->length); \
        EACH(Type, item, all_) \
            if (test) add(kept_, V(item)); \
        kept_; \
    })

static inline Value of_list(List items) { return V(items) + LIST_TAG; }
static inline List as_list(Value value) { return AS(List, value - LIST_TAG); }
static inline bool is_list(Value value) { return value >= LIST_TAG; }
static inline bool is_numbered(Value value) { return value >= NUMBERED_TAG && value < LIST_TAG; }
static inline List keyword_and_number(Value value) { return AS(List, value - NUMBERED_TAG); }
static inline Value bare(Value keyword) { return is_numbered(keyword) ? keyword_and_number(keyword)->at[0] : keyword; }
static inline Value number_of(Value keyword) { return is_numbered(keyword) ? keyword_and_number(keyword)->at[1] : 1; }
static inline Value smaller(Value one, Value other) { return one < other ? one : other; }
static inline Value larger(Value one, Value other) { return one > other ? one : other; }
static inline Value last_of(List items) { return items->at[items->length - 1]; }

bool same_inside(Value one, Value other);

static inline bool same(Value one, Value other) {
    return one == other || (larger(one, other) >= NUMBERED_TAG && same_inside(one, other));
}

// For items that stand for themselves.
static inline bool among(Value wanted, List items) {
    INDEXES(index, items)
        if (items->at[index] == wanted) return true;
    return false;
}

// -1 if it is not there.
static inline Value index_of(Value wanted, List items) {
    INDEXES(index, items)
        if (same(items->at[index], wanted)) return index;
    return -1;
}

List joined(List one, List other);
List inserted(List items, Value index, Value item);
List removed(List items, Value index);
List replaced(List items, Value index, Value item);
List slice(List items, Value start, Value end);
static inline List appended(List items, Value item) { return inserted(items, items->length, item); }
static inline List after(List items, Value index) { return slice(items, index + 1, items->length); }

int compare(Value one, Value other);  // numbers, or lists of them
List sorted_by(List items, List keys, bool highest_first);
List first_places(List keys);  // for each key, the index of the first that is the same

// A short dictionary is a list of keys and values by turns.
Value looked_up(List entries, Value key, Value otherwise);
List with_entry(List entries, Value key, Value value);

// Hashes stand in for keys. With 64 bits, two that differ do not meet in any run that could be made.

static inline Hash mixed(Hash hash, Value value) {
    hash = hash * 0x9E3779B97F4A7C15u + ((Hash)value * 0xBF58476D1CE4E5B9u + 0x632BE59BD9B4E019u);
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93u;
    return hash ^ hash >> 29;
}

Hash hashed(Hash hash, Value value);  // the same for values that are the `same`

typedef struct {
    Arena *arena;
    struct Slot {
        Hash key;
        void *record;
    } *slots;
    size_t count, room;
} Table;

void *found_in(const Table *table, Hash key);
void *entry_in(Table *table, Hash key, size_t size);  // a new one is all zeros
#define ENTRY(Type, table, key) ((Type *)entry_in(table, key, sizeof(Type)))
