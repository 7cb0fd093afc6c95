// Shows whose move it is and what can be done: the bar below the table, and the menu on a picked card.

import { cardSlot } from "./card.js";
import { button, byId, fill, make, showDialog } from "./dom.js";
import { change, look, table } from "./link.js";
import { isDecline } from "./picking.js";
import { say } from "./words.js";

const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const verbOf = (move) => (isDecline(move) && /^(end|pass|終了)$/i.test(move.label) ? say(move.verb) : capital(move.label));
const inFull = (move) => `${verbOf(move)} ${move.args.join(" → ")}`.trim();
const verbsOf = (moves) => [...new Set(moves.map(verbOf))].join(" / ");
const placesIn = (element) => element.dataset.places.split(" ");

function moveButtons(moves, label, actions) {
  return moves.map((move, n) =>
    button(`move-${move.index}`, [n < 9 && make("kbd", {}, n + 1), label(move)], () => actions.play(move), {
      "data-move": move.index,
      "data-digit": n + 1,
      is: { move: true },
    }),
  );
}

function listMoves(picking, actions) {
  const buttons = picking.moves.map((move) => button(`any-${move.index}`, inFull(move), () => actions.play(move)));
  showDialog(say("allMoves"), say("close"), make("div.list", {}, buttons));
}

const status = (main, detail) => make("p.status", {}, make("strong", {}, main), detail && make("span", {}, detail));

/** For a narrow screen, where the log is out of sight. */
function recent() {
  const lines = table.log.slice(-12).filter((line) => !["turn", "phase"].includes(line.kind));
  return make("ol.recent", {}, lines.slice(-2).map((line) => make("li", {}, line.text)));
}

function outcome(report, actions) {
  const { winner, scores } = report.result;
  const alone = !report.host || report.occupants.filter((who) => who === "human").length === 1;
  const won = alone && winner === report.seat && (!report.host || report.occupants[winner] === "human");
  const title = winner === null ? say("drawn") : won ? say("youWin") : say("wins", report.sides[winner].name);
  return [
    status(title, scores?.map((score, seat) => `${report.sides[seat].name}: ${score}`).join("  ·  ")),
    report.host && button("again", say("newMatch"), actions.newMatch, { is: { main: true } }),
  ];
}

function lookingBack({ at, moves }) {
  return [
    status(say("past", at, moves)),
    button("branch", say("playFromHere"), () => change("rewind", { to: at })),
    button("present", say("backToNow"), () => look({ at: null }), { is: { main: true } }),
  ];
}

function waitingOn(report, actions) {
  const who = report.occupants[report.to_move];
  if (report.paused && !["human", "friend"].includes(who)) {
    const resume = () => change("settings", { paused: false });
    return [status(say("paused")), report.host && button("resume", say("resume"), resume, { is: { main: true } })];
  }
  return [
    status(say("waiting", report.sides[report.to_move].name)),
    report.host && who === "friend" && button("invite", say("invite"), actions.seats),
  ];
}

/** Cards that can be picked but lie in a pile, or in a zone that is not drawn. */
function tray(picking, actions) {
  const drawn = new Set([...document.querySelectorAll("#board .zone:not(.pile) [data-places]")].flatMap(placesIn));
  // The cards that were not picked stay, to be compared with the one that was.
  const firsts = picking.moves.flatMap((move) => move.cards.slice(0, 1));
  const shown = picking.picked.length && picking.next.size ? [...picking.picked, ...picking.next] : [...firsts, ...picking.picked];
  const places = shown.filter((place) => !drawn.has(place));
  const cards = [...new Set(places)]
    .map((place) => picking.offer.cards[place])
    .map((card) => make("div", {}, cardSlot(card, actions.pick), make("small", {}, card.zone)));
  return cards.length > 0 && make("div.tray", {}, cards);
}

function choosing(picking, actions) {
  const { offer, picked, unfinished, decline } = picking;
  const { phases } = table.report;
  const phase = phases.length > 1 && phases.find((each) => each.now)?.label;
  const title = offer.asked_by ?? [say("yourMove"), phase].filter(Boolean).join(" · ");
  const asking = say(picked.length ? "pickTarget" : "pickCard");
  const hint = unfinished.length > 0 && `${asking}: ${verbsOf(unfinished)}`;
  // An effect that offers one thing is a yes or no, and needs no card picked first.
  const others = picking.moves.filter((move) => !isDecline(move));
  const direct = offer.in_effect && others.length === 1 ? others : others.filter((move) => !move.cards.length);
  return [
    tray(picking, actions),
    picked.length ? status(offer.cards[picked[0]].name ?? title, hint) : status(title, hint),
    picked.length ? button("cancel", say("cancel"), actions.cancel) : moveButtons(direct, inFull, actions),
    !picked.length && others.length > direct.length && button("all", say("allMoves"), () => listMoves(picking, actions), { is: { quiet: true } }),
    decline &&
      button("decline", [make("kbd", {}, "E"), verbOf(decline)], () => actions.play(decline), {
        "data-move": decline.index,
        is: { main: !others.length },
      }),
  ];
}

function markCards(picking) {
  const next = picking.next;
  for (const element of document.querySelectorAll("#board [data-places], #prompt [data-places]")) {
    const places = element.closest(".pile") ? [] : placesIn(element);
    const open = places.some((place) => next.has(place));
    element.classList.toggle("playable", open && !picking.picked.length);
    element.classList.toggle("target", open && picking.picked.length > 0);
    element.classList.toggle("picked", places.some((place) => picking.picked.includes(place)));
    if (open) element.removeAttribute("tabindex");
  }
}

export function drawCardMenu(picking, actions) {
  const moves = picking.picked.length ? picking.complete : [];
  const label = (move) => `${verbOf(move)} ${move.rest.join(", ")}`.trim();
  const menu = fill(byId("card-menu"), moveButtons(moves, label, actions));
  const card = [...document.querySelectorAll(".picked")].find((each) => placesIn(each).includes(picking.picked.at(-1)));
  menu.hidden = !moves.length || !card;
  if (menu.hidden) return;
  const box = card.getBoundingClientRect();
  const left = box.left + (box.width - menu.offsetWidth) / 2;
  const above = box.top - menu.offsetHeight - 14;
  menu.style.left = `${Math.max(6, Math.min(left, innerWidth - menu.offsetWidth - 6))}px`;
  menu.style.top = `${scrollY + (above > 50 ? above : box.bottom + 6)}px`;
}

export function drawPrompt(report, picking, actions) {
  const past = report.host && report.host.at < report.host.moves;
  let content;
  if (past) content = lookingBack(report.host);
  else if (report.result) content = outcome(report, actions);
  else if (report.halted) content = status(say("halted"));
  else content = picking.offer ? choosing(picking, actions) : waitingOn(report, actions);
  const prompt = fill(byId("prompt"), recent(), content);
  prompt.className = past ? "past" : report.result ? "over" : picking.offer ? "yours" : "";
  prompt.dataset.version = report.version;
  markCards(picking);
}
