// Draws the log, with the rule behind each line, and the host's controls for stepping through it.

import { button, byId, fill, make, patch } from "./dom.js";
import { change, look, table } from "./link.js";
import { say } from "./words.js";

let drawn = []; // each line as it was drawn, so that only new ones are added

/** Whether a line comes of a move that someone else has made since this seat's last. */
export const isNews = (line) => line.move > (table.report.last_move ?? -1) + 1;

function drawLine({ text, kind, rule }) {
  const { phases } = table.report;
  const onlyPhase = kind === "phase" && phases.length === 1 && text.toLowerCase() === phases[0].label.toLowerCase();
  if (!rule || kind === "phase") return make("li", { is: { [kind]: true }, hidden: onlyPhase }, text);
  const where = `${rule.label} · ${rule.file.split(/[\\/]/).at(-1)}:${rule.line}`;
  return make(
    "li",
    { is: { [kind]: true } },
    make(
      "details",
      {},
      make("summary", { title: where, tabindex: "-1" }, make("span", {}, text), make("span.rule", {}, rule.label)),
      make("div.source", {}, make("span", { title: rule.file }, where), rule.text && make("code", {}, rule.text)),
    ),
  );
}

export function drawLog(lines) {
  const list = byId("log");
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  let same = 0;
  const alike = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);
  while (same < lines.length && same < drawn.length && alike(lines[same], drawn[same])) same += 1;
  while (list.children.length > same) list.lastChild.remove();
  for (const line of lines.slice(same)) list.append(drawLine(line));
  lines.forEach((line, n) => list.children[n].classList.toggle("news", isNews(line)));
  list.setAttribute("aria-label", say("log"));
  drawn = lines;
  if (atEnd || table.at !== null) list.scrollTop = list.scrollHeight;
}

export function step(by) {
  const { host } = table.report;
  if (!host) return;
  const at = Math.max(0, (table.at ?? host.moves) + by);
  look({ at: at < host.moves ? at : null });
}

// Kept between drawings, so that it can be dragged while the table follows.
const slider = make("input", { type: "range", min: 0, oninput: () => look({ at: Number(slider.value) }) });
const [buttonsBefore, buttonsAfter] = [make("span"), make("span")];

export function drawTimeline(host) {
  const timeline = byId("timeline");
  timeline.hidden = !host;
  if (!host) return;
  if (!slider.isConnected) fill(timeline, buttonsBefore, slider, buttonsAfter);
  const stepper = (key, sign, by) =>
    button(key, sign, () => step(by), {
      "aria-label": say(key),
      title: say(key),
      disabled: host.at === (by < 0 ? 0 : host.moves),
    });
  const undo = () => change("rewind", { to: host.undo });
  patch(buttonsBefore, stepper("first", "«", -Infinity), stepper("back", "‹", -1));
  patch(
    buttonsAfter,
    stepper("forward", "›", 1),
    stepper("last", "»", Infinity),
    button("undo", say("undo"), undo, { disabled: host.undo === null || host.at < host.moves }),
    button("redo", say("redo"), () => change("redo"), { disabled: !host.redo || host.at < host.moves }),
  );
  slider.max = host.moves;
  slider.value = table.at ?? host.moves;
  slider.setAttribute("aria-label", say("moveNumber"));
}
