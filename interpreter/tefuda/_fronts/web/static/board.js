// Draws the sides of the table and their zones.

import { cardSlot } from "./card.js";
import { byId, fill, make, showDialog } from "./dom.js";
import { occupantName, say } from "./words.js";

const CARD_WIDTHS = { most: 136, least: 72, step: 4 };
let before = new Map(); // the names in each zone when it was last drawn

export function cardsIn(report) {
  return [...report.sides, report.shared].flatMap((side) => side.rows.flat()).flatMap((zone) => zone.cards);
}

/** Cards have no identity that a page may know, so a new arrival is told by its name. */
function arrivals(zone, now) {
  const names = zone.cards.map((card) => card.name ?? "");
  const old = [...(before.get(zone.key) ?? names)];
  now.set(zone.key, names);
  return names.map((name) => !old.includes(name) || !old.splice(old.indexOf(name), 1));
}

function browse(zone, onPick) {
  const pick = (places) => onPick(places) && byId("dialog").close();
  const cards = zone.cards.map((card) => cardSlot(card, pick));
  showDialog(`${zone.label} (${zone.count})`, say("close"), make("div.browser", {}, cards));
}

function drawZone(zone, onPick, now) {
  const arrived = arrivals(zone, now);
  const pile = zone.style === "pile";
  const backs = zone.private && zone.cards.every((card) => !card.name);
  const onPile = zone.cards.some((card) => card.name) ? () => browse(zone, onPick) : onPick;
  const cards = pile
    ? zone.cards.slice(0, 1).map((card) => cardSlot(card, onPile, { is: { deep: zone.count > 1 } }))
    : zone.cards.map((card, n) => cardSlot(card, onPick, { is: { arrived: arrived[n] } }));
  return make(
    "section.zone",
    { "data-zone": zone.key, is: { pile, backs, private: zone.private, empty: !zone.count }, "--cards": cards.length },
    make("h3", { title: zone.label }, make("span", {}, zone.label), make("b", {}, zone.count)),
    make("div.cards", {}, cards),
  );
}

function counters(side) {
  return side.counters.map(({ label, values }) =>
    make("span.counter", {}, label, values.map((value) => make("b", {}, value))),
  );
}

function nameplate(report, seat) {
  const side = report.sides[seat];
  const who = report.occupants[seat];
  const own = seat === report.seat && (!report.host || who === "human");
  const title = own ? say("you") : report.host || who === "bot" ? occupantName(who) : say("player");
  return make(
    "header.nameplate",
    { is: { deciding: report.to_move === seat, active: report.active === side.name } },
    make("span.seat", {}, side.name),
    make("span.who", {}, title),
    side.out && make("span.counter", {}, say("out")),
    counters(side),
  );
}

export function drawBoard(report, onPick) {
  const now = new Map();
  const rows = (side) => side.rows.map((row) => make("div.row", {}, row.map((zone) => drawZone(zone, onPick, now))));
  const drawSide = (seat) => make("section.side", {}, rows(report.sides[seat]), nameplate(report, seat));
  const count = report.sides.length;
  const others = Array.from({ length: count - 1 }, (_, n) => drawSide((report.seat + n + 1) % count));
  const { shared } = report;
  const middle = [rows(shared), shared.counters.length > 0 && make("div.counters", {}, counters(shared))];
  fill(
    byId("board"),
    make("div.far", { is: { crowd: count > 2 }, "--seats": Math.min(count - 1, 4) }, others),
    make("div.middle", { is: { bare: !shared.rows.length } }, middle),
    make("div.near", {}, drawSide(report.seat)),
  );
  before = now;
}

/** Makes the cards as large as they can be with the whole table in sight. */
export function fitBoard() {
  const board = byId("board");
  board.style.removeProperty("--card");
  if (getComputedStyle(board).overflowY === "visible") return;
  let [fits, tooLarge] = [CARD_WIDTHS.least, CARD_WIDTHS.most + CARD_WIDTHS.step];
  board.classList.add("measuring");
  while (tooLarge - fits > CARD_WIDTHS.step) {
    const width = Math.round((fits + tooLarge) / 2);
    board.style.setProperty("--card", `${width}px`);
    if (board.scrollHeight > board.clientHeight || board.scrollWidth > board.clientWidth) tooLarge = width;
    else fits = width;
  }
  board.style.setProperty("--card", `${fits}px`);
  board.classList.remove("measuring");
}
