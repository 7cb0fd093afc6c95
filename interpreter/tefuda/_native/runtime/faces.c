// Works out a card's face from the modifiers on it.
#include "runtime.h"

// The modifiers of an aura are sorted by card.
static Value first_for(Value card, List modifiers) {
    Value low = 0, high = modifiers->length;
    while (low < high) {
        Value middle = (low + high) / 2;
        if (AS(Modifier, modifiers->at[middle])->card < card) low = middle + 1;
        else high = middle;
    }
    return low;
}

// `reached` has a listener and a modifier by turns.
static bool is_repeat(Listener listener, Modifier modifier, List reached, Value length) {
    for (Value index = 0; index < length; index += 2) {
        Listener other = AS(Listener, reached->at[index]);
        Modifier given = AS(Modifier, reached->at[index + 1]);
        if (other->you == listener->you && other->skill == listener->skill && given->change == modifier->change &&
            given->field == modifier->field) {
            return true;
        }
    }
    return false;
}

// In the order that they apply.
static List modifiers_of(const State *S, Value card) {
    Growing found = GROWING, reached = GROWING;
    for (Value index = 0; index < S->effects.auras->length; index += 2) {
        Listener listener = AS(Listener, S->effects.auras->at[index]);
        List given = AS(Aura, S->effects.auras->at[index + 1])->modifiers;
        Value by_others = reached.items->length;
        for (Value at = first_for(card, given); at < given->length && AS(Modifier, given->at[at])->card == card; at++) {
            Modifier modifier = AS(Modifier, given->at[at]);
            if (!listener->skill->stacks) {
                if (is_repeat(listener, modifier, reached.items, by_others)) continue;
                push(&reached, V(listener));
                push(&reached, V(modifier));
            }
            push(&found, V(modifier));
        }
    }
    EACH(Effect, effect, S->effects.lasting) {
        if (effect->kind == MODIFIER && effect->modifier.card == card) push(&found, V(&effect->modifier));
    }
    if (!game->sets_bases) return found.items;
    List bases = WHERE(Modifier, each, found.items, each->change == BASE);
    return joined(bases, WHERE(Modifier, each, found.items, each->change != BASE));
}

static Value changed_by(Value change, Value old, Value value) {
    switch (change) {
        case PLUS: return held_exactly(old + value);
        case MINUS: return held_exactly(old - value);
        case TIMES: return product(old, value);
        case DIVIDED: return quotient(old, value);
        case AT_LEAST: return larger(old, value);
        case AT_MOST: return smaller(old, value);
        default: return value;
    }
}

// It loses a keyword, all its keywords, or with NOTHING its skills too; or it gains a keyword or skills.
static void change_abilities(State *S, Value *face, Value change, Value what) {
    List keywords = as_list(face[KEYWORDS]);
    bool all_of_them = what == NOTHING || what == game->all_keywords;
    if (change == GAINS && keywords->length && last_of(keywords) == what) return;
    work(S, 40 + 2 * as_list(face[GRANTS])->length);
    if (!all_of_them && ability_named(what)->is_grant) {
        face[GRANTS] = of_list(appended(as_list(face[GRANTS]), what));
    } else if (change == GAINS) {
        face[KEYWORDS] = of_list(appended(WHERE(Value, each, keywords, each != what), what));
    } else {
        face[KEYWORDS] = of_list(WHERE(Value, each, keywords, !all_of_them && each != what));
        EACH(Value, each, keywords) {
            Field number = ability_named(each)->number;
            if (number && (all_of_them || each == what)) face[number->index] = 0;
        }
        if (what == NOTHING) {
            face[SILENCED] = true;
            face[GRANTS] = of_list(EMPTY);
        }
    }
    face[SKILLS] = V(skills_for(face));
}

Bits restat(State *S, Value card) {
    Face old = face_of(S, card), face = unmodified(S, card);
    List modifiers = modifiers_of(S, card);
    work(S, 40 + S->effects.auras->length + 2 * S->effects.lasting->length + 12 * modifiers->length);
    ref(S, card)->unmodified = modifiers->length ? face : NULL;
    if (modifiers->length) {
        Value *modified = copied_face(face);
        EACH(Modifier, each, modifiers) {
            if (!each->field) change_abilities(S, modified, each->change, each->value);
            else modified[each->field->index] = changed_by(each->change, modified[each->field->index], each->value);
        }
        keep_within_bounds(modified);
        face = modified;
    }
    if (face[SKILLS] == old[SKILLS]) {
        ref(S, card)->face = face;
        return 0;
    }
    List before = standing_skills(S, card);
    ref(S, card)->face = face;
    List now = standing_skills(S, card);
    return same(of_list(before), of_list(now)) ? 0 : relisten(S, card, before, now);
}

List changes_for(Value change, Field field, Value given) {
    if (field || !is_list(given)) return LIST(V(NEW(Modifier, 0, change, given, field)));
    Draft *changes = draft(2 * as_list(given)->length);
    EACH(Value, keyword, as_list(given)) {
        if (keyword == NOTHING || !keyword) continue;
        Field number = ability_named(bare(keyword))->number;
        add(changes, V(NEW(Modifier, 0, change, bare(keyword), NULL)));
        if (number && change == GAINS) add(changes, V(NEW(Modifier, 0, PLUS, number_of(keyword), number)));
    }
    return changes;
}
