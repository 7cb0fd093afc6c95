// Says, beside a card, why it cannot be played or what a move would do.

import { byId, fill, make } from "./dom.js";
import { call, table } from "./link.js";
import { say } from "./words.js";

let asked = 0; // only the answer to the newest question is shown

/** Puts a floating element above another, or below it where there is no room or `under` is set. Says if it is below. */
export function placeBy(element, anchor, under = false) {
  const box = anchor.getBoundingClientRect();
  element.style.left = "0";
  const left = box.left + (box.width - element.offsetWidth) / 2;
  const above = box.top - element.offsetHeight - 12;
  const below = under || above < 50;
  element.style.left = `${Math.max(6, Math.min(left, innerWidth - element.offsetWidth - 6))}px`;
  element.style.top = `${scrollY + (below ? box.bottom + 6 : above)}px`;
  return below;
}

export function hideBubble() {
  asked += 1;
  byId("bubble").hidden = true;
}

async function bubble(name, extra, anchor, content, under) {
  hideBubble();
  const number = asked;
  const answer = await call(name, null, { extra: { ...extra, version: table.report.version } }).catch(() => null);
  const shown = answer && number === asked && anchor.isConnected && content(answer);
  if (!shown) return;
  fill(byId("bubble"), shown).hidden = false;
  placeBy(byId("bubble"), anchor, under);
}

export function outcomeText({ lines, whole, if_all_pass }) {
  return lines.length > 0 && (if_all_pass ? say("ifAllPass") : "") + [...lines, ...(whole ? [] : ["…"])].join(" · ");
}

export function showOutcome(move, anchor, under = false) {
  const content = (outcome) => {
    const text = outcomeText(outcome);
    return (text || move.reminder) && [move.reminder && make("p.remark", {}, move.reminder), text && make("p", {}, text)];
  };
  bubble("outcome", { move: move.index }, anchor, content, under);
}

export function showWhyNot(places, anchor) {
  const reason = ({ action, text, now }) => make("li", {}, action && make("b", {}, action), text, now && make("small", {}, now));
  bubble("why", { places: places.join(" ") }, anchor, ({ reasons }) => reasons.length > 0 && make("ul.reasons", {}, reasons.map(reason)));
}
