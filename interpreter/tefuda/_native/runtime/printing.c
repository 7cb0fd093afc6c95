// Cards as printed: fresh faces, and their skills sorted by where they listen.
#include "runtime.h"

struct Prints {
    struct Known {
        struct Known *next;
        List keywords, grants;
        Value silenced, buried;
        struct SkillSet skills;
    } *known;
    Face by_owner[];  // nobody's comes first
};

static void listen_in(List **by_zone, Zone zone, Skill skill) {
    if (!*by_zone) {
        *by_zone = ARRAY(List, game->zones->length);
        INDEXES(number, game->zones) (*by_zone)[number] = EMPTY;
    }
    (*by_zone)[zone->number] = appended((*by_zone)[zone->number], V(skill));
}

static void sort_into(struct SkillSet *set, Skill skill) {
    if (skill->about != NOTHING) {
        set->own = appended(set->own, V(skill));
        set->own_hooks |= hook_bit(skill->hook);
        return;
    }
    List **by_zone = skill->lying == LYING_FACE_DOWN ? &set->face_down : &set->standing;
    EACH(Zone, zone, game->zones) if (skill->zone ? zone == skill->zone : zone->in_play) listen_in(by_zone, zone, skill);
}

static struct SkillSet skill_set(Printing printing, const struct Known *wanted) {
    List skills = EMPTY;
    EACH(Value, keyword, wanted->keywords) skills = joined(skills, ability_named(keyword)->skills);
    skills = joined(joined(skills, printing->type_skills), wanted->silenced ? EMPTY : printing->own_skills);
    INDEXES(index, wanted->grants) {
        Value grant = wanted->grants->at[index];
        bool again = index_of(grant, wanted->grants) < index;  // skills that were granted twice listen as two
        EACH(Skill, skill, ability_named(grant)->skills) skills = appended(skills, V(again ? COPY(Skill, skill) : skill));
    }
    struct SkillSet set = {.own = EMPTY};
    for (int early = 1; early >= 0; early--) {
        EACH(Skill, skill, skills) {
            if ((skill->early != 0) == early && (skill->lying == LYING_BURIED) == wanted->buried) sort_into(&set, skill);
        }
    }
    return set;
}

SkillSet skills_for(Face face) {
    struct Prints *prints = printing_of(face)->prints;
    for (struct Known *known = prints->known; known; known = known->next) {
        if (known->silenced == face[SILENCED] && known->buried == face[BURIED] &&
            same(of_list(known->keywords), face[KEYWORDS]) && same(of_list(known->grants), face[GRANTS])) {
            return &known->skills;
        }
    }
    Arena *outer = switch_arena(&game->workings->arena);
    List keywords = as_list(face[KEYWORDS]), grants = as_list(face[GRANTS]);
    struct Known *known = ARRAY(struct Known, 1);
    *known = (struct Known){.next = prints->known, .silenced = face[SILENCED], .buried = face[BURIED]};
    known->keywords = list_of(keywords->length, keywords->at);
    known->grants = list_of(grants->length, grants->at);
    known->skills = skill_set(printing_of(face), known);
    prints->known = known;
    switch_arena(outer);
    return &known->skills;
}

void keep_within_bounds(Value *face) {
    EACH(Field, field, printing_of(face)->bounded_fields) {
        face[field->index] = larger(smaller(face[field->index], field->at_most), field->at_least);
    }
}

void prepare_printings(void) {
    EACH(struct Printing *, printing, game->printings) {
        printing->prints = take(sizeof(struct Prints) + sizeof(Face) * (size_t)(game->most_seats + 1));
        printing->prints->known = NULL;
        for (Value owner = -1; owner < game->most_seats; owner++) {
            Value *face = copied_face(printing->face->at);
            face[PRINTING] = face[FRONT] = V(printing);
            face[OWNER] = owner < 0 ? NOTHING : owner;
            face[SKILLS] = V(skills_for(face));
            keep_within_bounds(face);
            printing->prints->by_owner[owner + 1] = face;
        }
    }
}

Face fresh_face(Printing printing, Value owner) { return printing->prints->by_owner[larger(owner, -1) + 1]; }
