// Information-set Monte Carlo tree search, with the correction for a move's own luck of `fortune.py`.
#include "bots.h"

enum {
    VISITS_TO_EXPAND = 16,
    MOST_DEPTH = 40,
    BUDGET_TO_SEE_REPLIES = 50,
    BUDGET_PER_STEP = 10,
    MOST_REACH = 40,
    DEALS_TO_NOTICE = 2
};
#define EXPLORATION 0.5
#define FIRST_DOUBT 0.5
#define TRIFLE 1.4
#define SURE 0.3
#define SURER 1.5
#define PRIOR 0.5

typedef struct {
    Value visits, offered;
    double total;  // for the player whose move leads here
} Node;

// A move at the root.
typedef struct {
    Value index, deals, room;
    Node node;
    double prior, total, *worths;  // by deal
    double fortunes[DEALS];        // in the first deals, if it is a gamble
} Candidate;

typedef struct {
    Bot *bot;
    const State *real;
    Seed seed;
    Line deals[DEALS];
    Rollouts rollouts;
    Table nodes;  // by parent, player and move
} Search;

// One of the first deals lasts the whole search, so ask for it before taking a mark in the arena.
static Line deal_number(Search *search, Value number) {
    if (number < DEALS && search->deals[number].world) return search->deals[number];
    Line line = {.world = deal_for(search->bot, search->real, search->seed + number), .habits = &search->bot->habits};
    line.action = mixed(0, search->bot->searches);  // whichever action led to this decision
    return number < DEALS ? (search->deals[number] = line) : line;
}

static List indexes_of(List candidates) {
    Draft *indexes = draft(candidates->length);
    EACH(Candidate *, each, candidates) add(indexes, each->index);
    return indexes;
}

// For each move that is a gamble, how far its immediate worth is above its mean in each of the first deals.
static void weigh_fortunes(Search *search, List candidates) {
    const State *S = search->real;
    Table *gambles = &search->bot->gambles;
    for (Value number = 0; number < DEALS; number++) {
        if (number == DEALS_TO_NOTICE) {
            EACH(Candidate *, each, candidates) {
                if (each->fortunes[0] != each->fortunes[1])
                    ENTRY(bool, gambles, mixed(0, verb_of(move_at(S, each->index))->name));
            }
            List gambling = WHERE(Candidate *, each, candidates,
                                  found_in(gambles, mixed(0, verb_of(move_at(S, each->index))->name)));
            EACH(Candidate *, each, candidates)
                if (!among(V(each), gambling)) each->fortunes[0] = each->fortunes[1] = 0;
            candidates = gambling;
        }
        EACH(Candidate *, each, candidates) {
            Line deal = deal_number(search, number);
            each->fortunes[number] = worth_of_gain(&search->rollouts, try_out(&deal, each->index));
        }
    }
    EACH(Candidate *, each, candidates) {
        double total = 0;
        for (Value number = 0; number < DEALS; number++) total += each->fortunes[number];
        for (Value number = 0; number < DEALS; number++) each->fortunes[number] -= total / DEALS;
    }
}

static double promise(const Node *node) {
    if (!node->visits) return INFINITY;
    return node->total / (double)node->visits + EXPLORATION * sqrt(log((double)node->offered) / (double)node->visits);
}

// Goes to the most promising child, and gives the index of its move.
static Value descend(Search *search, Node **node, const Line *line) {
    Draft *moves = distinct_moves(line->world);
    shuffle(&search->bot->chance, moves);
    if (!search->rollouts.to_the_end) {
        // Trying every poor move here would spoil the mean above, so the usual ones come first.
        Draft *indexes = draft(moves->length);
        EACH(MoveKey *, key, moves) add(indexes, key->index);
        sort_highest_first(moves, usual_gains(line, indexes));
        moves->length = smaller(moves->length, (Value)sqrt((double)(4 * (*node)->visits / VISITS_TO_EXPAND)));
    }
    Hash parent = mixed((Hash)V(*node), line->world->resolution.player);
    Value index = 0;
    double most = -INFINITY;
    EACH(MoveKey *, key, moves) {
        Node *child = ENTRY(Node, &search->nodes, mixed(parent, (Value)key->key));
        child->offered++;
        if (promise(child) > most) {
            most = promise(child);
            *node = child;
            index = key->index;
        }
    }
    return index;
}

typedef struct {
    Search *search;
    Line line;
    const double *luck;
    Value index, length, seats[MOST_DEPTH + 1];
    Node *path[MOST_DEPTH + 1];
    double *worths;  // by seat
} Iteration;

static void follow_and_roll_out(void *context) {
    Iteration *it = context;
    const Rollouts *rollouts = &it->search->rollouts;
    State *S = it->line.world;
    Node *node = it->path[0];
    for (Value index = it->index, depth_left = MOST_DEPTH - 1;; depth_left--) {
        bool sealed = several_are_choosing(S);  // a reply chosen below this node would have seen the move
        play_on_line(&it->line, index);
        if (sealed || !depth_left || node->visits < VISITS_TO_EXPAND || far_enough(rollouts, S)) break;
        index = 0;
        if (move_count(S) == 1) continue;
        index = descend(it->search, &node, &it->line);
        it->path[it->length] = node;
        it->seats[it->length++] = S->resolution.player;
    }
    play_on(rollouts, &it->line, it->luck, rollouts->steps);
    Seats choosers = 0;
    for (Value depth = 0; depth < it->length; depth++) choosers |= seat_bit(it->seats[depth]);
    SEATS(seat)
        if (choosers & seat_bit(seat)) it->worths[seat] = worth(rollouts, S, seat);
}

static double iterate(Search *search, const Line *deal, Candidate *candidate, const double *luck) {
    Arena mark = *arena;
    Iteration *it = ARRAY(Iteration, 1);
    it->search = search;
    it->line = copied_line(*deal);
    it->luck = luck;
    it->index = candidate->index;
    it->length = 1;
    it->path[0] = &candidate->node;
    it->seats[0] = deal->world->resolution.player;
    it->worths = ARRAY(double, deal->world->seats);
    if (!attempt(follow_and_roll_out, it)) it->worths = ZEROS(double, deal->world->seats);
    for (Value depth = 0; depth < it->length; depth++) {
        it->path[depth]->visits++;
        it->path[depth]->total += it->worths[it->seats[depth]];
    }
    double found = it->worths[it->seats[0]];
    release(mark);
    return found;
}

static void note_worth(Candidate *candidate, double found) {
    if (candidate->deals == candidate->room) {
        Arena *outer = switch_arena(&search_arena);
        candidate->room = 2 * candidate->room + DEALS;
        candidate->worths = candidate->deals ? GROWN(double, candidate->worths, candidate->deals, candidate->room)
                                             : ARRAY(double, candidate->room);
        switch_arena(outer);
    }
    if (candidate->deals < DEALS) found -= candidate->fortunes[candidate->deals];
    candidate->total += candidate->worths[candidate->deals++] = found;
}

static void try_all(Search *search, List candidates) {
    const Rollouts *rollouts = &search->rollouts;
    Value number = AS(Candidate *, candidates->at[0])->deals;
    if (number < DEALS) deal_number(search, number);
    Arena mark = *arena;
    Line deal = deal_number(search, number);
    const double *luck = luck_for(rollouts->chance, rollouts->steps);
    const double *gains = rollouts->to_the_end ? NULL : usual_gains(&deal, indexes_of(candidates));
    INDEXES(place, candidates) {
        Candidate *each = AS(Candidate *, candidates->at[place]);
        note_worth(each, iterate(search, &deal, each, luck));
        each->prior = gains ? worth_of_gain(rollouts, gains[place]) : 0;
    }
    release(mark);
}

static double value_of(const Candidate *candidate) {
    return candidate->total / (double)candidate->deals + PRIOR * candidate->prior / (double)candidate->deals;
}

// The standard error of the difference, if the two were really as good as each other.
static double doubt_between(const Candidate *one, const Candidate *other) {
    double squares = 0;
    for (Value deal = 0; deal < one->deals; deal++) {
        double difference = one->worths[deal] - other->worths[deal];
        squares += difference * difference;
    }
    return sqrt(squares + FIRST_DOUBT * FIRST_DOUBT) / (double)one->deals;
}

// The best first, and then those that may yet turn out better by enough to matter.
static void keep_contenders(const Search *search, Draft *candidates) {
    double *values = ARRAY(double, candidates->length), budget = (double)search->bot->budget;
    INDEXES(place, candidates) values[place] = value_of(AS(Candidate *, candidates->at[place]));
    sort_highest_first(candidates, values);
    double bar = values[0] + TRIFLE / sqrt(budget),
           sure = SURE * log(budget) * (search->rollouts.to_the_end ? SURER : 1);
    Value kept = 1;
    for (Value place = 1; place < candidates->length; place++) {
        double doubt = doubt_between(AS(Candidate *, candidates->at[place]), AS(Candidate *, candidates->at[0]));
        if (values[place] + sure * doubt > bar) candidates->at[kept++] = candidates->at[place];
    }
    candidates->length = kept;
}

static void halve_until_one_is_left(Search *search, Draft *candidates) {
    for (Value left = search->bot->budget; candidates->length > 1 && left >= candidates->length;) {
        Value rounds = 64 - __builtin_clzll((uint64_t)candidates->length - 1), half = (candidates->length + 1) / 2;
        for (Value deals = larger(1, left / rounds / candidates->length); deals && candidates->length > half; deals--) {
            try_all(search, candidates);
            left -= candidates->length;
            keep_contenders(search, candidates);
        }
        candidates->length = smaller(candidates->length, half);
    }
}

Value search_choice(Bot *bot, const State *S, List moves) {
    if (S->turn.number != bot->habits_turn) {
        bot->habits = steady_habits(&bot->habits);
        bot->habits_turn = S->turn.number;
    }
    bot->searches++;
    empty_arena(&search_arena);
    Search search = {.bot = bot, .real = S, .seed = sixty_bits(&bot->chance), .nodes = {.arena = &search_arena}};
    Draft *candidates = draft(moves->length);
    EACH(MoveKey *, key, moves) {
        Candidate *candidate = ZEROS(Candidate, 1);
        candidate->index = key->index;
        add(candidates, V(candidate));
    }
    Line first = deal_number(&search, 0);
    search.rollouts = prepared_rollouts(
        bot, &first, bot->budget < BUDGET_TO_SEE_REPLIES ? 0 : smaller(bot->budget / BUDGET_PER_STEP, MOST_REACH));
    if (candidates->length > bot->budget && search.rollouts.by_habit)
        sort_highest_first(candidates, usual_gains(&first, indexes_of(candidates)));
    candidates->length = smaller(candidates->length, bot->budget);
    if (!search.rollouts.to_the_end) weigh_fortunes(&search, candidates);
    halve_until_one_is_left(&search, candidates);
    return AS(Candidate *, candidates->at[0])->index;
}
