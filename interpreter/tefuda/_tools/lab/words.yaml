# Every sentence of the report, in English and in Japanese.

# Figures
list: [", ", 、]
or: [" or ", か]
stop: [" ", ""]
aside: ["{text} ({more})", "{text}（{more}）"]
span: ["{low} to {high}", "{low}〜{high}"]
too_few: [too few games, ゲーム数が足りません]
games: ["{count} games", "{count}ゲーム"]
game: [1 game, 1ゲーム]
more_wins: ["about {size} more wins in 100 games ({span})", "100ゲームあたりの勝ちが約{size}回（{span}）増えます"]
fewer_wins: ["about {size} fewer wins in 100 games ({span})", "100ゲームあたりの勝ちが約{size}回（{span}）減ります"]
more_points: ["about {size} more points ({span})", "得点が約{size}点（{span}）増えます"]
fewer_points: ["about {size} fewer points ({span})", "得点が約{size}点（{span}）減ります"]
points: ["{size} points", "{size}点"]

# What to fix
try: ["Try: ", 試すこと：]
overpowered_head: ["{card} is too strong", "「{card}」が強すぎます"]
underpowered_head: ["{card} is too weak", "「{card}」が弱すぎます"]
by_trade: ["Each copy in a deck, in place of a typical card, means {amount}.", "デッキの並のカード1枚をこれに替えるごとに、{amount}。"]
by_shuffle: ["Drawing it, in place of a typical card, means {amount}.", "並のカードの代わりにこれを引くと、{amount}。"]
by_withhold:
  - "Being free to take it means {amount} for each copy in the supply, against a typical card."
  - "これを取れるプレイヤーは、並のカードを取れる場合と比べて、サプライの1枚につき{amount}。"
held_by: ["Copies: {decks}.", "採用枚数：{decks}。"]
held: ["{count} in {deck}", "{deck}に{count}枚"]
raise_price: ["raise its {numbers}", "{numbers}を上げる"]
lower_price: ["lower its {numbers}", "{numbers}を下げる"]
weaken: ["weaken its {numbers}", "{numbers}を弱める"]
strengthen: ["strengthen its {numbers}", "{numbers}を強める"]
weaken_skill: [weaken its skill, スキルを弱める]
strengthen_skill: [strengthen its skill, スキルを強める]
ways: ["{ways}.", "{ways}。"]
or_way: [", or ", 、または]
now: ["now {value}", "今は{value}"]
overpowered_caution:
  - "Take care: {card} props up {decks}, which loses too often already. Strengthen the rest of that deck first."
  - "ただし「{card}」は、すでに負け越している{decks}を支えています。先にそのデッキのほかのカードを強くしてください。"
underpowered_caution:
  - "Take care: {card} holds back {decks}, which wins too often already. Weaken the rest of that deck first."
  - "ただし「{card}」は、すでに勝ち越している{decks}の足かせになっています。先にそのデッキのほかのカードを弱くしてください。"
overpowered_luck: ["Whoever draws {card} is well ahead", "「{card}」を引いた人が有利になります"]
underpowered_luck: ["Whoever draws {card} is behind", "「{card}」を引いた人が不利になります"]
change_rule: [change the rule that sets this card apart, このカードを特別扱いしているルールを見直す]
only_luck:
  - Everyone has the same chance of it, so it adds luck and favours no seat. If that is meant, leave it.
  - 引く機会は全員に同じなので、運の要素が増えるだけで、席による不公平はありません。意図どおりなら、そのままで構いません。
idle_head: ["{card} is never worth playing", "「{card}」は使う価値がありません"]
idle_stuck:
  - "It could be played in only {playable} of the games in which it was drawn."
  - "引いたゲームのうち、使える場面があったのは{playable}だけです。"
idle_declined:
  - "It could be played in {playable} of the games in which it was drawn, and the bots played it in {played}."
  - "引いたゲームの{playable}で使える場面がありましたが、ボットが使ったのは{played}です。"
idle_dear: ["A player could take it in only {playable} of games.", "取れる場面があったのは、ゲームの{playable}だけです。"]
idle_unsold:
  - "A player could take it in {playable} of games, and the bots took it in {played}."
  - "ゲームの{playable}で取れる場面がありましたが、ボットが取ったのは{played}です。"
ease_play: [ease the rule that keeps it from being played, 使えない原因になっているルールをゆるめる]
bots_blind:
  - 'If people would play it, the bots may not see its use: give it weight in the "heuristic".'
  - 人なら使うカードであれば、ボットが価値に気づいていないのかもしれません。heuristic に反映してください。
pair_head: ["{first} and {second} are strong together", "「{first}」と「{second}」は組み合わせると強くなります"]
pair_in_deck:
  - "In {deck}, having both means {amount} than the two would bring apart."
  - "{deck}で両方を入れると、別々の働きの合計よりも、{amount}。"
pair_drawn: ["Having both means {amount} than the two would bring apart.", "両方がそろうと、別々の働きの合計よりも、{amount}。"]
pair_advice:
  - If that is not meant, limit what one does for the other, as with "once per turn".
  - 意図したコンボでなければ、once per turn などで互いへの効果を制限する。
lesser_head: [Other cards that stand out, ほかに目立つカード]
lesser_overpowered: ["Stronger than is typical: {cards}.", "並より強い：{cards}。"]
lesser_underpowered: ["Weaker: {cards}.", "並より弱い：{cards}。"]
lesser_idle: ["Hardly ever played: {cards}.", "ほとんど使われない：{cards}。"]
lesser_wins: [The figures are wins in 100 games for each copy., 数字は1枚あたりの、100ゲーム中の勝ち数の差です。]
lesser_points: [The figures are points for each copy., 数字は1枚あたりの得点の差です。]
lesser_advice:
  - Fix what is above first, and run the lab again. Cards need not all be equal.
  - まず上の点を直し、もう一度 lab を実行する。すべてのカードが同じ強さである必要はありません。
and_more: ["and {count} more", "ほか{count}件"]
decks_head: [The decks are uneven, デッキの強さに差があります]
decks_detail:
  - "{best} wins {most} of its games, and {worst} only {least}. Even decks would each win {even}."
  - "{best}の勝率は{most}、{worst}は{least}です。互角ならどちらも{even}になります。"
decks_by_score: ["{best} scores {most} on average, and {worst} only {least}.", "平均得点は{best}が{most}、{worst}が{least}です。"]
weaken_card: ["weaken {card} in {deck}", "{deck}の「{card}」を弱める"]
strengthen_card: ["strengthen {card} in {deck}", "{deck}の「{card}」を強める"]
let_tune: ["let tefuda find the numbers to change:", 変える数値を次のコマンドで探す：]
matchup_head: ["{best} beats {worst} too often", "{best}が{worst}に勝ちすぎています"]
matchup_detail: ["It wins {most} of their games.", "この組み合わせでの勝率は{most}です。"]
matchup_advice: ["Give {worst} a card that answers {best}.", "{worst}に、{best}への対策になるカードを入れる。"]
advantage_head: [Going first is an advantage, 先手が有利です]
disadvantage_head: [Going first is a disadvantage, 先手が不利です]
order_detail: ["The first player wins {share} of games, where {even} would be fair.", "先手の勝率は{share}です。公平なら{even}になります。"]
advantage_advice:
  - Take something from the first turn, or give later players an extra card. Test the change with --against.
  - 最初のターンにできることを減らすか、後手にカードを1枚足す。変更は --against で確かめられます。
disadvantage_advice:
  - Give the first player something extra, such as a card. Test the change with --against.
  - 先手にカードを1枚足すなどして補う。変更は --against で確かめられます。
draws_head: [Many games are drawn, 引き分けが多すぎます]
draws_detail: ["{share} of games have no winner.", "ゲームの{share}で勝者が決まりません。"]
draws_advice: [Add a rule that breaks ties., 引き分けのときに勝者を決めるルールを加える。]
endless_head: [Some games never end, 終わらないゲームがあります]
endless_detail: ["{share} of games were still going after {count} decisions.", "ゲームの{share}は、{count}手を過ぎても続いていました。"]
endless_advice: ["Look for the stand-off, and add a rule that ends it:", 次のコマンドで膠着する局面を探し、決着をつけるルールを加える：]
skill_head: [Choices hardly seem to matter, 選択が勝敗にほとんど影響していないようです]
skill_detail:
  - A bot that thinks did not clearly outplay random moves, so the figures for cards say little.
  - 考えるボットがランダムな手にはっきりとは勝てませんでした。カードの評価は参考程度にしてください。
skill_advice:
  - 'If choices should matter, write a "heuristic" that says how well a player stands.'
  - 選択が大事なゲームのはずなら、形勢を表す heuristic を書く。
nothing_wrong:
  - "Nothing stands out in {games}. More games can show smaller faults: give a larger --games."
  - "{games}の範囲では、目立つ問題はありません。--games を増やすと、より小さな差も見つかります。"
nothing_judged: [There were too few games to judge any card. Give a larger --games., ゲーム数が少なく、カードは評価できませんでした。--games を増やしてください。]
no_cards: ["No card came to a player in these games, so none was judged.", プレイヤーの手に渡ったカードがないため、カードは評価していません。]
nothing_finished: [No game was played to its end., 最後まで進んだゲームがありません。]

# Notes
stopped: [The run was stopped early. These figures are of the games that were finished., 途中で止められました。数字は、終わったゲームだけのものです。]
in_no_deck:
  - "No deck holds these cards of the pack, so the games between decks say nothing about them: {cards}."
  - "パックの次のカードはどのデッキにも入っていないため、デッキ同士の結果には影響していません：{cards}。"
as_guests:
  - "The card trials put {count} of them into the decks for some games; see the cards below."
  - "うち{count}枚は、カードの実験でデッキに一時的に入れて測りました。下のカードの欄を見てください。"
add_to_deck: ['To play with them, list them in a deck under "decks".', 実際に使うには、decks のデッキに加えてください。]
left_out: ["A deck was left out: {reason}", "除外したデッキがあります：{reason}"]
no_heuristic:
  - 'This game has no "heuristic", so the greedy bot sees only wins and points.'
  - このゲームには heuristic がないため、greedy ボットは勝敗と得点しか見ていません。
new_decks:
  - "Only the variant has {decks}. New decks count in the variant's own figures, and not in the paired comparison."
  - "{decks}は変更後にしかありません。新しいデッキは変更後の数字に含め、前後の比較には含めていません。"
lost_trials:
  - "{count} games of the card trials met a fault or did not end, and were left out. Their decks may exceed the limits on copies; tefuda fuzz looks for such faults with legal decks."
  - "カードの実験のうち{count}ゲームは、エラーになるか終わらなかったため除きました。実験のデッキは枚数の上限を超えることがあります。正規のデッキでの不具合は tefuda fuzz で探せます。"
fault: ["Games stopped by this fault: {count}.", "このエラーで止まったゲーム：{count}。"]
see_one: ["To see one: ", 再生するには：]

# A variant
decks_more even: [The decks became more even., デッキの差は縮まりました。]
decks_less even: [The decks became less even., デッキの差は広がりました。]
decks_about as even: [The decks are about as even as they were., デッキの差はほとんど変わりません。]
turn_order_more even: [The turn order became more even., 手番による差は縮まりました。]
turn_order_less even: [The turn order became less even., 手番による差は広がりました。]
turn_order_about as even: [The turn order is about as even as it was., 手番による差はほとんど変わりません。]
before_and_after: ["Before: {base}. With the variant: {variant}.", "変更前：{base}。変更後：{variant}。"]
best_and_worst: ["{best} won {most} and {worst} {least}", "{best}の勝率{most}、{worst}の勝率{least}"]
first_won: ["the first player won {share}", "先手の勝率{share}"]
also_changed: ["What changed: {changes}.", "変わったもの：{changes}。"]
went: ["{measure}, from {base} to {variant}", "{measure}が{base}から{variant}に"]
semicolon: ["; ", 、]
no_pairs: ["No pair of games was finished, so nothing can be compared.", 終わったゲームの組がないため、比較できません。]
all_alike: ["No difference: all {count} pairs came out the same, so any change is within noise.", "差はありません。{count}組すべてが同じ結果でした。"]
all_noise: ["Every difference is within noise after {count} pairs of games.", "{count}組のゲームでは、どの差も偶然の範囲です。"]
measure_first: [First player wins, 先手の勝率]
measure_won: [Games won, 勝率]
measure_draws: [Draws, 引き分け]
measure_deck: ["{subject} wins", "{subject}の勝率"]
measure_ending: ["Ended by {subject}", "「{subject}」での決着"]
measure_broken: [Unfinished or faulty, 未決着・エラー]
measure_turns: [Turns in a game, ターン数]
measure_decisions: [Decisions in a game, 手数]
measure_rounds: [Rounds in a game, ラウンド数]
measure_first_score: ["First player's score", 先手の得点]
measure_score: [Score, 得点]

# At a glance
decks: [Decks, デッキ]
first_player: [First player, 先手]
result: [Result, 結果]
length: [Length, 長さ]
endings: [Endings, 決着]
skill: [Skill, 実力の影響]
cards: [Cards, カード]
note: [Note, 注意]
wins_share: ["Wins {share} of games.", "勝率は{share}です。"]
won_share: ["{share} of games are won.", "勝率は{share}です。"]
mean_score: ["The mean score is {score}.", "平均得点は{score}です。"]
lasts: ["{turns} turns on average; nine games in ten take from {low} to {high}.", "平均{turns}ターン。10ゲーム中9ゲームは{low}〜{high}ターンです。"]
lasts_rounds: ["That is {rounds} rounds.", "ラウンド数は平均{rounds}です。"]
most_often: ['Most often by "{ending}", in {share} of games.', "最も多いのは「{ending}」で、{share}です。"]
against_random: ["Against random play, {bots}.", "ランダムな相手に対して、{bots}。"]
bot_wins: ["{bot} wins {share}", "{bot}の勝率は{share}"]
bot_scores: ["{bot} scores {share}", "{bot}の得点は{share}"]
not_measured: [Not measured., 測っていません。]
judged: ["Measured by experiment: {count}. Of those, {flagged} stand out.", "{count}種類を実験で測り、うち{flagged}種類が目立ちました。"]
wrote: ["Wrote {page} and {data}", "{page} と {data} を書き出しました"]
base_is_apart: ["The base game's own findings are in the last part of the report.", 変更前のゲームの問題点は、レポートの後半にあります。]

# The page
title: ["{game}: balance report", "{game}：バランスレポート"]
conditions: ["{games} between {bots} bots, and {trials} more to test cards", "{bots} ボット同士の{games}と、カードの実験{trials}ゲーム"]
seed: ["seed {seed}", "シード {seed}"]
pack: ["pack {pack}", "パック {pack}"]
to_fix: [What to fix, 直すところ]
to_fix_variant: [What to fix in the variant, 変更後のゲームで直すところ]
to_fix_base: [What to fix in the base game, 変更前のゲームで直すところ]
variant: ["With the variant: {changes}", "変更後：{changes}"]
variant_effect: [What the variant does, 変更の効果]
base: ["The base game, without the variant", 変更前のゲーム]
at_a_glance: [At a glance, 概要]
how_to_read:
  - In each chart the dot is what was measured. The bar is how far luck could have moved it, and four times as many games halve it. The figures describe these bots, and people may play otherwise.
  - グラフの点は測った値、棒は偶然でずれうる幅です。ゲーム数を4倍にすると幅は半分になります。数字はこのボットでの結果で、人が遊ぶと違うことがあります。
changes_title: [Before and after, 変更の前と後]
changes_text:
  - "Each of {pairs} games was played twice, with the same luck, decks and seats, and {alike} came out the same. A change is real only if its bar is clear of the dashed line."
  - "{pairs}ゲームを、同じ運・デッキ・席で2回ずつ行い、{alike}ゲームは同じ結果でした。棒が点線にかからないものだけが、確かな変化です。"
changes_axis: [Change in 100 games, 100ゲームあたりの変化]
from_to: ["from {base} to {variant}", "{base} → {variant}"]
measure: [Measure, 項目]
before: [Before, 変更前]
after: [After, 変更後]
change: [Change, 変化]
decks_title: [Deck against deck, デッキの勝率]
decks_text: ["How often each deck wins, taking every seat in turn. The dashed line is an even share.", 席を入れ替えながら対戦したときの、各デッキの勝率です。点線が互角の位置です。]
decks_crowd: [A deck plays alone against a table of the other deck., 1つのデッキが、残りの席すべてのもう一方のデッキと戦います。]
decks_alone: [How each deck fares by itself. The dashed line is the average., 各デッキだけで遊んだときの成績です。点線は平均です。]
matchups: [Each pair of decks, 組み合わせごとの勝率]
versus: ["{deck} against {rival}", "{deck} 対 {rival}"]
games_won: [Games won, 勝率]
order_title: [First-player advantage, 手番の有利不利]
order_text: ["Wins by turn order. The dashed line is an even share. Draws: {draws}.", "手番ごとの勝率です。点線が互角の位置です。引き分けは{draws}でした。"]
order_1: [First player, 1番手]
order_2: [Second player, 2番手]
order_n: ["Player {place} in order", "{place}番手"]
length_title: [Game length, ゲームの長さ]
length_text: ["Every player's turns count.", 全員のターンを数えています。]
turns: [Turns, ターン数]
endings_title: [How games end, 決着のつき方]
endings_text: ["The rule, event or card that ended each game.", ゲームを終わらせたルール、イベント、カードです。]
share_of_games: [Share of games, ゲームの割合]
unfinished: [(unfinished), （未決着）]
faulty: [(fault), （エラー）]
skill_title: [How much skill matters, 実力の影響]
skill_text:
  - A bot that thinks, against random play. Near the dashed line luck decides the game; far above it, choices do.
  - 考えるボットと、ランダムに打つ相手との比較です。点線に近いほど運で、離れるほど選択で勝敗が決まります。
cards_title: [Cards, カード]
cards_text: [How much more or less each card brings than a typical card like it. The dashed line is that typical card., 各カードが、同じ種類の並のカードよりどれだけ有利・不利かを示します。点線が並のカードです。]
method_trade:
  - Each deck played itself, after cards were traded between the players at random.
  - 同じデッキ同士で、カードをランダムに交換してから対戦させて測りました。
method_withhold: [Cards of the supply were kept from one player at random., サプライのカードを、ランダムに一部のプレイヤーだけ取れなくして測りました。]
method_shuffle: [Players who happened to draw a card were compared with those who did not., たまたま引いたプレイヤーと、引かなかったプレイヤーを比べて測りました。]
cards_axis_wins: ["Wins in 100 games, for each copy", 1枚あたりの勝ち数の差（100ゲーム中）]
cards_axis_points: ["Points, for each copy", 1枚あたりの得点の差]
in_no_deck_short: [in no deck, デッキ未採用]
all_cards: ["All {count} cards, with how often they are drawn and played", "全{count}種類のカードと、引いた・使った割合"]
all_cards_text:
  - "A card counts once for each player who had it. Played means used in any action. The win rate when drawn mostly measures a card's deck, so judge by the lift."
  - カードは、持っていたプレイヤーごとに1回と数えます。「使った」は何かのアクションに使ったことです。引いたときの勝率はおもにデッキの強さを表すので、判断には「効果」を見てください。
card: [Card, カード]
lift: [Lift, 効果]
drawn: [Drawn, 引いた]
played_when_drawn: [Played when drawn, 引いて使った]
win_when_drawn: [Win rate when drawn, 引いたときの勝率]
untested: ["In none of the games between the decks: {cards}.", "通常の対戦に出てこなかったカード：{cards}。"]
is_strong: [strong, 強い]
is_weak: [weak, 弱い]
is_overpowered: [too strong, 強すぎる]
is_underpowered: [too weak, 弱すぎる]
is_idle: [never played, 使われない]
is_higher: [higher, 増えた]
is_lower: [lower, 減った]
is_within noise: [could be luck, 偶然の範囲]
