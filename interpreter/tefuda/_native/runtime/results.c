// Winning, losing and the end of the game.
#include "runtime.h"

static List allowed_to(State *S, Event event, List players) {
    return event ? WHERE(Value, player, players, possible(S, event, LIST(player))) : players;
}

static Seats those_named(List players) {
    Seats seats = 0;
    EACH(Value, player, players) seats |= seat_bit(player);
    return seats;
}

static Seats still_in(const State *S) { return everyone(S) & ~S->result.out; }

static bool has_rivals(const State *S) { return count_teams(S, everyone(S)) > 1; }

// Whether so many are out that there is nothing left to play for.
static bool is_decided(const State *S) { return count_teams(S, still_in(S)) <= has_rivals(S); }

bool do_win(State *S, List players, Site site) {
    List winning = allowed_to(S, game->win, players);
    if (winning->length || !players->length) S->result.ended_by = site;
    if (winning->length) {
        S->result.decided = S->result.any_declared = true;
        S->result.declared |= those_named(winning);
    }
    return conclude(S);
}

static void silence_the_absent(State *S) {
    Growing cards = GROWING;
    EACH(List, by_seat, S->effects.listeners)
        EACH(Listener, each, by_seat ? AS(List, last_of(by_seat)) : EMPTY) {
            if (each->card && is_out(S, each->you)) push(&cards, each->card);
        }
    unregister(S, NULL, cards.items);
    touch(S, WHO_IS_OUT | RELISTENED);
}

bool do_lose(State *S, List players, Site site) {
    Seats losing = those_named(allowed_to(S, game->lose, players)) & ~S->result.out;
    if (losing) {
        S->result.ended_by = site;
        S->result.out |= losing;
        if (is_decided(S)) S->result.decided = true;
        else silence_the_absent(S);
    }
    return conclude(S);
}

bool do_finish(State *S, Site site) {
    S->result.ended_by = site;
    S->result.decided = true;
    return conclude(S);
}

static void decide_by_verdict(State *S) {
    Seats winners = with_partners(S, (still_in(S) & S->result.declared) ?: still_in(S));
    S->result.drawn = (!winners || winners == everyone(S)) && has_rivals(S) && !S->result.shared;
    S->result.winners = S->result.drawn ? 0 : winners;
    if (S->result.keeps_scores) return;
    Draft *scores = draft(S->seats);
    SEATS(seat) add(scores, S->result.drawn ? 0 : winners & seat_bit(seat) ? 1 : -1);
    S->result.scores = scores;
}

static void decide_on_points(State *S) {
    Value best = NOTHING;
    Seats leaders = 0;
    EACH(Value, player, has_rivals(S) ? seats_listed(still_in(S)) : EMPTY) {
        Value total = 0;
        SEATS(seat)
            if (team_of(S, player) & seat_bit(seat)) total += S->result.scores->at[seat];
        if (total >= best) {
            leaders = team_of(S, player) | (total == best ? leaders : 0);
            best = total;
        }
    }
    S->result.drawn = count_teams(S, leaders) > 1;
    S->result.winners = S->result.drawn ? 0 : leaders;
}

bool conclude(State *S) {
    if (!S->result.decided || S->resolution.ending_waits) return false;
    S->result.scores = list_of(S->seats, S->counters + game->score);
    if (S->result.any_declared || (S->result.out && is_decided(S))) decide_by_verdict(S);
    else decide_on_points(S);
    S->resolution.moves = EMPTY;
    return true;
}
