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

// NULL if none of them stands listening while its card lies so.
static List *by_zone(List skills, bool face_down) {
    skills = WHERE(Skill, each, skills, each->about == NOTHING && (each->lying == LYING_FACE_DOWN) == face_down);
    if (!skills->length) return NULL;
    List *found = ARRAY(List, game->zones->length);
    EACH(Zone, zone, game->zones) {
        Growing there = GROWING;
        EACH(Skill, each, skills)
            if (each->zone ? zone == each->zone : zone->in_play) push(&there, V(each));
        found[zone->number] = there.items;
    }
    return found;
}

static List all_skills(Printing printing, const struct Known *wanted) {
    Growing skills = GROWING;
    EACH(Value, keyword, wanted->keywords)
        EACH(Value, skill, ability_named(keyword)->skills) push(&skills, skill);
    EACH(Value, skill, joined(printing->type_skills, wanted->silenced ? EMPTY : printing->own_skills))
        push(&skills, skill);
    INDEXES(index, wanted->grants) {
        Value grant = wanted->grants->at[index];
        bool again = index_of(grant, wanted->grants) < index;  // skills that were granted twice listen as two
        EACH(Skill, skill, ability_named(grant)->skills) push(&skills, V(again ? COPY(Skill, skill) : skill));
    }
    return skills.items;
}

static struct SkillSet skill_set(Printing printing, const struct Known *wanted) {
    List skills = WHERE(Skill, each, all_skills(printing, wanted), (each->lying == LYING_BURIED) == wanted->buried);
    skills = joined(WHERE(Skill, each, skills, each->early), WHERE(Skill, each, skills, !each->early));
    struct SkillSet set = {WHERE(Skill, each, skills, each->about != NOTHING), 0, by_zone(skills, false),
                           by_zone(skills, true)};
    EACH(Skill, each, set.own) set.own_hooks |= hook_bit(each->hook);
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
