// Tells the host of errors in the files, holes in the rules and how an edit went, and a friend of what the host has done.

import { button, byId, fill, make } from "./dom.js";
import { change } from "./link.js";
import { addDialog } from "./sandbox.js";
import { say } from "./words.js";

const CALM = ["reloaded", "replayed", "opened", "carried"];
const KEYS = { waiting: "waiting_effect", over: "ended" }; // where the page has another use for the word
const MOST_NEW_CARDS = 5;
const listing = (problems) => problems.map(({ text }) => make("pre", {}, text));
let drawn = "";

function editNotice(notice, { can_replay, redo }) {
  const text = notice.went_on ? say(`${notice.kind === "reloaded" ? "reloaded" : "edited"}_went_on`) : say(KEYS[notice.kind] ?? notice.kind, notice.kept, notice.total);
  const newCards = (notice.new_cards ?? []).slice(0, MOST_NEW_CARDS);
  return make(
    "div.notice",
    { is: { calm: CALM.includes(notice.kind) }, "data-kind": notice.kind },
    make("strong", {}, text),
    can_replay && button("replay", say("replay"), () => change("replay")),
    notice.kind === "cut" && redo && button("bring-back", say("bringBack"), () => change("redo")),
    newCards.map((name) => button("try", say("tryCard", name), () => addDialog(null, name))),
    notice.detail && make("pre", {}, notice.detail),
  );
}

function hostNotices({ host, halted }) {
  const { problems, fault, notice, not_kept } = host;
  const broken = problems.some((problem) => problem.severity === "error");
  return [
    not_kept && make("div.notice.error", {}, make("strong", {}, say("couldNotKeep")), make("pre", {}, not_kept)),
    broken && make("div.notice.error", {}, make("strong", {}, say("errors")), listing(problems)),
    fault.length > 0 && make("div.notice.error", {}, make("strong", {}, say(halted ? "fault" : "invariant")), listing(fault)),
    notice && !(broken && CALM.includes(notice.kind)) && editNotice(notice, host),
    !broken &&
      problems.length > 0 &&
      make("details.notice", {}, make("summary", {}, say("warnings", problems.length)), listing(problems)),
  ];
}

export function drawNotices(report, trouble) {
  const { host, news } = report ?? {};
  const shown = [host?.problems, host?.fault, host?.notice, host?.not_kept, host?.can_replay, host?.redo, news, trouble];
  const now = JSON.stringify([shown, say("errors")]);
  if (now === drawn) return;
  drawn = now;
  fill(
    byId("notices"),
    trouble && make("div.notice.error", {}, say(trouble)),
    news && make("div.notice", { "data-kind": news.kind }, make("strong", {}, say(`news_${news.kind}`, news.count))),
    host && hostNotices(report),
  );
}
