// Starts the page, and redraws it whenever the table or the player's picks change.

import { cardsIn, drawBoard, fitBoard } from "./board.js";
import { renewCloseUp, showCloseUp } from "./closeup.js";
import { button, byId, fill, make, patch } from "./dom.js";
import { hideBubble, showOutcome, showWhyNot } from "./explain.js";
import { tucked } from "./face.js";
import { guideDialog } from "./guide.js";
import { lastInput } from "./hands.js";
import { keepingFocus, listenToKeys } from "./keys.js";
import { change, connect, look, table } from "./link.js";
import { drawLog, drawTimeline } from "./log.js";
import { menuDialog, prefers } from "./menu.js";
import { slide, survey } from "./motion.js";
import { drawNotices } from "./notices.js";
import { Picking } from "./picking.js";
import { drawCardMenu, drawPrompt } from "./prompt.js";
import { sandboxHands } from "./sandbox.js";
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
    hideBubble();
    change("move", { move: move.index });
  },
  /** Says whether the card has anything to do with a move. */
  pick(places, element) {
    if (table.busy) return false;
    const [before, several] = [[...picking.picked], picking.gathering];
    // A finger cannot point at a target to read it, so a tap only picks it.
    const move = picking.pick(places, lastInput() === "touch");
    if (move) actions.play(move);
    else {
      keepingFocus(drawChoices);
      if (!picking.complete.length) document.querySelector(".target")?.scrollIntoView({ block: "nearest" });
      const idle = picking.offer && !picking.picked.length && !before.some((place) => places.includes(place));
      if (idle && !element.closest("dialog")) showWhyNot([...(several ? [] : before), places[0]], element);
    }
    return picking.picked.length > 0;
  },
  cancel() {
    picking.picked = [];
    hideBubble();
    byId("close-up").classList.remove("pinned");
    if (picking.offer) keepingFocus(drawChoices);
  },
};

function drawChoices() {
  hideBubble();
  drawPrompt(table.report, picking, actions);
  drawCardMenu(picking, actions);
}

function drawTop({ title, round, turn, phases, host }) {
  const otherLanguage = () => {
    switchLanguage();
    look();
  };
  document.title = `${picking.offer ? "● " : ""}${title}`;
  document.documentElement.lang = currentLanguage();
  patch(
    byId("top"),
    make("h1", {}, title),
    make(
      "ol.phases",
      {},
      round && make("li.turn", {}, say("round", round)),
      make("li.turn", {}, turn ? say("turn", turn) : say("setUp")),
      phases.length > 1 && phases.map(({ label, now }) => make("li", { "aria-current": now && "step" }, label)),
    ),
    make(
      "nav",
      {},
      button("guide", say("guide"), guideDialog),
      host && [
        button("sandbox", say("sandbox"), () => look({ sandbox: !table.sandbox, at: null }), { "aria-pressed": String(table.sandbox) }),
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
  // Any other seat of a match that has been opened may have been somebody else's.
  const justOpened = ["opened", "carried"].includes(host?.notice?.kind) && seat === 0;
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

/** On a narrow screen the prompt lies over the foot of the table. */
function showOwnSide() {
  const near = document.querySelector(".near");
  near.style.scrollMarginBottom = `${byId("prompt").offsetHeight + 8}px`;
  near.scrollIntoView({ block: "end" });
}

function draw() {
  const { report, trouble } = table;
  drawNotices(report, trouble);
  if (!report) return;
  const curtained = mustHandOver(report);
  const offer = curtained || table.sandbox ? null : report.offer;
  // Others' sealed choices, or another way of looking, leave this seat's decision as it was.
  const sameDecision = offer && picking.offer && report.asked_since === drawnReport.asked_since && report.seat === drawnReport.seat;
  if (offer !== picking.offer) picking = new Picking(offer, sameDecision ? picking.picked : []);
  // A list of moves that is open belongs to the position that has just gone.
  if (!sameDecision && byId("dialog").querySelector('[data-key^="any-"]')) byId("dialog").close();
  const justMoved = drawnReport && report.host?.epoch === drawnReport.host?.epoch;
  const sameChair = report.seat === drawnReport?.seat;
  drawnReport = report;
  keepingFocus(() => {
    drawTop(report);
    drawTimeline(report.host);
    if (curtained) return drawCurtain(report);
    drawLog(table.log);
    drawBoard(report, table.sandbox ? sandboxHands(cardsIn(report).flatMap((card) => [card, ...tucked(card)])) : actions);
    drawChoices();
    fitBoard();
    renewCloseUp(cardsIn(report));
    const before = drawnCards;
    drawnCards = survey(report);
    if (sameChair) slide(before, drawnCards);
    else showOwnSide();
  });
  // Not after an undo or a reload, which would at once be undone in turn.
  if (prefers("skipForced") && justMoved && !trouble && picking.moves.length === 1 && picking.decline) {
    change("move", { move: picking.decline.index });
  }
}

byId("board").onclick = (event) => {
  if (!event.target.closest("button, .playable, .target, .picked, .rival") && !table.busy) actions.cancel();
};
byId("board").onpointerover = ({ target, relatedTarget, pointerType }) => {
  const [card, left] = [target.closest(".target"), relatedTarget?.closest(".target")];
  const move = card && card !== left && pointerType !== "touch" && picking.moveOnto(card.dataset.places.split(" "));
  if (move) showOutcome(move, card);
  else if (left && card !== left) hideBubble();
};
byId("dialog").onclose = () => keepingFocus(() => {});
addEventListener("resize", () => {
  hideBubble();
  fitBoard();
  drawCardMenu(picking, actions);
});
listenToKeys(actions.cancel);
connect(draw);
