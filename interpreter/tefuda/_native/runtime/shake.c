// SHAKE-128, as FIPS 202 defines it. The core install has no C library to take it from.
#include "runtime.h"

enum { RATE = 168, LANES = RATE / 8 };

static uint64_t rotated(uint64_t lane, int by) { return by ? lane << by | lane >> (64 - by) : lane; }

static void permute(uint64_t *state) {
    static const uint64_t round_constants[24] = {
        0x0000000000000001, 0x0000000000008082, 0x800000000000808A, 0x8000000080008000, 0x000000000000808B,
        0x0000000080000001, 0x8000000080008081, 0x8000000000008009, 0x000000000000008A, 0x0000000000000088,
        0x0000000080008009, 0x000000008000000A, 0x000000008000808B, 0x800000000000008B, 0x8000000000008089,
        0x8000000000008003, 0x8000000000008002, 0x8000000000000080, 0x000000000000800A, 0x800000008000000A,
        0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008};
    static const int rotations[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                      25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};
    uint64_t lanes[25], moved[25], parity[5];
    memcpy(lanes, state, sizeof lanes);
    for (int round = 0; round < 24; round++) {
#pragma GCC unroll 5
        for (int x = 0; x < 5; x++) parity[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
#pragma GCC unroll 25
        for (int at = 0; at < 25; at++) {
            int x = at % 5, y = at / 5;
            uint64_t lane = lanes[at] ^ parity[(x + 4) % 5] ^ rotated(parity[(x + 1) % 5], 1);
            moved[y + 5 * ((2 * x + 3 * y) % 5)] = rotated(lane, rotations[at]);
        }
#pragma GCC unroll 25
        for (int at = 0; at < 25; at++) {
            int row = at - at % 5;
            lanes[at] = moved[at] ^ (~moved[row + (at + 1) % 5] & moved[row + (at + 2) % 5]);
        }
        lanes[0] ^= round_constants[round];
    }
    memcpy(state, lanes, sizeof lanes);
}

void shake_128(const unsigned char *message, size_t length, uint64_t *numbers, size_t count) {
    uint64_t state[25] = {0};
    size_t at = 0;
    for (size_t index = 0; index < length; index++) {
        state[at / 8] ^= (uint64_t)message[index] << at % 8 * 8;
        if (++at == RATE) {
            permute(state);
            at = 0;
        }
    }
    state[at / 8] ^= (uint64_t)0x1F << at % 8 * 8;
    state[LANES - 1] ^= (uint64_t)0x80 << 56;
    for (size_t index = 0; index < count; index++) {
        if (index % LANES == 0) permute(state);
        numbers[index] = state[index % LANES];
    }
}
