// What a game's generated source includes.
#pragma once

#include "operations.h"

// A rule may well compare a thing with itself, or never end.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wparentheses-equality"
#pragma clang diagnostic ignored "-Wself-assign"
#pragma clang diagnostic ignored "-Wconstant-logical-operand"
#else
#pragma GCC diagnostic ignored "-Wbool-compare"
#endif

#define ROUTINE(name) Value name(State *S, const Value *k, Value a, Value b, Value c, Value d)
#define SUSPENDED(name, ...) \
    ({ \
        const Value held_[] = {V(name), V(k), __VA_ARGS__}; \
        push_frame(S, resume_routine, sizeof held_, held_); \
    })
