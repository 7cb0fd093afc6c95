"""The forms of a Japanese predicate, made from its dictionary form."""

import re

_ROWS = {"う": "わいえ", "く": "かきけ", "ぐ": "がぎげ", "す": "さしせ", "つ": "たちて"}
_ROWS |= {"ぬ": "なにね", "ぶ": "ばびべ", "む": "まみめ", "る": "らりれ"}
_PAST = {"う": "った", "つ": "った", "る": "った", "く": "いた", "ぐ": "いだ", "す": "した"}
_PAST |= dict.fromkeys("ぬぶむ", "んだ")
# Verbs in -iru and -eru drop their る, but for a few. One whose stem is a single kanji has to be known.
_DROPS_RU = re.compile(r"([いきぎじちにひびみりえけげせぜてでねへべめれ見出得寝着居似煮射経来])る$")
_KEEPS_RU = re.compile(r"(しゃべ|ちぎ|ねじ|混じ|交じ|かじ|いじ|よみがえ|[りき]かえ|すべ|にぎ|ひね)る$")
# A past in った or んだ could come from three endings each. These stems take the rarer ones.
_ENDINGS = {"う": "使買払失奪狙拾戦食追従救吸誘行笑歌願雇補呪養襲覆合伺競扱", "つ": "打撃勝立持待放保断討絶"}
_ENDINGS |= {"ぶ": "選呼飛遊運結学並転叫滅", "ぬ": "死"}
_SHORT_STEMS = "見出得寝着居似煮射経"


def is_verb(predicate: str) -> bool:
    return predicate[-1:] in _ROWS


def _stems(verb: str) -> tuple[str, str, str]:
    """Those that the negative, the continuative and the potential are built on."""
    if verb.endswith("する"):
        return verb[:-2] + "し", verb[:-2] + "し", verb[:-2] + "でき"
    if _DROPS_RU.search(verb) and not _KEEPS_RU.search(verb):
        return verb[:-1], verb[:-1], verb[:-1] + "られ"
    stem, row = verb[:-1], _ROWS[verb[-1]]
    return stem + row[0], stem + row[1], stem + row[2]


def past(verb: str) -> str:
    if not is_verb(verb):
        return verb[:-1] + "かった" if verb.endswith("ない") else verb + "になった"
    negative_stem, stem, _ = _stems(verb)
    if negative_stem == stem:
        return stem + "た"
    return verb[:-1] + ("った" if verb.endswith("行く") else _PAST[verb[-1]])


def te_form(verb: str) -> str:
    done = past(verb)
    return done[:-1] + {"た": "て", "だ": "で"}[done[-1]]


def continuative(verb: str) -> str:
    """The form that another clause follows."""
    if verb.endswith("できない"):
        return verb[:-2] + "ず"
    if verb.endswith(("た", "だ")):
        return verb[:-1] + ("て" if verb.endswith("た") else "で")
    if not is_verb(verb):
        return (
            verb[:-1] + "く" if verb.endswith(("ない", "よい", "多い", "大きい", "小さい", "高い")) else verb + "となり"
        )
    if verb.endswith("である"):
        return verb[:-2]
    stem = _stems(verb)[1]
    return te_form(verb) if stem[-1] in _SHORT_STEMS or re.search("[てでがに]いる$|[上下満体枚人]いる$", verb) else stem


def negative(verb: str) -> str:
    if not is_verb(verb):
        return verb.removesuffix("い") + "くない" if verb.endswith("い") else verb + "でない"
    return verb[:-2] + "ない" if verb.endswith("ある") else _stems(verb)[0] + "ない"


def impossible(verb: str) -> str:
    if not is_verb(verb) or verb.endswith(("される", "られる", "かれる", "われる", "たれる", "まれる", "ばれる")):
        return negative(verb)
    return _stems(verb)[2] + "ない"


def passive(verb: str) -> str:
    if not is_verb(verb):
        return verb + "される"
    if verb.endswith("する"):
        return verb[:-2] + "される"
    negative_stem, stem, _ = _stems(verb)
    return negative_stem + ("られる" if negative_stem == stem else "れる")


def dictionary_form(text: str) -> str:
    """Of a line of the log, which is in the past or ends in a noun."""
    if is_verb(text):
        return text
    stem, ending = text[:-2], text[-2:]
    if ending in ("った", "んだ"):
        usual, possible = ("る", "うつ") if ending == "った" else ("む", "ぶぬ")
        return stem + next((each for each in possible if stem[-1:] in _ENDINGS[each]), usual)
    if ending == "した":
        return stem + ("する" if re.search(r"([一-鿿]{2}|[ァ-ーA-Za-z]|[にを])$", stem) and stem[-1] != "出" else "す")
    if ending in ("いた", "いだ"):
        return stem + ("く" if ending == "いた" else "ぐ")
    return text[:-1] + "る" if text.endswith("た") else text + "する"
