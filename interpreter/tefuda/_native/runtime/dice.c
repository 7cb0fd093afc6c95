// The generator that guesses are dealt with, as in `dice.py`.
#include "guessing.h"

Dice seeded_dice(uint64_t seed) {
    static const uint64_t scramblers[] = {0x9E3779B97F4A7C15u, 0xBF58476D1CE4E5B9u, 0x94D049BB133111EBu};
    for (int round = 0; round < 3; round++) {
        seed = (seed + 1) * scramblers[round];
        seed ^= seed >> 31;
    }
    return seed;
}

Value thrown(Dice *dice, Value count) {
    *dice = *dice * 6364136223846793005u + 1442695040888963407u;
    return (Value)((*dice >> 32) * (uint64_t)count >> 32);
}

Draft *shuffled(Dice *dice, List items) {
    Draft *mixed_up = list_of(items->length, items->at);
    for (Value index = items->length - 1; index > 0; index--) {
        Value other = thrown(dice, index + 1), item = mixed_up->at[index];
        mixed_up->at[index] = mixed_up->at[other];
        mixed_up->at[other] = item;
    }
    return mixed_up;
}
