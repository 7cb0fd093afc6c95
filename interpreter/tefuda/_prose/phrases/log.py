"""Lines of the log, by their form. Any other line is a sentence or a heading as it stands."""

PHRASES = {
    "log roll": ("The result is {value}", "{value}が出た"),
    "log chance": ("{value} is picked at random", "ランダムに{value}が選ばれた"),
    "log move": ("{cards} goes from {origin} to {zone}", "{cards}が{origin}から{zone}へ移動した"),
    "log origin outside": ("{cards} is created in {zone}", "{cards}が{zone}に現れた"),
    "log origin attached": ("{cards} goes to {zone}", "{cards}が外れて{zone}へ移動した"),
    "log zone outside": ("{cards} is removed from the game", "{cards}がゲームから除外された"),
    "log zone attached": ("{cards} is attached", "{cards}がつけられた"),
    "log show": ("{cards} is shown", "{cards}が公開された"),
    "log shuffle": ("{zone} is shuffled", "{zone}がシャッフルされた"),
    "log secret": ("{player} shows that their {name} is {value}", "{player}の{name}は{value}だった"),
    "log pass": ("{player} passes", "{player}はパスした"),
    "log trigger": ("{player} resolves {args} first", "{player}は{args}を先に解決した"),
    "log word": ("{player} chooses “{verb}”", "{player}は「{verb}」を選んだ"),
    "log target": ("{player} chooses {args}", "{player}は{args}を選んだ"),
    "log choice": ("{player} chooses {args} ({verb})", "{player}は{args}を選んだ（{verb}）"),
    "log use": ("{player} uses “{verb}” of {args}", "{player}は{args}の「{verb}」を使った"),
    "log may": ("{player} chooses to {deed}", "{player}は{deed}ことにした"),
    "log lets": ("{player} chooses that {event}", "{player}は{event}ことを選んだ"),
}
