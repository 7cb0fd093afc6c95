"""What `play` and `replay` say, in each language."""

from enum import StrEnum
from typing import Annotated

import typer

from tefuda._api.interface import LogLine, Match, seat_name
from tefuda._fronts.cli.text import printable
from tefuda._tools.simulation.games import ending_of
from tefuda._tools.simulation.tally import ending_in_words


class Language(StrEnum):
    en = "en"
    ja = "ja"


LanguageFlag = Annotated[Language, typer.Option("--language", help="The language of the table and the log.")]

_PHRASES = {
    "turn": ("Turn {turn}, {active}: {phase}", "ターン{turn}　{active}：{phase}"),
    "before_play": ("Before play, {active}: {phase}", "開始前　{active}：{phase}"),
    "setup": ("Set-up", "準備"),
    "you": ("{seat} (you)", "{seat}（あなた）"),
    "shared": ("Table", "共有"),
    "hidden": ("a hidden card", "非公開のカード"),
    "several_hidden": ("{count} hidden cards", "非公開のカード{count}枚"),
    "is": ("{stat} {values}", "{stat}は{values}"),
    "not": ("{stat} not {values}", "{stat}は{values}以外"),
    "round": ("Round {round}, {rest}", "第{round}ラウンド　{rest}"),
    "teams": ("Teams: {teams}", "チーム：{teams}"),
    "face_down": ("face down", "ウラ表示"),
    "pass": ("pass", "パス"),
    "end": ("end", "終了"),
    "moves": ("Your move, {seat}:", "{seat}の番です："),
    "help": (
        "Type a move's number or its text, or one of: table, log, help, quit.\n"
        "Type ? NAME to read a card; * marks a card with a skill.",
        "番号か手を入力してください。ほかに：table（場）、log（記録）、help、quit（終了）\n"
        "「? カード名」でカードを読めます。*はスキルのあるカードです。",
    ),
    "illegal": ('"{text}" is not a legal move now.', "「{text}」は今は選べません。"),
    "range": ("Type a number from 1 to {count}, or help.", "1から{count}の番号か、helpを入力してください。"),
    "meant": ('Did you mean "{text}"?', "「{text}」のことですか？"),
    "several": (
        "That fits more than one move; type its number.",
        "当てはまる手が複数あります。番号で選んでください。",
    ),
    "no_card": ('No card is named "{text}".', "「{text}」というカードはありません。"),
    "pass_the_screen": (
        "Pass the screen to {seat}, then press Enter.",
        "{seat}に画面を渡してから、Enterを押してください。",
    ),
    "winner": ("Result: {seat} wins.", "結果：{seat}の勝ち"),
    "winners": ("Result: {seats} win.", "結果：{seats}の勝ち"),
    "draw": ("Result: a draw.", "結果：引き分け"),
    "nobody": ("Result: nobody wins.", "結果：勝者なし"),
    "ending": ("Ended by: {ending}", "決め手：{ending}"),
    "scores": ("Scores: {scores}", "得点：{scores}"),
    "not_over": ("The game is not over; {seat} is to move.", "ゲームは途中です。次は{seat}の番です。"),
    "resume": ("Saved. To go on: {command}", "保存しました。続きから遊ぶには：{command}"),
    "seed": ("The seed was {seed}.", "シードは{seed}でした。"),
}


def say(phrase: str, language: str, **values: object) -> str:
    return _PHRASES[phrase][language == "ja"].format(**values)


def log_text(lines: list[LogLine]) -> str:
    """Turns stand out, and what happens in them is indented."""
    margins = {"round": "", "turn": "", "phase": "  "}
    return "\n".join(margins.get(line.kind, "    ") + printable(line.text) for line in lines)


def result_text(match: Match, language: str) -> str:
    if decision := match.decision:
        return say("not_over", language, seat=seat_name(decision.player))
    game, scores = match.game, match.scores
    if match.winner is not None:
        lines = [say("winner", language, seat=seat_name(match.winner))]
    elif match.winners:
        lines = [say("winners", language, seats=", ".join(map(seat_name, match.winners)))]
    else:
        lines = [say("draw" if match.drawn else "nobody", language)]
    lines.append(say("ending", language, ending=printable(ending_in_words(game, ending_of(match), language))))
    if game.rules.uses_scores:
        listed = ", ".join(f"{seat_name(seat)} {score}" for seat, score in enumerate(scores))
        lines.append(say("scores", language, scores=listed))
    return "\n".join(lines)
