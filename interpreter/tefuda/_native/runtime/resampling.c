// Deals again whatever the deciding seat cannot see. A bot never guesses within a guess, so a guess has no memories.
#include "guessing.h"

enum { MOST_GROUPS = MOST_SEATS + 1 };

// Whether the zone `holds` a card of this name.
static bool zone_takes(const State *S, Zone zone, Value name) {
    if (!zone->holds) return true;
    char *answer =
        (char *)entry_in(&game->workings->holds, mixed(0, zone->number), (size_t)game->printings->length) + name;
    if (!*answer) {
        Arena mark = *arena;
        State *trial = copy_of(S);
        Value card = add_ref(trial, fresh_face(printing_named(name), NOTHING), OUTSIDE, trial->cards.count);
        *answer = call(trial, zone->holds, card, 0, 0, 0) ? 'y' : 'n';
        release(mark);
    }
    return *answer == 'y';
}

static List sorted_names(const State *S, List cards) {
    Draft *names = draft(cards->length);
    if (game->printings->length > 16 * cards->length) {
        EACH(Value, card, cards) add(names, face_of(S, card)[NAME]);
        return sorted_by(names, names, false);
    }
    int32_t *copies = ZEROS(int32_t, game->printings->length);
    EACH(Value, card, cards) copies[face_of(S, card)[NAME]]++;
    INDEXES(name, game->printings)
        for (int32_t copy = 0; copy < copies[name]; copy++) add(names, name);
    return names;
}

// The unseen cards of each owner, zone by zone. Gives how many owners there are.
static Value unseen_by_owner(const State *S, const Memory *known, Pool *pools) {
    Value total = 0, count = 0;
    Draft *by_owner[MOST_GROUPS] = {0};
    for (Value zone = 0; zone < game->pool; zone++) total += S->cards.zones[zone]->length;
    for (Value zone = 0; zone < game->pool; zone++) {
        EACH(Value, card, S->cards.zones[zone]) {
            if (read_at(known->seen, card)) continue;
            Draft **cards = &by_owner[game->cards_change_hands ? 0 : larger(face_of(S, card)[OWNER], -1) + 1];
            if (!*cards) pools[count++].cards = *cards = draft(total);
            add(*cards, card);
        }
    }
    for (Value pool = 0; pool < count; pool++) pools[pool].names = sorted_names(S, pools[pool].cards);
    return count;
}

static List by_clues(const State *S, const Pool *pools, Value count, const Memory *known, Dice *chance) {
    Set *likely = ARRAY(Set, S->cards.count), *next = likely;
    bool choosy = false;
    for (const Pool *pool = pools; pool < pools + count; pool++) {
        INDEXES(index, pool->cards) {
            Value zone = where(S, pool->cards->at[index]);
            Zone declared = place_at(zone)->zone;
            choosy |= declared->holds != NULL;
            if (index && zone == where(S, pool->cards->at[index - 1])) *next = next[-1];
            else *next = declared->holds ? set_of(WHERE(Value, name, pool->names, zone_takes(S, declared, name))) : ANY;
            next++;
        }
    }
    return fitted(pools, count, &known->clues, choosy ? likely : NULL, chance);
}

// The unseen cards of one owner in one zone.
typedef struct {
    Zone zone;
    List cards;
    Draft *names;
} Share;

// Swaps a card that does not fit the last share's zone for one that an earlier share took, if both then fit.
static Value traded(const State *S, Value name, List shares, Value last) {
    for (Value earlier = 0; earlier < last; earlier++) {
        Share *other = AS(Share *, shares->at[earlier]);
        INDEXES(index, other->names) {
            Value taken = other->names->at[index];
            if (!zone_takes(S, AS(Share *, shares->at[last])->zone, taken) || !zone_takes(S, other->zone, name))
                continue;
            other->names->at[index] = name;
            return taken;
        }
    }
    return name;
}

static List choosiest_first(const State *S, Pool pool) {
    Draft *shares = draft(pool.cards->length), *fitting = draft(pool.cards->length);
    for (Value first = 0, end = 0; first < pool.cards->length; first = end) {
        Value zone = where(S, pool.cards->at[first]);
        while (end < pool.cards->length && where(S, pool.cards->at[end]) == zone) end++;
        Share *share = ARRAY(Share, 1);
        *share = (Share){place_at(zone)->zone, slice(pool.cards, first, end), draft(end - first)};
        add(shares, V(share));
        add(fitting,
            (share->zone->holds ? WHERE(Value, name, pool.names, zone_takes(S, share->zone, name)) : pool.names)
                ->length);
    }
    return sorted_by(shares, fitting, false);
}

// Where no card fits, any will do.
static void deal_freely(const State *S, Pool pool, Dice *chance, Draft *dealt) {
    List names = shuffled(chance, pool.names);
    List shares = choosiest_first(S, pool);
    INDEXES(index, shares) {
        Share *share = AS(Share *, shares->at[index]);
        Draft *rest = draft(names->length);
        EACH(Value, name, names)
            add(share->names->length < share->cards->length && zone_takes(S, share->zone, name) ? share->names : rest,
                name);
        while (share->names->length < share->cards->length)
            add(share->names, traded(S, rest->at[--rest->length], shares, index));
        names = rest;
    }
    EACH(Share *, share, shares)
        INDEXES(index, share->cards) {
            add(dealt, share->cards->at[index]);
            add(dealt, share->names->at[index]);
        }
}

static void reprint(State *S, Value card, Printing printing) {
    Face face = with_printing(unmodified(S, card), printing);
    if (ref(S, card)->unmodified) {
        ref(S, card)->unmodified = face;
        restat(S, card);
        return;
    }
    List before = standing_skills(S, card);
    ref(S, card)->face = face;
    List now = standing_skills(S, card);
    if (before->length || now->length) relisten(S, card, before, now);
}

static void guess_owners(State *S, const Memory *known, Dice *chance) {
    for (Value zone = 0; zone < game->pool; zone++) {
        List owners = known->owners[zone];
        EACH(Value, card, owners && owners->length > 1 ? S->cards.zones[zone] : EMPTY) {
            if (!read_at(known->seen, card)) set_field(S, card, OWNER, any_of(chance, owners), 0);
        }
    }
}

// Others' answers become any that they could have given. One who has not finished starts again.
static void guess_sealed(State *S, Dice *chance) {
    Draft *questions = draft(S->resolution.sealed->length);
    EACH(Sealed, question, S->resolution.sealed) {
        struct Sealed *guess = COPY(Sealed, question);
        Value most = smaller(question->most, question->items->length);
        add(questions, V(guess));
        if (question->player == S->resolution.player || is_out(S, question->player) || most <= 0) continue;
        if (yet_to_answer(S) & seat_bit(question->player)) {
            guess->chosen = EMPTY;
            guess->done = false;
            continue;
        }
        Value least = smaller(larger(question->least, 0), most);
        List sizes = joined(question->optional && least ? LIST(0) : EMPTY, do_span(S, least, most));
        Value size = any_of(chance, sizes);
        guess->chosen = slice(shuffled(chance, question->items), 0, size);
    }
    S->resolution.sealed = questions;
}

static void guess_secrets(State *S, Dice *chance) {
    EACH(Variable, variable, game->secrets)
        SEATS(owner) {
            Value index = variable->index + owner;
            if ((Seats)looked_up(S->knowledge.secrets, index, -1) & seat_bit(S->resolution.player)) continue;
            List options = AS(List, looked_up(S->knowledge.options, index, V(EMPTY)));
            S->counters[index] = any_of(chance, options->length ? options : variable->secret_values);
        }
}

State *resampled(const State *real, const Memory *memory, Seed seed) {
    Dice chance = seeded_dice((uint64_t)seed);
    Pool pools[MOST_GROUPS];
    State *S = copy_of(real);
    renew_budget(S);
    const Memory *known = all_known(memory, S);
    Value count = unseen_by_owner(S, known, pools);
    List dealt = known->clues.spot_count ? by_clues(S, pools, count, known, &chance) : NULL;
    if (!dealt) {
        Draft *freely = draft(2 * S->cards.count);
        for (Value pool = 0; pool < count; pool++) deal_freely(S, pools[pool], &chance, freely);
        dealt = freely;
    }
    for (Value index = 0; index < dealt->length; index += 2)
        reprint(S, dealt->at[index], printing_named(dealt->at[index + 1]));
    if (game->cards_change_hands) guess_owners(S, known, &chance);
    if (S->resolution.sealed->length) guess_sealed(S, &chance);
    if (S->knowledge.secrets->length) guess_secrets(S, &chance);
    S->chance.seed = thrown(&chance, 1 << 30) << 30;
    S->chance.seed |= thrown(&chance, 1 << 30);
    if (S->effects.auras->length || listening(S, WHILE)->length) refresh(S, EVERYTHING);
    return S;
}
