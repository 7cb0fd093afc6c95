// The one source of chance: a hash of the seed, a stream's name, and how often it has been used.
#include "runtime.h"

enum { PRICED_IN = 10, MOST_DIGITS = 21 };

static Value stream_key(Stream stream, Value you) { return stream->number << 8 | (larger(you, -1) + 1); }

Value times_used(List streams, Stream stream, Value you) { return looked_up(streams, stream_key(stream, you), 0); }

static unsigned char *write_number(unsigned char *text, Value number) {
    unsigned char digits[MOST_DIGITS], *digit = digits;
    uint64_t left = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do *digit++ = (unsigned char)('0' + left % 10);
    while (left /= 10);
    if (number < 0) *text++ = '-';
    while (digit > digits) *text++ = *--digit;
    return text;
}

// The message is `SEED/NAME/USES`, and a player's name for a stream starts with their seat, as `p1 `.
static const uint64_t *numbers_from(State *S, Stream stream, Value you, Value count) {
    Value used = times_used(S->chance.streams, stream, you) + 1;
    S->chance.streams = with_entry(S->chance.streams, stream_key(stream, you), used);
    unsigned char *message = take((size_t)stream->length + 4 * MOST_DIGITS),
                  *end = write_number(message, S->chance.seed);
    *end++ = '/';
    if (you != NOTHING) {
        *end++ = 'p';
        end = write_number(end, you + 1);
        *end++ = ' ';
    }
    end = (unsigned char *)memcpy(end, stream->name, (size_t)stream->length) + stream->length;
    *end++ = '/';
    end = write_number(end, used);
    uint64_t *numbers = ARRAY(uint64_t, count);
    shake_128(message, (size_t)(end - message), numbers, (size_t)count);
    return numbers;
}

// The keys are spread evenly, so their first bits put the cards nearly in order.
static List sorted_by_luck(List cards, const uint64_t *keys) {
    Value count = cards->length, *starts = ZEROS(Value, count + 1);
    Draft *order = list_of(count, cards->at);
    INDEXES(index, cards) starts[((keys[index] >> 32) * (uint64_t)count >> 32) + 1]++;
    INDEXES(index, cards) starts[index + 1] += starts[index];
    INDEXES(index, cards) order->at[starts[(keys[index] >> 32) * (uint64_t)count >> 32]++] = index;
    INDEXES(next, cards) {
        Value moving = order->at[next], to = next;
        for (; to && keys[moving] < keys[order->at[to - 1]]; to--) order->at[to] = order->at[to - 1];
        order->at[to] = moving;
    }
    INDEXES(index, cards) order->at[index] = cards->at[order->at[index]];
    return order;
}

void do_shuffle(State *S, Value zone) {
    List row = S->cards.zones[zone];
    if (row->length > PRICED_IN) work(S, 16 * row->length);
    S->cards.zones[zone] = sorted_by_luck(row, numbers_from(S, place_at(zone)->stream, NOTHING, row->length));
    NOTE(SHUFFLED, .shuffle = {zone, row, WHERE(Value, card, row, ref(S, card)->face_down)});
    forget_zone(S, zone);
    if (S->effects.aura_reads | S->checked) touch(S, place_at(zone)->bit | ORDER);
}

// Nobody can tell which card of a hand chance takes.
static void hold_out_hands(State *S, List cards) {
    work(S, cards->length);
    if (!S->knowledge.trail) return;
    Draft *zones = draft(cards->length);
    EACH(Value, card, cards)
        if (card > 0 && where(S, card) >= 0) add(zones, where(S, card));
    EACH(Value, zone, do_distinct(S, zones))
        if (place_at(zone)->is_private) NOTE(ACTS, .player = place_at(zone)->player);
}

Value do_pick(State *S, List items, Type type, Stream purpose, Value you) {
    bool of_cards = type->kind == CARD_TYPE || type->kind == TARGET_TYPE;
    if (!items->length && !of_cards) fault();
    if (!items->length) return 0;
    if (of_cards) hold_out_hands(S, items);
    return items->at[*numbers_from(S, purpose, you, 1) % (uint64_t)items->length];
}

List do_pick_several(State *S, List items, Value count, Type type, Stream purpose, Value you) {
    List left = do_distinct(S, items);
    Draft *picked = draft(left->length);
    while (left->length && picked->length < count) {
        work(S, 100 + left->length);
        add(picked, do_pick(S, left, type, purpose, you));
        left = removed(left, index_of(last_of(picked), left));
    }
    return picked;
}
