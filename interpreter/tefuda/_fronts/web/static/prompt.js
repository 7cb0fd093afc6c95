// Shows whose move it is and what can be done: the bar below the table, and the menu on a picked card.

import { beyondPicks, inFull, moveButton, moveButtons, verbOf } from "./answers.js";
import { cardSlot } from "./card.js";
import { button, byId, make, patch, showDialog } from "./dom.js";
import { placeBy, showOutcome } from "./explain.js";
import { recap } from "./guide.js";
import { change, look, table } from "./link.js";
import { isDecline } from "./picking.js";
import { outcome } from "./result.js";
import { sandboxPrompt } from "./sandbox.js";
import { say } from "./words.js";

const verbsOf = (moves) => [...new Set(moves.map(verbOf))].join(" / ");
const placesIn = (element) => element.dataset.places.split(" ");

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
  const awaited = report.waiting.map((seat) => report.occupants[seat]);
  if (report.paused && awaited.some((who) => !["human", "friend"].includes(who))) {
    const resume = () => change("settings", { paused: false });
    return [status(say("paused")), report.host && button("resume", say("resume"), resume, { is: { main: true } })];
  }
  return [
    status(say("waiting", report.waiting.map((seat) => report.sides[seat].name).join(", "))),
    report.host && awaited.includes("friend") && button("invite", say("invite"), actions.seats),
  ];
}

const zoneOf = (place) => place.replace(/\.\d+$/, "");

/** Face-up cards that look alike become one, which lists the places of all. */
function together(cards) {
  const groups = new Map();
  for (const card of cards) {
    const looks = card.name ? JSON.stringify({ ...card, place: null }) : card.place;
    if (!groups.has(looks)) groups.set(looks, { ...card, copies: [] });
    groups.get(looks).copies.push(card.place);
  }
  return [...groups.values()];
}

/** Cards that can be picked but lie inside a pile, or in a zone that is not drawn. */
function tray(picking, actions) {
  const drawn = new Set([...document.querySelectorAll("#board :is(.card, .strip)")].flatMap(placesIn));
  // The cards that were not picked stay, to be compared with the one that was.
  const firsts = picking.moves.flatMap((move) => move.picks.slice(0, 1).flat());
  const wanted = picking.picked.length && picking.next.size && !picking.gathering ? picking.next : firsts;
  const shown = [...new Set([...wanted, ...picking.picked])].filter((place) => place in picking.offer.cards);
  const outOfSight = new Set(shown.filter((place) => !drawn.has(place)).map(zoneOf));
  const cards = shown.filter((place) => outOfSight.has(zoneOf(place))).map((place) => picking.offer.cards[place]);
  const zones = [...new Set(cards.map((card) => card.zone))].map((zone) => {
    const there = cards.filter((card) => card.zone === zone);
    const slots = (Object.keys(picking.offer.copies).length ? there : together(there)).map((card) => cardSlot(card, actions.pick));
    return make("section", {}, make("h3", {}, `${zone} (${there.length})`), make("div", {}, slots));
  });
  return zones.length > 0 && make("div.tray", {}, zones);
}

/** Who asks what, on what occasion, and how many to pick. */
function asking({ by, text, occasion, detail, count, sealed }, hint) {
  return make(
    "div.status.question",
    {},
    make("p", {}, by && make("span.asker", {}, by), make("strong", {}, text), (count || hint) && make("span.count-of", {}, hint || count)),
    occasion && make("p", {}, occasion),
    detail && make("p", {}, detail),
    sealed && make("p", {}, say("atOnce")),
  );
}

function whatToPick({ picked, gathering, unfinished, next, offer }) {
  if (gathering) return "pickMore";
  if (![...next].some((place) => place in offer.cards)) return "pickPlace";
  return picked.length ? "pickTarget" : unfinished.some((move) => Array.isArray(move.picks[0])) ? "pickCards" : "pickCard";
}

function choosing(picking, actions) {
  const { offer, picked, unfinished, decline } = picking;
  const { phases } = table.report;
  const phase = phases.length > 1 && phases.find((each) => each.now)?.label;
  const title = [say("yourMove"), phase].filter(Boolean).join(" · ");
  const hint = unfinished.length > 0 && `${say(whatToPick(picking))}: ${verbsOf(unfinished)}`;
  const first = offer.cards[picked[0]];
  const heading = offer.question
    ? asking(offer.question, picked.length > 0 && hint)
    : status((picked.length && !picking.gathering && (first?.nickname ?? first?.name)) || title, (!picked.length && offer.advice) || hint);
  // An effect that offers one thing is a yes or no, and needs no card picked first.
  const others = picking.moves.filter((move) => !isDecline(move));
  const direct = offer.in_effect && others.length === 1 ? others : others.filter((move) => !move.picks.length);
  const buttons = [
    picking.gathering && moveButtons(picking.complete, beyondPicks, actions.play),
    picked.length ? button("cancel", say("cancel"), actions.cancel) : moveButtons(direct, inFull, actions.play),
    !picked.length && others.length > direct.length && button("all", say("allMoves"), () => listMoves(picking, actions), { is: { quiet: true } }),
    decline && moveButton("decline", "E", offer.question?.decline ?? verbOf(decline), decline, actions.play, { is: { main: !others.length } }),
  ];
  return [tray(picking, actions), heading, make("div.moves", {}, buttons)];
}

function markCards(picking) {
  const { next, rivals, gathering } = picking;
  const first = !picking.picked.length || gathering;
  const inTray = new Set([...document.querySelectorAll(".tray [data-places]")].flatMap(placesIn));
  const { involved = [], asker = null } = picking.offer?.question ?? {};
  for (const element of document.querySelectorAll("#board [data-places], #prompt [data-places]")) {
    const places = placesIn(element).filter((place) => element.closest(".tray") || !inTray.has(place));
    const open = places.some((place) => next.has(place));
    element.classList.toggle("playable", open && first);
    element.classList.toggle("target", open && !first);
    element.classList.toggle("rival", places.some((place) => rivals.has(place)));
    element.classList.toggle("involved", placesIn(element).some((place) => involved.includes(place) || place === asker));
    element.classList.toggle("picked", places.some((place) => picking.picked.includes(place)));
    if (open) element.tabIndex = 0;
  }
}

export function drawCardMenu(picking, actions) {
  const moves = picking.picked.length && !picking.gathering ? picking.complete : [];
  const menu = patch(byId("card-menu"), moveButtons(moves, beyondPicks, actions.play));
  const card = [...document.querySelectorAll(".picked")].find((each) => placesIn(each).includes(picking.picked.at(-1)));
  menu.hidden = !moves.length || !card;
  if (menu.hidden) return;
  const under = placeBy(menu, card);
  // A playing card does what it looks like, and the bubble would cover the cards that it is played to.
  const unasked = moves.length === 1 && !card.matches(".plain");
  if (unasked && !moves[0].outcome) showOutcome(moves[0], menu, under);
  menu.onpointerover = ({ target }) => {
    const move = !unasked && picking.moves[target.closest("button")?.dataset.move];
    if (move && !move.outcome) showOutcome(move, menu, under);
  };
}

export function drawPrompt(report, picking, actions) {
  const past = report.host && report.host.at < report.host.moves;
  let content;
  if (past) content = lookingBack(report.host);
  else if (table.sandbox) content = sandboxPrompt(report.host);
  else if (report.result) content = outcome(report, actions);
  else if (report.halted) content = status(say("halted"));
  else content = picking.offer ? choosing(picking, actions) : waitingOn(report, actions);
  // A pick takes buttons away, and the card must not then slide from under the pointer.
  byId("prompt").style.minHeight = picking.picked.length ? `${byId("prompt").offsetHeight}px` : "";
  const prompt = patch(byId("prompt"), recap(report), content);
  prompt.className = past ? "past" : table.sandbox ? "sandbox" : report.result ? "over" : picking.offer ? "yours" : "";
  prompt.dataset.version = report.version;
  markCards(picking);
}
