// Memory that is taken in order and given back all at once, and the two ways of leaving work early.
#include <setjmp.h>
#include <stdlib.h>

#include "values.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0 };
#endif

#ifdef __APPLE__  // the plain ones make a system call there
#define setjmp _setjmp
#define longjmp _longjmp
#endif

enum { CHUNK = 1 << 18, MOST_IN_AN_ARENA = 1 << 28 };

struct Chunk {
    struct Chunk *next;
    size_t size, total;  // the second with those before it
    char bytes[];
};

Arena *arena;

static void free_chunks(struct Chunk **link) {
    for (struct Chunk *chunk; (chunk = *link); free(chunk)) *link = chunk->next;
}

void *take_from_next_chunk(size_t size) {
    if (size + GAP >= (size_t)(arena->end - arena->top)) {
        struct Chunk **next = arena->chunk ? &arena->chunk->next : &arena->first;
        if (*next && (*next)->size < size + GAP) free_chunks(next);
        if (!*next) {
            size_t room = size + CHUNK, total = room + size_of_arena(arena);
            if (total > MOST_IN_AN_ARENA || !(*next = malloc(sizeof(struct Chunk) + room))) leave_to_python();
            **next = (struct Chunk){.size = room, .total = total};
            ASAN_POISON_MEMORY_REGION((*next)->bytes, room);
        }
        arena->chunk = *next;
        arena->top = arena->chunk->bytes;
        arena->end = arena->top + arena->chunk->size;
    }
    ASAN_UNPOISON_MEMORY_REGION(arena->top, size);
    return (arena->top += size + GAP) - size - GAP;
}

void release(Arena mark) {
#ifdef __SANITIZE_ADDRESS__
    ASAN_POISON_MEMORY_REGION(mark.top, (size_t)((mark.chunk == arena->chunk ? arena->top : mark.end) - mark.top));
    for (struct Chunk *chunk = mark.chunk; chunk != arena->chunk;) {
        chunk = chunk ? chunk->next : arena->first;
        ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size);
    }
#endif
    mark.first = arena->first;
    *arena = mark;
}

void empty_arena(Arena *emptied) {
    Arena *outer = switch_arena(emptied);
    release((Arena){0});
    switch_arena(outer);
}

void free_arena(Arena *freed) {
    free_chunks(&freed->first);
    *freed = (Arena){0};
}

size_t size_of_arena(const Arena *measured) { return measured->chunk ? measured->chunk->total : 0; }

static jmp_buf *on_fault, *on_leaving;

void fault(void) { longjmp(*on_fault, 1); }

void leave_to_python(void) { longjmp(*on_leaving, 1); }

static bool attempt_at(jmp_buf *landing, void (*work)(void *), void *context) {
    jmp_buf *volatile outer = on_fault;
    Arena *volatile in_use = arena;
    on_fault = landing;
    if (setjmp(*landing)) {
        on_fault = outer;
        arena = in_use;
        return false;
    }
    work(context);
    on_fault = outer;
    return true;
}

bool attempt(void (*work)(void *), void *context) {
    jmp_buf landing;
    return attempt_at(&landing, work, context);
}

bool attempt_whole(void (*work)(void *), void *context) {
    static jmp_buf landing;
    return attempt_at(on_leaving = &landing, work, context);
}
