// Shows whose move it is and what can be done: the bar below the table, and the menu on a picked card.

import { cardSlot } from "./card.js";
import { button, byId, capital, make, patch, showDialog } from "./dom.js";
import { outcomeText, placeBy, showOutcome } from "./explain.js";
import { recap } from "./guide.js";
import { change, look, table } from "./link.js";
import { isDecline } from "./picking.js";
import { outcome } from "./result.js";
import { sandboxPrompt } from "./sandbox.js";
import { say } from "./words.js";

const verbOf = (move) => (isDecline(move) && /^(end|pass|終了)$/i.test(move.label) ? say(move.verb) : capital(move.label));
const inFull = (move) => `${verbOf(move)} ${move.args.join(" → ")}`.trim();
const verbsOf = (moves) => [...new Set(moves.map(verbOf))].join(" / ");
const placesIn = (element) => element.dataset.places.split(" ");

function moveButton(key, shortcut, label, move, actions, attributes) {
  const effect = move.outcome && outcomeText(move.outcome);
  const content = [make("span", {}, shortcut && make("kbd", {}, shortcut), label), effect && make("small", {}, effect)];
  return button(key, content, () => actions.play(move), { "data-move": move.index, title: move.reminder, ...attributes });
}

function moveButtons(moves, label, actions) {
  // The key holds the words too, so that a click begun on one move never ends on another.
  return moves.map((move, n) =>
    moveButton(`move-${move.index}-${label(move)}`, n < 9 && n + 1, label(move), move, actions, { "data-digit": n + 1, is: { move: true } }),
  );
}

function listMoves(picking, actions) {
  const buttons = picking.moves.map((move) => button(`any-${move.index}`, inFull(move), () => actions.play(move)));
  showDialog(say("allMoves"), say("close"), make("div.list", {}, buttons));
}

const status = (main, detail) => make("p.status", {}, make("strong", {}, main), detail && make("span", {}, detail));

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
  const drawn = new Set([...document.querySelectorAll("#board .zone:not(.pile, .last) [data-places]")].flatMap(placesIn));
  // The cards that were not picked stay, to be compared with the one that was.
  const firsts = picking.moves.flatMap((move) => move.cards.slice(0, 1));
  const shown = picking.picked.length && picking.next.size ? [...picking.picked, ...picking.next] : [...firsts, ...picking.picked];
  const places = shown.filter((place) => !drawn.has(place));
  const cards = [...new Set(places)].map((place) => picking.offer.cards[place]);
  const zones = [...new Set(cards.map((card) => card.zone))].map((zone) => {
    const slots = cards.filter((card) => card.zone === zone).map((card) => cardSlot(card, actions.pick));
    return make("section", {}, make("h3", {}, zone), make("div", {}, slots));
  });
  return zones.length > 0 && make("div.tray", {}, zones);
}

/** Who asks what, on what occasion, and how many to pick. */
function asking({ by, text, occasion, detail, count }, hint) {
  return make(
    "div.status.question",
    {},
    make("p", {}, by && make("span.asker", {}, by), make("strong", {}, text), (count || hint) && make("span.count-of", {}, hint || count)),
    occasion && make("p", {}, occasion),
    detail && make("p", {}, detail),
  );
}

function choosing(picking, actions) {
  const { offer, picked, unfinished, decline } = picking;
  const { phases } = table.report;
  const phase = phases.length > 1 && phases.find((each) => each.now)?.label;
  const title = [say("yourMove"), phase].filter(Boolean).join(" · ");
  const hint = unfinished.length > 0 && `${say(picked.length ? "pickTarget" : "pickCard")}: ${verbsOf(unfinished)}`;
  const heading = offer.question
    ? asking(offer.question, picked.length > 0 && hint)
    : status((picked.length && offer.cards[picked[0]].name) || title, (!picked.length && offer.advice) || hint);
  // An effect that offers one thing is a yes or no, and needs no card picked first.
  const others = picking.moves.filter((move) => !isDecline(move));
  const direct = offer.in_effect && others.length === 1 ? others : others.filter((move) => !move.cards.length);
  return [
    tray(picking, actions),
    heading,
    picked.length ? button("cancel", say("cancel"), actions.cancel) : moveButtons(direct, inFull, actions),
    !picked.length && others.length > direct.length && button("all", say("allMoves"), () => listMoves(picking, actions), { is: { quiet: true } }),
    decline && moveButton("decline", "E", offer.question?.decline ?? verbOf(decline), decline, actions, { is: { main: !others.length } }),
  ];
}

function markCards(picking) {
  const { next, rivals } = picking;
  const { involved = [], asker = null } = picking.offer?.question ?? {};
  for (const element of document.querySelectorAll("#board [data-places], #prompt [data-places]")) {
    const places = element.closest(".pile, .last") ? [] : placesIn(element);
    const open = places.some((place) => next.has(place));
    element.classList.toggle("playable", open && !picking.picked.length);
    element.classList.toggle("target", open && picking.picked.length > 0);
    element.classList.toggle("rival", places.some((place) => rivals.has(place)));
    element.classList.toggle("involved", placesIn(element).some((place) => involved.includes(place) || place === asker));
    element.classList.toggle("picked", places.some((place) => picking.picked.includes(place)));
    if (open) element.removeAttribute("tabindex");
  }
}

export function drawCardMenu(picking, actions) {
  const moves = picking.picked.length ? picking.complete : [];
  const label = (move) => `${verbOf(move)} ${move.rest.join(", ")}`.trim();
  const menu = patch(byId("card-menu"), moveButtons(moves, label, actions));
  const card = [...document.querySelectorAll(".picked")].find((each) => placesIn(each).includes(picking.picked.at(-1)));
  menu.hidden = !moves.length || !card;
  if (menu.hidden) return;
  const under = placeBy(menu, card);
  if (moves.length === 1 && !moves[0].outcome) showOutcome(moves[0], menu, under);
  else moves.forEach((move, n) => (menu.children[n].onpointerenter = () => move.outcome || showOutcome(move, menu, under)));
}

export function drawPrompt(report, picking, actions) {
  const past = report.host && report.host.at < report.host.moves;
  let content;
  if (past) content = lookingBack(report.host);
  else if (table.sandbox) content = sandboxPrompt(report.host);
  else if (report.result) content = outcome(report, actions);
  else if (report.halted) content = status(say("halted"));
  else content = picking.offer ? choosing(picking, actions) : waitingOn(report, actions);
  const prompt = patch(byId("prompt"), recap(report), content);
  prompt.className = past ? "past" : table.sandbox ? "sandbox" : report.result ? "over" : picking.offer ? "yours" : "";
  prompt.dataset.version = report.version;
  markCards(picking);
}
