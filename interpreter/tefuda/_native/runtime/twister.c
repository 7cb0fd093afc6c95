// The Mersenne Twister, seeded and used as Python's `random` does it, so that bots come out the same.
#include "guessing.h"

enum { SIZE = TWISTER_SIZE, SHIFT = 397, MOST_LANES = 4 };

static const uint32_t *unseeded(void) {
    static uint32_t words[SIZE];
    if (!words[0]) {
        words[0] = 19650218;
        for (uint32_t at = 1; at < SIZE; at++) words[at] = 1812433253u * (words[at - 1] ^ words[at - 1] >> 30) + at;
    }
    return words;
}

// What seeding adds at each step, which repeats after twelve whether the seed has one, two, three or four words.
static void spread_out(Seed seed, uint32_t *additions) {
    unsigned __int128 size = (unsigned __int128)(seed < 0 ? -seed : seed);
    uint32_t length = size >> 96 ? 4 : size >> 64 ? 3 : size >> 32 ? 2 : 1;
    for (uint32_t step = 0, word = 0; step < 12; step++, word = word + 1 < length ? word + 1 : 0) {
        additions[step] = (uint32_t)(size >> 32 * word) + word;
    }
}

#define EACH_LANE _Pragma("GCC unroll 4") for (int lane = 0; lane < lanes; lane++)

// Each word waits for the one before, so several twisters take little longer than one.
static inline __attribute__((always_inline)) void seed_together(Twister **twisters, const Seed *seeds, int lanes) {
    const uint32_t *base = unseeded();
    uint32_t additions[MOST_LANES][12], last[MOST_LANES], *words[MOST_LANES];
    EACH_LANE {
        spread_out(seeds[lane], additions[lane]);
        last[lane] = base[0];
        words[lane] = twisters[lane]->words;
    }
    for (uint32_t at = 1, step = 0; at < SIZE; at++, step = step < 11 ? step + 1 : 0) {
        EACH_LANE
            words[lane][at] = last[lane] =
                (base[at] ^ (last[lane] ^ last[lane] >> 30) * 1664525u) + additions[lane][step];
    }
    EACH_LANE
        words[lane][1] = last[lane] =
            (words[lane][1] ^ (last[lane] ^ last[lane] >> 30) * 1664525u) + additions[lane][(SIZE - 1) % 12];
    for (uint32_t at = 2; at < SIZE; at++) {
        EACH_LANE
            words[lane][at] = last[lane] = (words[lane][at] ^ (last[lane] ^ last[lane] >> 30) * 1566083941u) - at;
    }
    EACH_LANE
        words[lane][1] = (words[lane][1] ^ (last[lane] ^ last[lane] >> 30) * 1566083941u) - 1;
    EACH_LANE {
        words[lane][0] = 0x80000000u;
        twisters[lane]->next = 0;
    }
}

void seed_twisters(Twister **twisters, const Seed *seeds, Value count) {
    for (; count >= 4; count -= 4, twisters += 4, seeds += 4) seed_together(twisters, seeds, 4);
    if (count & 2) seed_together(twisters, seeds, 2);
    if (count & 1) seed_together(twisters + count - 1, seeds + count - 1, 1);
}

// Twists one word at a time, since most twisters give only a few.
static uint32_t next_word(Twister *twister) {
    uint32_t *words = twister->words, at = twister->next, following = at + 1 < SIZE ? at + 1 : 0;
    uint32_t joint = (words[at] & 0x80000000u) | (words[following] & 0x7FFFFFFFu);
    uint32_t word = words[at] =
        words[at + SHIFT < SIZE ? at + SHIFT : at + SHIFT - SIZE] ^ joint >> 1 ^ (-(joint & 1) & 0x9908B0DFu);
    twister->next = following;
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680u;
    word ^= word << 15 & 0xEFC60000u;
    return word ^ word >> 18;
}

double roll(Twister *twister) {
    uint32_t high = next_word(twister) >> 5, low = next_word(twister) >> 6;
    return (high * 67108864.0 + low) * (1.0 / 9007199254740992.0);
}

Value below(Twister *twister, Value count) {
    Value number;
    do number = next_word(twister) >> __builtin_clz((uint32_t)count);
    while (number >= count);
    return number;
}

Value sixty_bits(Twister *twister) {
    Value low = next_word(twister);
    return low | (Value)(next_word(twister) >> 4) << 32;
}

void shuffle(Twister *twister, Draft *items) {
    for (Value index = items->length - 1; index > 0; index--) {
        Value other = below(twister, index + 1), item = items->at[index];
        items->at[index] = items->at[other];
        items->at[other] = item;
    }
}
