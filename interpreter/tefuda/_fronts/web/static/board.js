// Draws the sides of the table and their zones.

import { cardSlot } from "./card.js";
import { closeUpPanel } from "./closeup.js";
import { button, byId, make, patch, showDialog } from "./dom.js";
import { occupantName, say } from "./words.js";

const CARD_WIDTHS = { most: 150, mostWithoutText: 116, least: 54, step: 4 };

export function cardsIn(report) {
  return [...report.sides, report.shared].flatMap((side) => side.rows.flat()).flatMap((zone) => zone.cards);
}

const onlyBacks = (zone) => zone.private && zone.cards.every((card) => !card.name);

/** What a row needs, in card widths and in pixels between them. A crowded row gets smaller cards. */
function crowding(row) {
  let [widths, gaps] = [0, 0];
  for (const zone of row) {
    const spread = zone.style !== "pile" && !onlyBacks(zone);
    if (spread) widths += Math.max(1, zone.cards.length + zone.cards.filter((card) => card.turned).length / 4);
    else widths += zone.style === "pile" ? 0.8 : 1;
    if (zone.last) widths += zone.last.length * 0.6;
    gaps += 24 + (spread ? 6 * zone.cards.length : 0);
  }
  return { "--widths": widths, "--gaps": `${gaps}px` };
}

function browse(zone, hands) {
  const pick = (places, element) => hands.pick(places, element) && byId("dialog").close();
  const cards = zone.cards.map((card) => cardSlot(card, hands.sandbox ? hands.pick : pick));
  showDialog(`${zone.label} (${zone.count})`, say("close"), make("div.browsing", {}, make("div.browser", {}, cards), closeUpPanel()));
}

/** What lay in a zone before one move took it all away, as when a round is gathered up. */
function lastRound(zone) {
  const cards = zone.last.map((card) => cardSlot(card, () => {}));
  return make("section.zone.last", { "--cards": cards.length }, make("h3", {}, say("lastIn", zone.label)), make("div.cards", {}, cards));
}

function drawZone(zone, hands) {
  const pile = zone.style === "pile";
  const onPile = hands.sandbox || zone.cards.some((card) => card.name) ? () => browse(zone, hands) : hands.pick;
  const dragged = (card) => hands.sandbox?.dragging(card);
  const cards = pile
    ? zone.cards.slice(0, 1).map((card) => cardSlot(card, onPile, { is: { deep: zone.count > 1 }, ...dragged(card) }))
    : zone.cards.map((card) => cardSlot(card, hands.pick, dragged(card)));
  const add = hands.sandbox && button(`add-${zone.key}`, "+", () => hands.sandbox.add(zone.key), { is: { add: true }, "aria-label": say("addTo", zone.label) });
  const is = { pile, backs: onlyBacks(zone), private: zone.private, empty: !zone.count };
  return [
    make(
      "section.zone",
      { "data-zone": zone.key, is, "--cards": cards.length, ...hands.sandbox?.dropping(zone) },
      make("h3", { title: zone.reminder || zone.label }, make("span", {}, zone.label), make("b", {}, zone.count)),
      make("div.cards", {}, cards),
      add,
    ),
    zone.last && lastRound(zone),
  ];
}

function counters(side, hands) {
  const values = side.counters.map(({ label, values, reminder }) =>
    make("span.counter", { title: reminder, onclick: hands.sandbox?.counters }, label, values.map((value) => make("b", {}, value))),
  );
  const watches = side.watches.map(({ name, until, text }) => {
    const read = () => showDialog(`${name} (${until})`, say("close"), make("p.watched", {}, text));
    return make("button.counter", { type: "button", title: text, onclick: read }, make("b", {}, name), until);
  });
  return [...values, ...watches];
}

function nameplate(report, seat, hands) {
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
    counters(side, hands),
  );
}

/** `hands` has `pick` for a click on a card, and in the sandbox, what that adds. */
export function drawBoard(report, hands) {
  const rows = (side) => side.rows.map((row) => make("div.row", crowding(row), row.map((zone) => drawZone(zone, hands))));
  const drawSide = (seat) => make("section.side", {}, rows(report.sides[seat]), nameplate(report, seat, hands));
  const count = report.sides.length;
  const others = Array.from({ length: count - 1 }, (_, n) => drawSide((report.seat + n + 1) % count));
  const { shared } = report;
  const middle = [rows(shared), shared.counters.length + shared.watches.length > 0 && make("div.counters", {}, counters(shared, hands))];
  patch(
    byId("board"),
    make("div.far", { is: { crowd: count > 2 }, "--seats": Math.min(count - 1, 4) }, others),
    make("div.middle", { is: { bare: !shared.rows.length } }, middle),
    make("div.near", {}, drawSide(report.seat)),
  );
}

let fittedTo = "";

/** Makes the cards as large as they can be with the whole table in sight. */
export function fitBoard() {
  const board = byId("board");
  const overflows = () => board.scrollHeight > board.clientHeight || board.scrollWidth > board.clientWidth;
  const space = `${board.offsetWidth} ${board.offsetHeight} ${board.querySelectorAll(".row").length}`;
  // Cards that grew and shrank with every move would be restless.
  if (space === fittedTo && !overflows()) return;
  fittedTo = space;
  board.style.removeProperty("--card");
  if (getComputedStyle(board).overflowY === "visible") return;
  const most = board.querySelector(".plain") ? CARD_WIDTHS.mostWithoutText : CARD_WIDTHS.most;
  let [fits, tooLarge] = [CARD_WIDTHS.least, most + CARD_WIDTHS.step];
  while (tooLarge - fits > CARD_WIDTHS.step) {
    const width = Math.round((fits + tooLarge) / 2);
    board.style.setProperty("--card", `${width}px`);
    if (overflows()) tooLarge = width;
    else fits = width;
  }
  board.style.setProperty("--card", `${fits}px`);
}
