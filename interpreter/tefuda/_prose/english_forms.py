"""The forms of English verbs and nouns."""

import re

PREPOSITIONS = frozenset(
    {
        "to",
        "from",
        "by",
        "for",
        "on",
        "onto",
        "with",
        "against",
        "under",
        "as",
        "at",
        "in",
        "into",
        "of",
        "over",
        "among",
        "behind",
        "beside",
        "inside",
    }
)
MODALS = frozenset({"can", "cannot", "may", "must", "will"})
_SAME = "beat bet bid burst cast cost cut hit hurt let put quit read reset run set shed shut split spread come become"
_CHANGED = (
    "be:been have:had do:done go:gone bear:borne begin:begun bend:bent bind:bound bite:bitten bleed:bled blow:blown "
    "break:broken breed:bred bring:brought build:built buy:bought catch:caught choose:chosen deal:dealt dig:dug "
    "draw:drawn drink:drunk drive:driven eat:eaten fall:fallen feed:fed fight:fought find:found flee:fled fly:flown "
    "forget:forgotten freeze:frozen get:got give:given grind:ground grow:grown hang:hung hide:hidden hold:held "
    "keep:kept know:known lay:laid lead:led leave:left lend:lent lie:lain light:lit lose:lost make:made meet:met "
    "pay:paid ride:ridden ring:rung rise:risen say:said see:seen seek:sought sell:sold send:sent shake:shaken "
    "shoot:shot show:shown sing:sung sink:sunk sit:sat slay:slain sleep:slept slide:slid smite:smitten sow:sown "
    "spend:spent spin:spun spring:sprung stand:stood steal:stolen sting:stung strike:struck sweep:swept swing:swung "
    "take:taken teach:taught tear:torn tell:told throw:thrown wake:woken wear:worn weave:woven win:won wind:wound "
    "withdraw:withdrawn write:written cancel:cancelled control:controlled equip:equipped commit:committed "
    "dispel:dispelled expel:expelled repel:repelled fulfil:fulfilled transfer:transferred"
)
_PARTICIPLES = {verb: verb for verb in _SAME.split()} | dict(pair.split(":") for pair in _CHANGED.split())
_PLURALS = {
    "person": "people",
    "child": "children",
    "die": "dice",
    "mouse": "mice",
    "foot": "feet",
    "hero": "heroes",
    "ox": "oxen",
}
_PLURALS |= {noun: noun for noun in ("fish", "sheep", "deer", "undead", "equipment", "series", "species")}
_SINGULARS = {many: one for one, many in _PLURALS.items()} | {"wolves": "wolf", "elves": "elf", "thieves": "thief"}
_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni(?![mn])|u[bcfklrst][aeiou]|eu|ewe|onc?e(?![a-z]))[aeiou]|h(?:our|onou?r|onest|eir))"
    r"|[FHLMNRSX][^AEIOUa-z]*\b|8|1[18]\b"
)


def with_article(phrase: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(phrase) else 'a'} {phrase}"


def with_s(word: str) -> str:
    """The third person of a verb, and the regular plural of a noun."""
    if not word.isascii():
        return word
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if re.search(r"(s|x|z|ch|sh|^[dg]o)$", word) else "s")


def without_s(word: str) -> str:
    if not looks_plural(word):
        return word
    if re.search(r"..[^aeiou]ies$|^(fl|tr|cr|dr|sp)ies$", word) and word not in ("zombies", "cookies", "pixies"):
        return f"{word[:-3]}y"
    return word[:-2] if re.search(r"(ss|[^a]x|.ax|zz|ch|sh|^[dg]o)es$", word) else word[:-1]


def looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is", "'s")) and word not in ("as", "its", "chaos")


def plain_form(verb: str) -> str:
    return {"is": "be", "are": "be", "has": "have"}.get(verb) or without_s(verb)


def present(verb: str, plural: bool) -> str:
    if verb == "be":
        return "are" if plural else "is"
    return verb if plural or verb in MODALS else "has" if verb == "have" else with_s(verb)


def participle(verb: str) -> str:
    stem = re.sub(r"^(re|un|over|out)(?=.{3})", "", verb)
    if irregular := _PARTICIPLES.get(verb) or (stem in _PARTICIPLES and verb[: -len(stem)] + _PARTICIPLES[stem]):
        return irregular
    if not verb.isascii():
        return verb
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ied"
    doubles = re.fullmatch(r"(un|re)?([^aeiou]*|s?qu)[aeiou][^aeiouwxy]", verb)
    return verb + ("d" if verb.endswith("e") else f"{verb[-1]}ed" if doubles else "ed")


def verb_of(done: str, likely: str) -> str | None:
    """The plain form of a participle, if it is one."""
    ends_in_e = not re.search(r"(sh|ch|ss|ck|[aeo]y|r[dnb]|ll|n[dt]|[cps]t|ow|e[rn]|x|[aeiou]{2}\w)ed$", done)
    regular = [done[:-3] + "y", done[:-3], done[:-1] if ends_in_e else done[:-2]]
    candidates = [
        likely,
        *_PARTICIPLES,
        *(regular if done.endswith("ed") and not done.endswith("lled") else [done[:-2]]),
    ]
    return next((verb for verb in candidates if verb and participle(verb) == done), None)


def plural(noun: str) -> str:
    start, _, last = noun.rpartition(" ")
    if last.lower() in _PLURALS or looks_plural(last):
        many = _PLURALS.get(last.lower(), last)
    elif last.isupper() or not last.isascii():
        many = last + "s" * last.isascii()
    else:
        many = re.sub(r"(?<=[el])f$|(?<=i)fe$", "ves", re.sub(r"(?<=[^u])man$", "men", last))
        many = with_s(last) if many == last else many
    return f"{start} {many}".strip()


def singular(noun: str) -> str:
    return _SINGULARS.get(noun) or without_s(noun)
