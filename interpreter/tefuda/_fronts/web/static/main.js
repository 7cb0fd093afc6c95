// Starts the page, and redraws it whenever the table or the player's picks change.

import { cardsIn, drawBoard, fitBoard } from "./board.js";
import { renewCloseUp, showCloseUp } from "./card.js";
import { button, byId, fill, make } from "./dom.js";
import { keepingFocus, listenToKeys } from "./keys.js";
import { change, connect, look, table } from "./link.js";
import { drawLog, drawTimeline } from "./log.js";
import { menuDialog, prefers } from "./menu.js";
import { slide, survey } from "./motion.js";
import { drawNotices } from "./notices.js";
import { Picking } from "./picking.js";
import { drawCardMenu, drawPrompt } from "./prompt.js";
import { newMatchDialog, seatsDialog } from "./setup.js";
import { currentLanguage, say, switchLanguage } from "./words.js";

let picking = new Picking(null);
let drawnReport = null;
let drawnCards = [];
let seatAtScreen = null; // on one screen, the seat whose player has said that they are looking

const actions = {
  newMatch: newMatchDialog,
  seats: seatsDialog,
  play(move) {
    byId("dialog").close();
    byId("close-up").classList.remove("pinned");
    for (const card of document.querySelectorAll(".target, .playable")) card.classList.remove("target", "playable");
    byId("card-menu").hidden = true;
    change("move", { move: move.index });
  },
  /** Says whether the card has anything to do with a move. */
  pick(places) {
    if (table.busy) return false;
    const move = picking.pick(places);
    if (move) actions.play(move);
    else {
      keepingFocus(drawChoices);
      if (!picking.complete.length) document.querySelector(".target")?.scrollIntoView({ block: "nearest" });
    }
    return picking.picked.length > 0;
  },
  cancel() {
    picking.picked = [];
    byId("close-up").classList.remove("pinned");
    if (picking.offer) keepingFocus(drawChoices);
  },
};

function drawChoices() {
  drawPrompt(table.report, picking, actions);
  drawCardMenu(picking, actions);
}

function drawTop({ title, turn, phases, host }) {
  const otherLanguage = () => {
    switchLanguage();
    look();
  };
  document.title = `${picking.offer ? "● " : ""}${title}`;
  document.documentElement.lang = currentLanguage();
  fill(
    byId("top"),
    make("h1", {}, title),
    make(
      "ol.phases",
      {},
      make("li.turn", {}, turn ? say("turn", turn) : say("setUp")),
      phases.length > 1 && phases.map(({ label, now }) => make("li", { "aria-current": now && "step" }, label)),
    ),
    make(
      "nav",
      {},
      host && [
        button("see-all", say("seeAll"), () => look({ seeAll: !table.seeAll }), { "aria-pressed": String(table.seeAll) }),
        button("seats", say("seats"), seatsDialog),
        button("new", say("newMatch"), newMatchDialog),
      ],
      button("language", currentLanguage() === "ja" ? "English" : "日本語", otherLanguage),
      button("more", say("more"), () => menuDialog(draw)),
    ),
  );
}

function mustHandOver({ host, occupants, seat, result }) {
  const sharing = host && occupants.filter((who) => who === "human").length > 1;
  const justOpened = ["opened", "carried"].includes(host?.notice?.kind);
  const studying = table.seeAll || table.at !== null || result || justOpened || host?.fault.length;
  return sharing && !studying && !prefers("skipHandOver") && seat !== seatAtScreen;
}

function drawCurtain(report) {
  const reveal = () => {
    seatAtScreen = report.seat;
    draw();
  };
  const ready = button("ready", say("ready"), reveal, { is: { main: true } });
  fill(byId("board"), make("div.curtain", {}, make("h2", {}, say("handOver", report.sides[report.seat].name)), ready));
  fill(byId("prompt")).className = "";
  drawLog([]);
  showCloseUp(null);
  drawCardMenu(picking, actions);
  if (!byId("dialog").open) ready.focus();
}

function draw() {
  const { report, trouble } = table;
  drawNotices(report?.host, trouble);
  if (!report) return;
  const curtained = mustHandOver(report);
  const offer = curtained ? null : report.offer;
  if (offer !== picking.offer) picking = new Picking(offer);
  // A list of moves that is open belongs to the position that has just gone.
  if (report !== drawnReport && byId("dialog").querySelector('[data-key^="any-"]')) byId("dialog").close();
  const justMoved = drawnReport && report.host?.epoch === drawnReport.host?.epoch;
  const sameChair = report.seat === drawnReport?.seat;
  drawnReport = report;
  keepingFocus(() => {
    drawTop(report);
    drawTimeline(report.host);
    if (curtained) return drawCurtain(report);
    drawLog(table.log);
    drawBoard(report, actions.pick);
    drawChoices();
    fitBoard();
    renewCloseUp(cardsIn(report));
    const before = drawnCards;
    drawnCards = survey(report);
    if (sameChair) slide(before, drawnCards);
    else document.querySelector(".near").scrollIntoView({ block: "end" });
  });
  // Not after an undo or a reload, which would at once be undone in turn.
  if (prefers("skipForced") && justMoved && !trouble && picking.moves.length === 1 && picking.decline) {
    change("move", { move: picking.decline.index });
  }
}

byId("board").onclick = (event) => {
  if (!event.target.closest("button")) actions.cancel();
};
addEventListener("resize", () => {
  fitBoard();
  drawCardMenu(picking, actions);
});
listenToKeys(actions.cancel);
connect(draw);
