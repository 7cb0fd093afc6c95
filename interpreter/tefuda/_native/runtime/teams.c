// Who plays with whom, and who sits where.
#include "runtime.h"

List seats_listed(Seats seats) {
    Draft *players = draft(game->most_seats);
    for (; seats; seats &= seats - 1) add(players, __builtin_ctzll(seats));
    return players;
}

Seats seats_among(List players) {
    Seats seats = 0;
    EACH(Value, player, players) seats |= seat_bit(certain(player));
    return seats;
}

Seats team_of(const State *S, Value player) {
    return S->result.teams->length && player != NOTHING ? (Seats)S->result.teams->at[player] : seat_bit(player);
}

Value count_teams(const State *S, Seats players) {
    Value count = 0;
    for (; players; players &= ~team_of(S, __builtin_ctzll(players))) count++;
    return count;
}

Seats with_partners(const State *S, Seats players) {
    SEATS(seat)
        if (players & seat_bit(seat)) players |= team_of(S, seat);
    return players;
}

void do_team_up(State *S, List players) {
    Seats members = seats_among(players);
    Draft *teams = draft(S->seats);
    bool changed = false;
    SEATS(seat) {
        Seats team = members & seat_bit(seat) ? members : team_of(S, seat) & ~members;
        changed |= team != team_of(S, seat);
        add(teams, (Value)team);
    }
    S->result.teams = teams;
    if (changed) touch(S, EVERYTHING);
}

Value do_previous(State *S, Value player) {
    SEATS(step) {
        Value seat = (player + S->seats - 1 - step) % S->seats;
        if (!is_out(S, seat)) return seat;
    }
    return player;
}

List do_players_from(State *S, Value first) {
    Draft *players = draft(S->seats);
    SEATS(step)
        if (!is_out(S, (first + step) % S->seats)) add(players, (first + step) % S->seats);
    return players;
}
