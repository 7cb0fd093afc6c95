// Makes, copies and changes cards, and puts them elsewhere without making them new.
#include "runtime.h"

static Printing known_printing(Value name) {
    if (name >= game->printings->length) fault();
    return printing_named(name);
}

static void count_as_made(State *S) {
    if (++S->cards.created > MAX_LIST) fault();
    S->turn.first_ref++;  // nothing has moved
}

static SkillSet skills_when_buried(Face face) {
    Value *stripped = copied_face(face);
    stripped[KEYWORDS] = of_list(EMPTY);
    stripped[BURIED] = true;
    return skills_for(stripped);
}

Face with_printing(Face face, Printing printing) {
    Face fresh = fresh_face(printing, face[OWNER]);
    if (face == fresh_face(printing_of(face), face[OWNER])) return fresh;
    Value *changed = copied_face(fresh);
    changed[HOST] = face[HOST];
    changed[KEPT] = face[KEPT];
    changed[BURIED] = face[BURIED];
    EACH(Value, index, game->state_fields) changed[index] = face[index];
    if (face[BURIED]) changed[SKILLS] = V(skills_when_buried(fresh));
    return changed;
}

Value do_new_card(State *S, Value name, Value zone, Value you) {
    if (!name) return 0;
    count_as_made(S);
    Value player = place_at(zone)->player;
    NOTE(MADE, .name = name);
    return add_card(S, fresh_face(known_printing(name), player == NOTHING ? you : player), OUTSIDE);
}

typedef struct {
    Value original;  // 0 if there is none to be like
    Face face;
    List effects;
} Likeness;

static Likeness likeness_to(State *S, Value original) {
    if (where(S, original) < 0) return (Likeness){0};
    work(S, 8 * S->effects.lasting->length);
    return (Likeness){original, unmodified(S, original),
                      EFFECTS_WHERE(effect->kind != LOAN && tied_to(effect, original))};
}

static void make_like(State *S, Value card, Likeness model) {
    Face fresh = face_of(S, card);
    Value *face = copied_face(model.face);
    face[OWNER] = fresh[OWNER];
    face[HOST] = fresh[HOST];
    face[BURIED] = false;
    face[SKILLS] = fresh[SKILLS];
    ref(S, card)->face = face;
    EACH(Effect, effect, model.effects) add_effect(S, retied(effect, model.original, card));
}

Value do_new_copy(State *S, Value original, Value zone, Value you) {
    Value card = do_new_card(S, face_of(S, original)[NAME], zone, you);
    if (card && where(S, original) >= 0) make_like(S, card, likeness_to(S, original));
    return card;
}

List do_all_cards(State *S) {
    if (!S->cards.pool->length) {
        Draft *pool = draft(game->pool_order->length);
        EACH(Value, name, game->pool_order)
            add(pool, add_ref(S, fresh_face(printing_named(name), NOTHING), ~game->pool, 0));
        S->cards.pool = pool;
        S->turn.first_ref += pool->length;
    }
    return S->cards.pool;
}

// Gives a card another unmodified face.
static void put_on(State *S, Value card, Face face) {
    ref(S, card)->unmodified = face;
    restat(S, card);
}

static void rehost(State *S, Value old, Value now) {
    EACH(Value, card, do_attachments(S, old)) {
        Value *face = copied_face(unmodified(S, card));
        face[HOST] = now;
        put_on(S, card, face);
    }
}

static List each_present(State *S, List cards) {
    return WHERE(Value, card, do_distinct(S, cards), where(S, card) >= 0);
}

static void count_as_having_left(State *S, Value card) {
    work(S, 2 * S->effects.lasting->length);
    Draft *lasting = draft(S->effects.lasting->length);
    EACH(Effect, effect, S->effects.lasting) {
        if (effect->until.card == card) {
            struct Effect *ended = COPY(Effect, effect);
            ended->until.card = 0;
            effect = ended;
        }
        add(lasting, V(effect));
    }
    S->effects.lasting = lasting;
}

static void transform(State *S, List targets, Value name, Likeness model) {
    EACH(Value, old, name ? each_present(S, targets) : EMPTY) {
        Value zone = where(S, old);
        Face was = face_of(S, old);
        Value *face = copied_face(fresh_face(known_printing(name), was[OWNER]));
        face[HOST] = was[HOST];
        count_as_made(S);
        relisten(S, old, standing_skills(S, old), EMPTY);
        strip(S, old, zone, true);
        count_as_having_left(S, old);
        Value now = add_ref(S, face, zone, ref(S, old)->slot);
        ref(S, old)->heir = (int32_t)now;
        ref(S, old)->where = (int32_t)~zone;
        ref(S, now)->face_down = ref(S, old)->face_down;
        S->cards.zones[zone] = replaced(S->cards.zones[zone], index_of(old, S->cards.zones[zone]), now);
        work(S, S->cards.zones[zone]->length);
        note_change(S, old, zone, was[NAME], now);
        rehost(S, old, now);
        relisten(S, now, EMPTY, standing_skills(S, now));
        if (model.original) {
            make_like(S, now, model);
            restat(S, now);
        }
    }
    touch(S, EVERYTHING);
}

void do_transform(State *S, List targets, Value name) { transform(S, targets, name, (Likeness){0}); }

void do_become_copy(State *S, List targets, Value original) {
    transform(S, targets, face_of(S, original)[NAME], likeness_to(S, original));
}

static void give_other_name(State *S, Value card, Printing printing, Printing front) {
    Value *face = copied_face(with_printing(unmodified(S, card), printing));
    List kept = as_list(face[KEPT]), left = EMPTY;
    for (Value index = 0; index < kept->length; index += 2) {
        if (among(kept->at[index], printing->kept_keys)) left = joined(left, slice(kept, index, index + 2));
    }
    face[FRONT] = V(front);
    face[KEPT] = of_list(left);
    work(S, ++S->cards.renamed / 4);
    put_on(S, card, face);
}

void do_flip(State *S, List targets, Value name) {
    EACH(Value, card, name ? each_present(S, targets) : EMPTY) {
        Face was = face_of(S, card);
        give_other_name(S, card, known_printing(name), front_of(was));
        note_change(S, card, where(S, card), was[NAME], card);
    }
    touch(S, EVERYTHING);
}

static void take_out(State *S, Value card, Value zone) {
    S->cards.zones[zone] = removed(S->cards.zones[zone], index_of(card, S->cards.zones[zone]));
}

// The card below keeps its ref and takes the new face, so that all that was about it is about the whole stack.
void do_stack(State *S, Value card, Value below) {
    Value origin = where(S, card), zone = where(S, below);
    if (card == below || origin < 0 || zone <= ATTACHED || !place_at(zone)->in_play) return;
    Face top = face_of(S, card), was = face_of(S, below);
    relisten(S, card, standing_skills(S, card), EMPTY);
    strip(S, card, origin, false);
    take_out(S, card, origin);
    ref(S, card)->where = (int32_t)~origin;
    ref(S, card)->heir = (int32_t)below;
    rehost(S, card, below);

    Value *face = copied_face(fresh_face(front_of(was), was[OWNER]));
    face[HOST] = below;
    face[BURIED] = true;
    face[SKILLS] = V(skills_when_buried(face));
    Value buried = add_card(S, face, ATTACHED);
    ref(S, buried)->slot = ref(S, below)->slot;
    ref(S, below)->slot = ref(S, card)->slot;
    relisten(S, buried, EMPTY, standing_skills(S, buried));
    give_other_name(S, below, front_of(top), front_of(top));
    note_change(S, below, zone, was[NAME], buried);
    note_change(S, card, origin, top[NAME], below);
    touch(S, EVERYTHING);
}

static void shift_one(State *S, Value card, Value zone, Value at) {
    Place place = place_at(zone);
    Value origin = where(S, card);
    relisten(S, card, standing_skills(S, card), EMPTY);
    if (origin != zone) forget_on_leaving(S, card, origin);
    take_out(S, card, origin);
    List row = S->cards.zones[zone];
    S->cards.zones[zone] = inserted(row,
                                    at               ? smaller(larger(at, 1) - 1, row->length)
                                    : place->ordered ? 0
                                                     : row->length,
                                    card);
    ref(S, card)->where = (int32_t)zone;
    note_change(S, card, origin, face_of(S, card)[NAME], card);
    work(S, 2 * S->cards.zones[origin]->length + row->length);
    relisten(S, card, EMPTY, standing_skills(S, card));

    Value *face = copied_face(unmodified(S, card));
    if (place->player != NOTHING && (face[OWNER] == NOTHING || game->cards_change_hands)) face[OWNER] = place->player;
    if (face[BURIED]) {
        face[BURIED] = false;
        face[SKILLS] = fresh_face(printing_of(face), NOTHING)[SKILLS];
    }
    face[HOST] = 0;
    put_on(S, card, face);
    if (!place->in_play) loosen(S, card, zone, NULL);
}

void do_shift(State *S, List targets, Value zone, Value at, Value you, Boundary until) {
    if (zone == ATTACHED) fault();
    List shifting = each_present(S, targets);
    EACH(Value, card, at || place_at(zone)->ordered ? do_reversed(S, shifting) : shifting) {
        Value origin = where(S, card);
        if (origin < 0) leave_to_python();  // it has gone with its host, which was shifted first
        if (until && origin != zone && origin != ATTACHED) {
            add_effect(S, NEW(Effect, LOAN, deadline(S, until, you), .loan = {card, zone, origin}));
        }
        shift_one(S, card, zone, at);
    }
    touch(S, EVERYTHING);
}

void do_lend(State *S, List moved, Value you, Boundary until) {
    EACH(Value, old, do_distinct(S, moved)) {
        Value now = ref(S, old)->heir, zone = where(S, now), home = ~where(S, old);
        if (zone > ATTACHED && home != ATTACHED && home != zone) {
            add_effect(S, NEW(Effect, LOAN, deadline(S, until, you), .loan = {now, zone, home}));
        }
    }
}

// The newest loans first, so that a card borrowed twice goes all the way back.
Bits send_home(State *S, List ended) {
    List loans = WHERE(Effect, effect, ended, effect->kind == LOAN);
    EACH(Effect, each, do_reversed(S, loans)) {
        if (where(S, each->loan.card) == each->loan.zone) shift_one(S, each->loan.card, each->loan.home, 0);
    }
    return loans->length ? EVERYTHING : 0;
}
