// Draws the sides of the table and their zones.

import { cardSlot, factText } from "./card.js";
import { closeUpPanel } from "./closeup.js";
import { button, byId, make, patch, showDialog } from "./dom.js";
import { occupantName, say } from "./words.js";

const CARD_WIDTHS = { most: 150, mostWithoutText: 116, least: 48, step: 4 };

export const zonesOf = (side) => side.rows.flat().flatMap((part) => part.cells ?? part);
export const zonesIn = (report) => [...report.sides, report.shared].flatMap(zonesOf);
export const cardsIn = (report) => zonesIn(report).flatMap((zone) => zone.cards);

const onlyBacks = (zone) => zone.private && zone.cards.every((card) => (!card.name && !card.known?.length) || card.remembered);

/** What a row needs, in card widths and in pixels between them. A crowded row gets smaller cards. */
function crowding(row) {
  let [widths, gaps] = [0, 0];
  for (const zone of row) {
    if (zone.cells) {
      [widths, gaps] = [widths + zone.columns, gaps + 24 + 8 * zone.columns];
      continue;
    }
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
  return make("section.zone.last", { "--cards": cards.length }, make("h3", {}, say("lastIn", zone.label.toLowerCase())), make("div.cards", {}, cards));
}

function drawCards(zone, hands) {
  const pick = (places, element) => hands.pick([...places, zone.key], element);
  const dragged = (card) => hands.sandbox?.dragging(card);
  if (zone.style !== "pile") return zone.cards.map((card) => cardSlot(card, pick, dragged(card)));
  // A pile opens, unless its top card, or the pile itself, is part of a move.
  const onTop = (places, element) => {
    const inMove = [element, element.closest("[data-zone]")].some((each) => each.matches(".playable, .target, .picked, .rival"));
    const closed = !hands.sandbox && (zone.count < 2 || zone.cards.every((card) => !card.name));
    return inMove || closed ? pick(places, element) : browse(zone, hands);
  };
  return zone.cards.slice(0, 1).map((card) => cardSlot(card, onTop, { is: { deep: zone.count > 1 }, ...dragged(card) }));
}

/** What makes a zone, or a cell, something to pick or to drop a card on. */
function asPlace(zone, hands) {
  const onclick = ({ target, currentTarget }) => {
    if (!target.closest("button") && currentTarget.matches(".playable, .target, .picked, .rival")) hands.pick([zone.key], currentTarget);
  };
  const onkeydown = (event) => event.key === "Enter" && event.target === event.currentTarget ? onclick(event) : undefined;
  return { "data-zone": zone.key, "data-places": zone.key, "aria-label": zone.label, onclick, onkeydown, ...hands.sandbox?.dropping(zone) };
}

function addButton(zone, { sandbox }) {
  return sandbox && button(`add-${zone.key}`, "+", () => sandbox.add(zone.key), { is: { add: true }, "aria-label": say("addTo", zone.label) });
}

function drawGrid(grid, hands) {
  const cell = (zone) =>
    make(
      "div.cell",
      { ...asPlace(zone, hands), role: "group" },
      drawCards(zone, hands),
      zone.style === "pile" && zone.count > 1 && make("span.count", {}, zone.count),
      addButton(zone, hands),
    );
  return make(
    "section.zone.grid",
    { "data-key": grid.key, "--columns": grid.columns },
    make("h3", { title: grid.reminder || grid.label }, make("span", {}, grid.label)),
    make("div.cells", {}, grid.cells.map(cell)),
  );
}

function drawZone(zone, hands) {
  if (zone.cells) return drawGrid(zone, hands);
  const cards = drawCards(zone, hands);
  const is = { pile: zone.style === "pile", backs: onlyBacks(zone), private: zone.private, empty: !zone.count };
  const known = !is.pile && zone.known && make("small", { title: say("knownOfAll") }, zone.known.map(factText).join(" · "));
  const open = is.pile && zone.cards.some((card) => card.name) && { onclick: () => browse(zone, hands), type: "button", "aria-label": say("lookThrough", zone.label) };
  return [
    make(
      "section.zone",
      { ...asPlace(zone, hands), is, "--cards": cards.length },
      make("h3", { title: zone.reminder || zone.label }, make("span", {}, zone.label), make(open ? "button.size" : "b.size", open || {}, zone.count), known),
      make("div.cards", {}, cards),
      addButton(zone, hands),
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

function teamOf({ teams, sides, you }, seat) {
  const team = teams.find((each) => each.includes(seat));
  if (team.length < 2 || teams.length < 2) return null;
  const others = team.filter((each) => each !== seat).map((each) => sides[each].name);
  return make("span.counter.team", { is: { ours: team.includes(you) } }, team.includes(you) && seat !== you ? say("partner") : say("withPartners", others.join(", ")));
}

function nameplate(report, seat, hands) {
  const side = report.sides[seat];
  const who = report.occupants[seat];
  const own = seat === report.seat && (!report.host || who === "human");
  const title = own ? say("you") : report.host || who === "bot" ? occupantName(who) : say("player");
  return make(
    "header.nameplate",
    { is: { deciding: report.waiting.includes(seat), active: report.active === side.name } },
    make("span.seat", {}, side.name),
    make("span.who", {}, title),
    teamOf(report, seat),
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
    count > 1 && make("div.far", { is: { crowd: count > 2 }, "--seats": Math.min(count - 1, 4) }, others),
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
