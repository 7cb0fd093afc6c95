// Copies a match, and holds what its suspended effects have left to do.
#include "operations.h"

enum { SPARE_REFS = 48, MOST_REFS = 1 << 22 };

Game game;
unsigned char *reached;

State *copy_of(const State *S) {
    State *copy = COPY(State, S);
    copy->counters = GROWN(Value, S->counters, game->counters->length, game->counters->length);
    copy->cards.zones = GROWN(List, S->cards.zones, game->pool + 1, game->pool + 1);
    copy->cards.room = S->cards.count + SPARE_REFS;
    copy->cards.refs = GROWN(Ref, S->cards.refs, S->cards.count, copy->cards.room);
    copy->resolution.frames = copy->resolution.last_frame = NULL;
    copy->knowledge.trail = NULL;
    return copy;
}

void make_room_for_refs(State *S) {
    if (S->cards.count > MOST_REFS) leave_to_python();
    S->cards.room = 3 * S->cards.count;
    S->cards.refs = GROWN(Ref, S->cards.refs, S->cards.count, S->cards.room);
}

bool push_frame(State *S, bool (*resume)(State *, const Value *), size_t size, const Value *held) {
    Frame *frame = take(sizeof(Frame) + size);
    frame->next = NULL;
    frame->resume = resume;
    memcpy(frame->held, held, size);
    *(S->resolution.frames ? &S->resolution.last_frame->next : &S->resolution.frames) = frame;
    S->resolution.last_frame = frame;
    return true;
}

bool resume_routine(State *S, const Value *held) {
    return AS(Code, held[0])(S, AS(const Value *, held[1]), RESUMING, V(held + 2), 0, 0);
}
