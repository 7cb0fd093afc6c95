"""What the server says to players, beyond a game's own words, in English and Japanese."""

import re

_PHRASES = {
    # The log
    "rules": ("From here the rules have changed.", "ここからルールが変わりました。"),
    "changed": ("The host changes the table.", "ホストが盤面を変更しました。"),
    "add": ("The host puts {card} in {zone}.", "ホストが{zone}に{card}を置きました。"),
    "move": ("The host moves a card from {origin} to {zone}.", "ホストが{origin}のカードを{zone}へ移しました。"),
    "remove": ("The host removes a card from {origin}.", "ホストが{origin}のカードを取り除きました。"),
    "state": ("The host changes a card in {origin}: {name}.", "ホストが{origin}のカードを変更しました：{name}"),
    "counter": ("The host changes a counter: {name}.", "ホストがカウンターを変更しました：{name}"),
    "clock": ("The host changes the turn or the phase.", "ホストがターンかフェーズを変更しました。"),
    # Questions
    "hidden_card": ("a hidden card", "非公開のカード"),
    "choose": ("Choose: {what}", "選んでください：{what}"),
    "choose_from": ("Choose from {items}.", "{items}から選んでください。"),
    "choose_mode": ("Choose what it does.", "効果を選んでください。"),
    "may": ("{what}?", "「{what}」を行いますか？"),
    "use": ("Use {what}?", "「{what}」を使いますか？"),
    "answer": ("You may: {verbs}", "次のことができます：{verbs}"),
    "order": ("Whose skill resolves first?", "どのカードのスキルを先に解決しますか？"),
    "nothing_to_use": ("You have nothing to use here.", "ここで使えるものはありません。"),
    "about_to": ("About to happen: {line}", "これから起きること：{line}"),
    "after": ("Under way: {line}", "解決中：{line}"),
    "pick_exactly": ("Pick {most}", "{most}つ選ぶ"),
    "pick_up_to": ("Pick up to {most}", "{most}つまで選ぶ"),
    "picked": ("{count}; {chosen} so far", "{count}（{chosen}つ選択済み）"),
    "done": ("Done", "選び終える"),
    # Why a card cannot be played
    "later": ("Only in this phase: {phase}.", "「{phase}」でのみ行えます。"),
    "forbidden": ("Forbidden by: {by}.", "「{by}」によって禁止されています。"),
    "limit": ("Already used: {limit}.", "使用済みです（{limit}）。"),
    "fails": ("{clause}.", "{clause}。"),
    "none": ("There is none to pick among {items}.", "{items}がありません。"),
    "not_among": ("It is not among {items}.", "{items}ではありません。"),
    "no_set": ("It is in no combination that can be played now.", "今出せる組み合わせに入っていません。"),
    "no_place": ("There is no place for it.", "置ける場所がありません。"),
    "not_this": ("Not this one", "選べません"),
    "now": ("Now: {value}", "現在：{value}"),
    "now_against": ("Now: {one} against {other}", "現在：{one} 対 {other}"),
    "now_not": ("This is {one}, not {other}.", "{other}ではなく{one}です。"),
    # The end
    "you": ("you", "あなた"),
    "comma": (", ", "、"),
    "and": ("{most} and {last}", "{most}と{last}"),
    "you_win": ("You win!", "あなたの勝ち！"),
    "wins": ("{who} wins", "{who}の勝ち"),
    "win": ("{who} win", "{who}の勝ち"),
    "you_lose": ("You lose", "あなたの負け"),
    "final_score": ("Final score: {score}", "最終得点：{score}"),
    "draw": ("A draw", "引き分け"),
    "nobody": ("Nobody wins", "勝者なし"),
    "ended_by": ("Ended by: {by}.", "決め手：{by}。"),
    "highest": ("The highest score wins.", "得点の最も高い人の勝ちです。"),
    # How to play
    "a_turn": ("A turn", "ターンの流れ"),
    "at_start": ("At its start: {text}", "開始時：{text}"),
    "at_end": ("At its end: {text}", "終了時：{text}"),
    "standing_rules": ("Rules", "ルール"),
    "keywords": ("Keywords", "キーワード"),
    "words": ("On the cards and the table", "カードと場の言葉"),
}


def capital(text: str) -> str:
    """A seat's name stays as it is everywhere else."""
    return text if re.match(r"p\d", text) else text[:1].upper() + text[1:]


def phrase(key: str, language: str, **values: object) -> str:
    return _PHRASES[key][language == "ja"].format(**values)
