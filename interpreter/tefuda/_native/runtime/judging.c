// What the thinking bots share: which moves differ, and how well a seat stands.
#include "bots.h"

enum { MOST_AMOUNTS = 30, FEW_AMOUNTS = 7, POINTS = 100 };
enum { SEEN_CARD = 1, HIDDEN_CARD, A_LIST, AN_EVENT, A_KEYWORD, ANOTHER_VALUE };

static bool is_card(Value value, Type type) {
    return type->kind == CARD_TYPE || (type->kind == TARGET_TYPE && value >= 0);
}

static bool is_out_of_sight(const State *S, Value card) {
    return card && !(in_plain_sight(S, card) & seat_bit(S->resolution.player));
}

static Hash card_label(const State *S, Hash hash, Value card, bool placed) {
    if (!card) return mixed(hash, 0);
    Value zone = where(S, card);
    if (is_out_of_sight(S, card)) {
        return mixed(mixed(mixed(hash, HIDDEN_CARD), last_zone(S, card)),
                     zone < 0 ? -1 : index_of(card, S->cards.zones[zone]));
    }
    Face face = face_of(S, card);
    Value number = placed && zone >= 0 && place_at(zone)->in_play ? index_of(card, S->cards.zones[zone]) : -1;
    hash = hashed(mixed(mixed(mixed(mixed(hash, SEEN_CARD), zone), number), face[NAME]), face[KEYWORDS]);
    for (Value index = FIRST_FIELD; index < game->face_size; index++)
        hash = is_list(face[index]) ? hashed(hash, face[index]) : mixed(hash, bare(face[index]));
    return hash;
}

static Hash label(const State *S, Hash hash, Value value, Type type, bool placed) {
    if (is_card(value, type)) return card_label(S, hash, value, placed);
    if (type->kind == LIST_TYPE) {
        EACH(Value, item, as_list(value)) hash = label(S, hash, item, type->item, placed);
        return mixed(hash, A_LIST);
    }
    if (type->kind == EVENT_TYPE && value != NOTHING) {
        Event event = AS(Event, as_list(value)->at[0]);
        List args = as_list(as_list(value)->at[1]);
        INDEXES(index, args) hash = label(S, hash, args->at[index], AS(Type, event->types->at[index]), placed);
        return mixed(mixed(hash, AN_EVENT), V(event));
    }
    if (is_numbered(value)) hash = mixed(mixed(hash, A_KEYWORD), number_of(value));
    return mixed(mixed(hash, ANOTHER_VALUE), bare(value));
}

// It holds only what the mover sees, and so is the same in any deal.
MoveKey key_of(const State *S, Value index, bool placed) {
    List move = move_at(S, index);
    MoveKey key = {.shape = mixed(0, move->at[0]), .index = index};
    Hash numbers = 0;
    INDEXES(number, verb_of(move)->types) {
        Value value = move->at[number + 1];
        Type type = AS(Type, verb_of(move)->types->at[number]);
        if (type->kind == NUMBER_TYPE) {
            numbers = mixed(numbers, value);
            key.amount = value;
            key.amounts++;
        } else key.shape = label(S, key.shape, value, type, placed);
        key.on_hidden_card |= is_card(value, type) && is_out_of_sight(S, value);
    }
    key.key = key.shape + numbers;
    return key;
}

static Value as_value(Hash hash) { return (Value)(hash >> 4); }

// Of many moves that differ only in a number, keeps the least, the greatest, and a few that grow in between.
static Draft *with_fewer_amounts(List keys) {
    Draft *shapes = draft(keys->length), *kept = draft(keys->length);
    EACH(MoveKey *, key, keys) add(shapes, as_value(key->shape));
    EACH(Value, group, grouped(keys, shapes)) {
        List alike = as_list(group);
        if (alike->length <= MOST_AMOUNTS || AS(MoveKey *, alike->at[0])->amounts != 1) {
            EACH(Value, key, alike) add(kept, key);
            continue;
        }
        Draft *amounts = draft(alike->length);
        EACH(MoveKey *, key, alike) add(amounts, key->amount);
        alike = sorted_by(alike, amounts, false);
        for (int step = 0; step < FEW_AMOUNTS; step++) {
            Value key = alike->at[(Value)rint(pow((double)alike->length, step / (FEW_AMOUNTS - 1.0))) - 1];
            if (!step || key != last_of(kept)) add(kept, key);
        }
    }
    return kept;
}

Draft *distinct_moves(const State *S) {
    MoveKey *keys = ARRAY(MoveKey, move_count(S));
    Draft *hashes = draft(move_count(S)), *distinct = draft(move_count(S));
    INDEXES(index, S->resolution.moves) {
        keys[index] = key_of(S, index, true);
        add(hashes, as_value(keys[index].key));
    }
    List firsts = first_places(hashes);
    INDEXES(index, firsts)
        if (firsts->at[index] == index) add(distinct, V(&keys[index]));
    return distinct->length <= MOST_AMOUNTS ? distinct : with_fewer_amounts(distinct);
}

// The points of a seat's side, less the mean of the other sides' if there are any.
double lead(const State *S, Value seat) {
    const Value *scores = is_over(S) ? S->result.scores->at : S->counters + game->score;
    Value own = 0, others = 0;
    SEATS(each) *(team_of(S, seat) & seat_bit(each) ? &own : &others) += scores[each];
    return (double)own - (double)others / (double)larger(1, count_teams(S, everyone(S)) - 1);
}

double standing(State *S, Value seat) {
    return game->heuristic ? (double)evaluate(S, game->heuristic, seat) : lead(S, seat);
}

static bool on_points(const State *S) { return is_over(S) && !S->result.any_declared && !S->result.out; }

// About 1 or -1 once a rule has made the seat win or lose, and about 0 for such a draw. Points break ties.
bool has_verdict(const State *S, Value seat, double *verdict) {
    if (!is_over(S)) {
        *verdict = -1;
        return !(team_of(S, seat) & ~S->result.out);
    }
    if (on_points(S)) return false;
    double points = lead(S, seat);
    *verdict = (S->result.winners & seat_bit(seat) ? 1
                : S->result.drawn                  ? 0
                                                   : -1) +
               points / (fabs(points) + POINTS) / 2;
    return true;
}

bool outscored(const State *S) { return on_points(S) && count_teams(S, everyone(S)) > 1; }

// Plays a move or a choice inside it, and says whether the move is now done, and can be judged.
bool step(State *S, Value index) {
    Value waiting = larger(1, count_of(yet_to_answer(S)));
    play(S, index);
    return is_over(S) || between_actions(S) || (count_of(yet_to_answer(S)) > waiting && at_rest(S));
}

// What a move has added to its player's standing. Winning comes before any standing.
double gain(Verb verb, Value player, double before, State *after) {
    double verdict;
    if (has_verdict(after, player, &verdict)) return WIN * verdict;
    if (outscored(after) && game->heuristic) return WIN * lead(after, player);
    return !is_over(after) && verb->name == game->end ? 0 : standing(after, player) - before;
}

void sort_highest_first(Draft *items, double *values) {
    INDEXES(next, items) {
        Value item = items->at[next], to = next;
        double value = values[next];
        for (; to && value > values[to - 1]; to--) {
            items->at[to] = items->at[to - 1];
            values[to] = values[to - 1];
        }
        items->at[to] = item;
        values[to] = value;
    }
}
