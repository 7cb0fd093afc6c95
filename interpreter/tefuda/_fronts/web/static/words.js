// The page's own words, in English and Japanese. A game's words come from the server.

const WORDS = {
  turn: ["Turn {0}", "ターン{0}"],
  setUp: ["Set-up", "準備"],
  you: ["You", "あなた"],
  human: ["This screen", "この画面"],
  player: ["Player", "プレイヤー"],
  friend: ["Friend", "友だち"],
  byLink: ["Friend, by link", "友だち（リンク）"],
  bot: ["Bot", "ボット"],
  random: ["Random bot", "ランダムのボット"],
  greedy: ["Greedy bot", "欲ばりボット"],
  mcts: ["Search bot ({0})", "探索ボット（{0}）"],
  out: ["Out", "脱落"],
  yourMove: ["Your move", "あなたの番です"],
  pickCard: ["Pick a card", "カードを選んでください"],
  pickTarget: ["Pick a target", "対象を選んでください"],
  waiting: ["Waiting for {0}…", "{0}を待っています…"],
  end: ["End phase", "フェーズ終了"],
  pass: ["Pass", "パス"],
  cancel: ["Cancel", "やめる"],
  close: ["Close", "閉じる"],
  allMoves: ["All moves", "すべての手"],
  youWin: ["You win!", "あなたの勝ち！"],
  wins: ["{0} wins", "{0}の勝ち"],
  drawn: ["No sole winner", "単独の勝者なし"],
  halted: ["The match has met a hole in the rules.", "ルールの不備で対戦が止まりました。"],
  paused: ["The bots are waiting.", "ボットは一時停止中です。"],
  resume: ["Let them play", "再開する"],
  past: ["Looking back at move {0} of {1}", "{1}手中{0}手目を表示中"],
  playFromHere: ["Play on from here", "ここから続ける"],
  backToNow: ["Back to the present", "最新に戻る"],
  handOver: ["Pass the screen to {0}", "画面を{0}に渡してください"],
  ready: ["Show my cards", "カードを見る"],
  hiddenCard: ["A hidden card", "非公開のカード"],
  faceDown: ["Face down", "ウラ向き"],
  under: ["Beneath", "下のカード"],
  attached: ["Attached", "付いているカード"],
  printed: ["printed {0}", "元は{0}"],
  until: ["until {0}", "{0}まで"],
  hoverHint: ["Point at a card to read it.", "カードを指すと、ここに詳しく出ます。"],
  log: ["Log", "ログ"],
  newMatch: ["New match", "新しい対戦"],
  seats: ["Seats", "席"],
  more: ["More", "その他"],
  seeAll: ["See all cards", "全カードを見る"],
  undo: ["Undo", "待った"],
  first: ["To the start", "最初へ"],
  back: ["One move back", "一手戻る"],
  forward: ["One move on", "一手進む"],
  last: ["To the present", "最新へ"],
  moveNumber: ["Move", "手数"],
  download: ["Download match", "対戦をダウンロード"],
  scenario: ["Save as scenario", "シナリオとして保存"],
  open: ["Open a match or finding", "対戦や検出結果を開く"],
  seed: ["Seed", "シード"],
  anySeed: ["random", "ランダム"],
  players: ["Players", "人数"],
  deck: ["Deck", "デッキ"],
  pace: ["Bots' pace", "ボットの速さ"],
  slow: ["Slow", "ゆっくり"],
  normal: ["Normal", "ふつう"],
  instant: ["Instant", "すぐ"],
  startHere: ["Start at this table", "この卓で始める"],
  startElsewhere: ["Start at a new table", "新しい卓で始める"],
  tables: ["Tables", "卓の一覧"],
  table: ["Table {0}", "卓{0}"],
  over: ["Over", "終了"],
  copy: ["Copy link", "リンクをコピー"],
  copied: ["Copied", "コピーしました"],
  thisMachineOnly: ["This link works on this machine only. For others, start the server with --host 0.0.0.0.", "このリンクはこのマシンでのみ使えます。ほかから使うには --host 0.0.0.0 を付けて起動してください。"],
  invite: ["Invite", "招待する"],
  skipForced: ["End or pass for me when that is my only move", "終了かパスしかできないときは自動で進める"],
  skipHandOver: ["On one screen, switch seats without asking", "一つの画面では確認せずに席を切り替える"],
  keys: ["Keys", "キー操作"],
  keyArrows: ["Go between cards and buttons", "カードやボタンを移る"],
  keyEnter: ["Pick; again to play a card's only move", "選ぶ。もう一度押すと、そのカードの唯一の手を指す"],
  keyDigits: ["Press a numbered button", "番号のボタンを押す"],
  keyEnd: ["End the phase, or pass", "フェーズ終了、またはパス"],
  keyStep: ["Step back and forth (host)", "一手戻る・進む（ホスト）"],
  offline: ["The connection has dropped. Trying again…", "接続が切れました。再接続しています…"],
  gone: ["This link no longer leads to a table.", "このリンクの卓はもうありません。"],
  stale: ["The table had changed, so nothing was done.", "卓の状況が変わっていたため、何もしませんでした。"],
  errors: ["The files have errors. Play goes on under the last rules that loaded.", "ファイルにエラーがあります。最後に読み込めたルールで続けます。"],
  warnings: ["Warnings: {0}", "警告：{0}件"],
  fault: ["A hole in the rules", "ルールの不備"],
  reloaded: ["Reloaded. Moves replayed: {0} of {1}.", "再読み込みしました。{1}手中{0}手を再現しました。"],
  opened: ["Opened at move {0}. Choose who plays under Seats.", "{0}手目で開きました。担当は「席」で選べます。"],
  carried: ["Opened at move {0}, under the rules that it was saved with. Choose who plays under Seats.", "保存時のルールで、{0}手目で開きました。担当は「席」で選べます。"],
  edited: ["The rules have changed since this match was saved. Moves replayed: {0} of {1}.", "保存後にルールが変わっています。{1}手中{0}手を再現しました。"],
  cut: ["Under the present rules only {0} of {1} moves stand. Undo the edit to get the rest back, or play on.", "今のルールでは{1}手中{0}手までしか再現できません。編集を戻せば残りも戻ります。このまま続けることもできます。"],
  stranded: ["This match cannot be replayed under the new rules, so it keeps the old ones.", "新しいルールでは再現できないため、この対戦は元のルールのままです。"],
  bot_failed: ["A bot could not choose a move.", "ボットが手を選べませんでした。"],
};

let language = localStorage.getItem("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en");

export const currentLanguage = () => language;

export function switchLanguage() {
  language = language === "ja" ? "en" : "ja";
  localStorage.setItem("language", language);
}

export function say(key, ...values) {
  return WORDS[key][language === "ja" ? 1 : 0].replace(/\{(\d)\}/g, (_, index) => values[index]);
}

export function occupantName(who) {
  const [kind, budget] = who.split(":");
  return kind in WORDS ? say(kind, budget ?? 200) : who;
}
