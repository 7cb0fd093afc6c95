// The "How to play" dialog, and what has happened since this seat last moved.

import { make, showDialog, toast } from "./dom.js";
import { call, reasonFor, table } from "./link.js";
import { isNews } from "./log.js";
import { say } from "./words.js";

export async function guideDialog() {
  let guide;
  try {
    guide = await call("guide");
  } catch (error) {
    return toast(reasonFor(error));
  }
  const entry = ({ name, text, inner }) => [make("dt", { is: { inner } }, name), make("dd", {}, text)];
  showDialog(
    say("guide"),
    say("close"),
    make(
      "div.guide",
      {},
      guide.goal && make("p.goal", {}, guide.goal),
      guide.paragraphs.map((text) => make("p", {}, text)),
      guide.sections.map(({ title, entries, folded }) =>
        make("details", { open: !folded }, make("summary", {}, title), make("dl", {}, entries.map(entry))),
      ),
      make("h3", {}, say("atTheTable")),
      make("p", {}, say("clicking")),
    ),
  );
}

const QUIET = ["round", "turn", "phase", "shuffle"];

/** Always of one height, so that the table above it keeps still. */
export function recap(report) {
  const lines = table.log.slice(-200).filter((line) => !QUIET.includes(line.kind));
  const news = lines.filter(isNews);
  const strip = (title, text, onclick) =>
    make("button.recap", { type: "button", "data-key": "recap", onclick }, make("span", {}, title && make("b", {}, title), text));
  if (report.last_move === null && report.goal && !news.length) return strip(say("goal"), `${report.goal} ${say("readRules")}`, guideDialog);
  const shown = news.length ? news : lines.slice(-2);
  const title = news.length > 0 && say(report.last_move === null ? "soFar" : "sinceYourMove");
  const inFull = () => showDialog(title || say("log"), say("close"), make("ol.happened", {}, shown.map((line) => make("li", {}, line.text))));
  return strip(title, shown.map((line) => line.text).join(" · "), inFull);
}
