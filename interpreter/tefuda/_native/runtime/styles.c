// The fuzzer's ways to play, as in `styles.py`.
#include "entry.h"

static bool is_declining(const State *S, Value index) {
    Value name = verb_of(move_at(S, index))->name;
    return name == game->end || name == verb_of(game->passing)->name;
}

// As `gist` in `move_keys.py`.
static uint32_t gist_of(const State *S, Value value, Type type) {
    uint32_t gist = 0;
    if (value == NOTHING) return 0;
    switch (type->kind) {
        case LIST_TYPE:
            EACH(Value, item, as_list(value)) gist += gist_of(S, item, type->item);
            return gist;
        case EVENT_TYPE: return (uint32_t)game->checksums->at[AS(Event, as_list(value)->at[0])->name];
        case WORD_TYPE:
        case KEYWORD_TYPE: return (uint32_t)game->checksums->at[bare(value)];
        case CARD_TYPE:
        case TARGET_TYPE:
            if (value <= 0) return (uint32_t)value;
            return in_plain_sight(S, value) & seat_bit(S->resolution.player)
                       ? (uint32_t)game->checksums->at[face_of(S, value)[NAME]]
                       : 1;
        default: return (uint32_t)value;
    }
}

static List gists(const State *S, Value index) {
    List move = move_at(S, index);
    Draft *found = draft(move->length);
    INDEXES(number, verb_of(move)->types)
        add(found, gist_of(S, move->at[number + 1], AS(Type, verb_of(move)->types->at[number])));
    return found;
}

static Value repeating(const State *S, List all, Twister *chance, Repeated *last) {
    List alike = WHERE(Value, index, all, verb_of(move_at(S, index))->name == last->verb);
    List same_again = WHERE(Value, index, alike, same(of_list(gists(S, index)), of_list(last->gists)));
    Value index = choice(chance, same_again->length ? same_again : alike->length ? alike : all);
    if (!is_declining(S, index) && (all->length > 1 || !last->verb))
        *last = (Repeated){verb_of(move_at(S, index))->name, gists(S, index)};
    return index;
}

static Value curious(const State *S, Twister *chance, Value *tried) {
    Value count = move_count(S), chosen = 0, **tallies = ARRAY(Value *, count);
    double *reaches = ARRAY(double, count), total = 0;
    INDEXES(index, S->resolution.moves) {
        List about = gists(S, index);
        tallies[index] =
            &tried[(game->checksums->at[verb_of(move_at(S, index))->name] + (about->length ? about->at[0] : 0)) %
                   TALLIES];
        reaches[index] = total += 1 / (double)(1 + *tallies[index]);
    }
    double rolled_to = roll(chance) * total;
    while (chosen < count - 1 && reaches[chosen] <= rolled_to) chosen++;
    ++*tallies[chosen];
    return chosen;
}

Value choose_in_style(State *S, Value style, Twister *chance, Repeated *last, Value *tried) {
    if (style == RANDOM_STYLE) return below(chance, move_count(S));
    if (style == CURIOUS_STYLE) return curious(S, chance, tried);
    List all = do_span(S, 0, move_count(S) - 1);
    if (style == REPEATING_STYLE) return repeating(S, all, chance, last);
    List wanted = WHERE(Value, index, all, is_declining(S, index) == (style == ALWAYS_PASSING_STYLE));
    return style == ALWAYS_PASSING_STYLE && wanted->length ? wanted->at[0]
                                                           : choice(chance, wanted->length ? wanted : all);
}
