// The whole state of a match, in the same parts as `state.py`, and the small records that it is made of.
#pragma once

#include "game.h"

// clang-format off
RECORD(Aura); RECORD(Effect); RECORD(Job); RECORD(Listener); RECORD(Modifier); RECORD(Occurrence); RECORD(Reaction);
RECORD(Running); RECORD(Sealed); RECORD(SkillSet); RECORD(Use);
// clang-format on

enum { PLUS, MINUS, TIMES, DIVIDED, SET, BASE, AT_LEAST, AT_MOST, GAINS, LOSES };
enum { IS, IS_AMONG, IS_IN_ZONE };  // the tests of a filter, which is a list: the parameter, the test, and a value
enum { SETTING_UP, OPENING, OFFERING, CLOSING };
enum { NEVER = -1 };
enum { LEEWAY = 4 };

struct SkillSet {
    List own;
    uint64_t own_hooks;          // a quick look: see `hook_bit`
    List *standing, *face_down;  // by the number of the zone; NULL if there are none anywhere
};

struct Listener {
    Value card, you;
    Skill skill;
};

typedef struct {
    int32_t hook, whose, player, after_turn, depth, card, in_play, follows;  // -1 for no player, and 0 for no depth
} Deadline;

struct Modifier {
    Value card, change, value;
    Field field;
};

struct Effect {
    enum { MODIFIER, BAN, DELAYED, LASTING_TRIGGER, LOAN } kind;
    Deadline until;
    union {
        struct Modifier modifier;
        struct {
            Event event;
            List filters;
        } ban;
        struct {
            Delay delay;
            List values;
            Value source;
        } delayed;
        struct {
            Skill skill;
            Value token;
        } trigger;
        struct {
            Value card, zone, home;
        } loan;
    };
};

// What one `while` skill gave when it last ran.
struct Aura {
    Bits reads;
    List modifiers, bans;  // the modifiers by card
};

// How often a limit has been used.
struct Use {
    Deadline period;
    Value key, you, whose, times;
};

struct Running {
    Event event;
    List args;
    Value source;
};

struct Job {
    Event event;
    List args;
    Value source;
    List running, replacing;
};

struct Reaction {
    Listener listener;
    List args, before, running, replacing;
};

struct Occurrence {
    Event event;
    List args, zones;
    Value turn;
    bool under_way;
};

struct Sealed {
    Value player, least, most;
    Verb verb;
    List items, chosen;
    bool optional, done;
};

typedef struct Frame {
    struct Frame *next;
    bool (*resume)(State *S, const Value *held);
    Value held[];
} Frame;

typedef struct {
    Face face, unmodified;  // the second only while it has modifiers
    int32_t where, slot, heir, face_down;
} Ref;

struct State {
    Hearing hearing;
    const Value *heard;
    Bits changed, checked;
    Value seats, budget;
    bool in_doubt;  // whether Python would let the effect go on
    Value source;   // of the events that the running statement raises
    Value *counters;
    struct {
        Ref *refs;
        List *zones, pool;
        Value count, room, created, renamed;
        bool any_face_down;
    } cards;
    struct {
        List listeners;  // by hook: 0, or a list for each active seat and then one of all
        List lasting, limits_used, aura_bans;
        List auras;  // a listener and its aura by turns, in the order that they apply
        uint64_t banned;
        Bits aura_reads, outdated;
        bool aura_changed_skills;
        struct Making *making;
    } effects;
    struct {
        Value number, active, stage, first_ref, opener, goes, round;
        Phase phase;
        bool ending, round_over;
        List extra, skips, past;
    } turn;
    struct {
        List teams;  // by seat, the bits of its team; empty while there have been none
        Seats out, declared, winners;
        bool decided, any_declared, shared, keeps_scores, drawn;
        List scores;  // NULL until the game is over
        Site ended_by;
    } result;
    struct {
        Frame *stack, *frames, *last_frame;
        List running, replacing, departed, sealed;
        List queue, deferred, departures, moves;  // each NULL when there is none
        bool replaced;
        Value attempted_by, checks_wait, ending_waits, steps_left, player, answer;
        Site asked;
    } resolution;
    struct {
        List shown, secrets, options;
        Growing *trail;  // only a real match keeps one, and only for a bot that thinks
    } knowledge;
    struct {
        Value seed;
        List streams;
    } chance;
};

State *copy_of(const State *S);
void make_room_for_refs(State *S);

static inline Ref *ref(const State *S, Value card) { return &S->cards.refs[card]; }
static inline Face face_of(const State *S, Value card) { return ref(S, card)->face; }
static inline Value where(const State *S, Value card) { return ref(S, card)->where; }
static inline Value last_zone(const State *S, Value card) { return larger(where(S, card), ~where(S, card)); }
static inline Place place_at(Value zone) { return &game->places[zone]; }
static inline bool in_pool(const State *S, Value card) { return where(S, card) == ~game->pool; }
static inline SkillSet skills_on(const State *S, Value card) { return AS(SkillSet, face_of(S, card)[SKILLS]); }
static inline Face unmodified(const State *S, Value card) { return ref(S, card)->unmodified ?: face_of(S, card); }
static inline Value *copied_face(Face face) { return GROWN(Value, face, game->face_size, game->face_size); }
static inline Seats seat_bit(Value player) { return player == NOTHING ? 0 : (Seats)1 << player; }
static inline Seats everyone(const State *S) { return seat_bit(S->seats) - 1; }
static inline bool is_out(const State *S, Value player) { return S->result.out && S->result.out & seat_bit(player); }
static inline Value count_of(Seats seats) { return __builtin_popcountll(seats); }
static inline uint64_t hook_bit(Value hook) { return (uint64_t)1 << (hook & 63); }
static inline Verb verb_of(List move) { return AS(Verb, move->at[0]); }
static inline Value passing(void) { return of_list(game->passing); }

#define SEATS(seat) for (Value seat = 0; seat < S->seats; seat++)

static inline Value controller(const State *S, Value card) {
    Value player = place_at(last_zone(S, card))->player;
    return player == NOTHING ? face_of(S, card)[OWNER] : player;
}

static inline Value add_ref(State *S, Face face, Value zone, Value slot) {
    if (RARELY(S->cards.count == S->cards.room)) make_room_for_refs(S);
    S->cards.refs[S->cards.count] = (Ref){.face = face, .where = (int32_t)zone, .slot = (int32_t)slot};
    return S->cards.count++;
}

// budget.c
extern Value doubtful_effects;  // in this match
void overrun(State *S);
static inline void renew_budget(State *S) { S->budget = game->budget / LEEWAY, S->in_doubt = false; }

static inline void work(State *S, Value units) {
    if (RARELY((S->budget -= units) < 0)) overrun(S);
}

enum { CALL = 30, STEP = 500 };

static inline Value call(State *S, Routine routine, Value a, Value b, Value c, Value d) {
    return routine->code(S, routine->constants, a, b, c, d);
}

static inline Value call_skill(State *S, Routine routine, Listener listener, List args, List before) {
    return call(S, routine, listener->card, listener->you, of_list(args), of_list(before));
}

// A function that can reach a decision returns true when it is suspended, after pushing what it has left to do.
bool push_frame(State *S, bool (*resume)(State *, const Value *), size_t size, const Value *held);

// `RESUMABLE(f, A, B)` declares `bool f(State *, A, B)`, and lets a suspended effect go on with `LATER(f, a, b)`.
#define RESUMABLE(function, ...) \
    bool function(State *S FOR_ALL(PARAMETER, __VA_ARGS__)); \
    static inline bool function##_later(State *S, const Value *held) { \
        (void)held; \
        return function(S FOR_ALL(UNPACKED, __VA_ARGS__)); \
    }
#define LATER(function, ...) \
    ({ \
        const Value held_[] = {0 FOR_ALL(PACKED, __VA_ARGS__)}; \
        push_frame(S, function##_later, sizeof held_ - sizeof(Value), held_ + 1); \
    })

#define PARAMETER(Type, index) , Type
#define UNPACKED(Type, index) , (Type)held[index]
#define PACKED(value, index) , V(value)
#define FOR_ALL(F, ...) __VA_OPT__(FOR_1(F, __VA_ARGS__, ))
#define FOR_1(F, one, ...) F(one, 0) __VA_OPT__(FOR_2(F, __VA_ARGS__))
#define FOR_2(F, one, ...) F(one, 1) __VA_OPT__(FOR_3(F, __VA_ARGS__))
#define FOR_3(F, one, ...) F(one, 2) __VA_OPT__(FOR_4(F, __VA_ARGS__))
#define FOR_4(F, one, ...) F(one, 3) __VA_OPT__(FOR_5(F, __VA_ARGS__))
#define FOR_5(F, one, ...) F(one, 4) __VA_OPT__(FOR_6(F, __VA_ARGS__))
#define FOR_6(F, one, ...) F(one, 5)
