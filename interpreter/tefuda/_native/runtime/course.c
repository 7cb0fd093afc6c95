// Notes the course of one game, as `course.py` and `drawn.py` do: who got, took and played which card.
#include "bots.h"

enum { GOT_UNSEEN = 1, TAKEN = 2, PLAYABLE = 4, PICKED = 8 };

typedef struct {
    Row marks;        // by name
    Growing names;    // that have a mark
    Growing by_luck;  // four values each: the turn, the number of the pile's zone, the name, and whether into play
    Growing uses;     // a name and a verb in each value
} SeatCards;

struct Scribe {
    SeatCards *seats;
    Value read;  // the refs so far
    Row latest;  // the ref of each slot
    List *rows;  // the zones before the last move; NULL before the first
    List streams;
};

// A card that a move names, as it was then.
RECORD(Named);

struct Named {
    Value name, zone;
};

static void mark_name(SeatCards *cards, Value name, Value mark) {
    Value marks = read_at(cards->marks, name);
    if (!marks) push(&cards->names, name);
    write_at(&cards->marks, name, marks | mark);
}

static void find_cards(const State *S, Value value, Type type, Growing *found) {
    if (type->kind == LIST_TYPE) {
        EACH(Value, item, as_list(value)) find_cards(S, item, type->item, found);
    } else if ((type->kind == CARD_TYPE || type->kind == TARGET_TYPE) && value > 0) {
        push(found, V(NEW(Named, face_of(S, value)[NAME], last_zone(S, value))));
    }
}

// A list for each argument that is a card or several.
static List named_cards(const State *S, List move) {
    Draft *arguments = draft(move->length);
    INDEXES(index, verb_of(move)->types) {
        Growing cards = GROWING;
        find_cards(S, move->at[index + 1], AS(Type, verb_of(move)->types->at[index]), &cards);
        if (cards.items->length) add(arguments, V(cards.items));
    }
    return arguments;
}

bool takes_shared_card(const State *S, Value index, List names) {
    EACH(List, cards, slice(named_cards(S, move_at(S, index)), 0, 1))
        EACH(Named, card, cards) {
            if (place_at(card->zone)->player == NOTHING && among(card->name, names)) return true;
        }
    return false;
}

// A card from the middle of a pile was searched for, which is not luck.
static bool lay_at_an_end(const Scribe *scribe, const State *S, Value card) {
    Place place = place_at(last_zone(S, card));
    if (!scribe->rows || !place->ordered) return true;
    if (times_used(S->chance.streams, place->stream, NOTHING) != times_used(scribe->streams, place->stream, NOTHING))
        return true;
    List row = scribe->rows[last_zone(S, card)];
    Value index = index_of(card, row), above = 0, below = row->length - 1;
    while (above < index && where(S, row->at[above]) < 0) above++;
    while (below > index && where(S, row->at[below]) < 0) below--;
    return index < 0 || above == index || below == index;
}

RECORD(Arrival);

struct Arrival {
    Value seat, name, in_play;
    Value pile;  // the place that it came from unseen, by luck; -1 if it came from the open, or is new
};

// Slots and arrivals by turns, since it was last asked.
static List arrivals(Scribe *scribe, const State *S) {
    List found = EMPTY;
    for (Value card = scribe->read; card < S->cards.count; card++) {
        Value slot = ref(S, card)->slot, before = read_at(scribe->latest, slot), pile = last_zone(S, before);
        Place place = place_at(last_zone(S, card));
        write_at(&scribe->latest, slot, card);
        if (place->player == NOTHING) continue;
        bool by_luck = before && place_at(pile)->seen_by_nobody;
        if (by_luck ? place->holds_arrivals && lay_at_an_end(scribe, S, before)
                    : scribe->rows && (!before || place_at(pile)->player == NOTHING)) {
            found = with_entry(
                found, slot,
                V(NEW(Arrival, place->player, front_of(face_of(S, card))->name, place->in_play, by_luck ? pile : -1)));
        }
    }
    scribe->read = S->cards.count;
    scribe->streams = S->chance.streams;
    scribe->rows = memcpy(scribe->rows ?: ARRAY(List, game->pool), S->cards.zones, sizeof(List) * (size_t)game->pool);
    return found;
}

// A card that a seat picked out, now or earlier, did not come by luck.
static void note_arrivals(Scribe *scribe, const State *S, Value mover, List named) {
    List found = arrivals(scribe, S);
    for (Value index = 0; index < found->length; index += 2) {
        Arrival arrival = AS(Arrival, found->at[index + 1]);
        if (last_zone(S, read_at(scribe->latest, found->at[index])) == arrival->pile)
            continue;  // it went straight back
        SeatCards *cards = &scribe->seats[arrival->seat];
        bool by_luck = arrival->pile >= 0 && !(read_at(cards->marks, arrival->name) & TAKEN);
        EACH(Named, card, arrival->seat == mover ? named : EMPTY) {
            if (card->name != arrival->name) continue;
            if (arrival->pile < 0 && place_at(card->zone)->player == NOTHING) mark_name(cards, card->name, TAKEN);
            by_luck = by_luck && place_at(card->zone)->zone != place_at(arrival->pile)->zone;
        }
        if (!by_luck) continue;
        EACH(Value, part, LIST(S->turn.number, place_at(arrival->pile)->zone->number, arrival->name, arrival->in_play))
            push(&cards->by_luck, part);
    }
}

Scribe *start_notes(const State *S) {
    Scribe *scribe = ZEROS(Scribe, 1);
    scribe->read = 1;
    scribe->seats = ARRAY(SeatCards, S->seats);
    SEATS(seat) scribe->seats[seat] = (SeatCards){.names = GROWING, .by_luck = GROWING, .uses = GROWING};
    note_arrivals(scribe, S, NOTHING, EMPTY);
    return scribe;
}

// The first card of each move on offer, or all of them if it takes several at once.
static void note_playable(SeatCards *cards, const State *S) {
    EACH(Value, move, S->resolution.moves)
        INDEXES(index, verb_of(as_list(move))->types) {
            Type type = AS(Type, verb_of(as_list(move))->types->at[index]);
            Value value = as_list(move)->at[index + 1];
            if ((type->kind == LIST_TYPE ? type->item : type)->kind != CARD_TYPE) continue;
            EACH(Value, card, type->kind == LIST_TYPE ? as_list(value) : LIST(value))
                if (card) mark_name(cards, face_of(S, card)[NAME], PLAYABLE);
            break;
        }
}

static void note_use(SeatCards *cards, Verb verb, List arguments) {
    EACH(List, argument, arguments) {
        if (AS(Named, argument->at[0])->zone == game->pool) continue;
        EACH(Named, card, argument) {
            if (!among(card->name << 32 | verb->name, cards->uses.items))
                push(&cards->uses, card->name << 32 | verb->name);
        }
        return;
    }
}

void play_and_note(Scribe *scribe, State *S, Value index) {
    Value mover = S->resolution.player;
    SeatCards *cards = &scribe->seats[mover];
    List arguments = named_cards(S, move_at(S, index)), named = EMPTY;
    EACH(List, argument, arguments) named = joined(named, argument);
    if (between_actions(S)) {
        note_playable(cards, S);
        note_use(cards, verb_of(move_at(S, index)), arguments);
    } else {
        EACH(Named, card, named)
            if (place_at(card->zone)->player == mover) mark_name(cards, card->name, PICKED);
    }
    play(S, index);
    note_arrivals(scribe, S, mover, named);
}

static void write_list(Growing *report, List items) {
    push(report, items->length);
    EACH(Value, item, items) push(report, item);
}

// For each seat, six lists after their lengths: the names with each mark, the cards that came by luck, and the uses.
void write_course(const Scribe *scribe, const State *S, Growing *report) {
    Seats *seen_before = ZEROS(Seats, S->cards.count);  // by slot
    for (Value card = 0; card < S->cards.count; card++) {
        Place place = place_at(last_zone(S, card));
        if (place->keeps && !(seen_before[ref(S, card)->slot] & seat_bit(place->player))) {
            mark_name(&scribe->seats[place->player], front_of(face_of(S, card))->name, GOT_UNSEEN);
        }
        seen_before[ref(S, card)->slot] = place->seen;
    }
    SEATS(seat) {
        const SeatCards *cards = &scribe->seats[seat];
        for (Value mark = GOT_UNSEEN; mark <= PICKED; mark *= 2)
            write_list(report, WHERE(Value, name, cards->names.items, read_at(cards->marks, name) & mark));
        write_list(report, cards->by_luck.items);
        write_list(report, cards->uses.items);
    }
}
