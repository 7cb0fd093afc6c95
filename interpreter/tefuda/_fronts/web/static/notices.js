// Tells the host of errors in the files, holes in the rules, and how a reload went.

import { byId, fill, make } from "./dom.js";
import { say } from "./words.js";

const listing = (problems) => problems.map(({ text }) => make("pre", {}, text));
let drawn = "";

function hostNotices({ problems, fault, notice }) {
  const broken = problems.some((problem) => problem.severity === "error");
  const calm = ["reloaded", "opened", "carried"].includes(notice?.kind);
  return [
    broken && make("div.notice.error", {}, make("strong", {}, say("errors")), listing(problems)),
    fault.length > 0 && make("div.notice.error", {}, make("strong", {}, say("fault")), listing(fault)),
    notice &&
      !(broken && calm) &&
      make(
        "div.notice",
        { is: { calm }, "data-kind": notice.kind },
        make("strong", {}, say(notice.kind, notice.kept, notice.total)),
        notice.detail && make("pre", {}, notice.detail),
      ),
    !broken &&
      problems.length > 0 &&
      make("details.notice", {}, make("summary", {}, say("warnings", problems.length)), listing(problems)),
  ];
}

export function drawNotices(host, trouble) {
  const now = JSON.stringify([host?.problems, host?.fault, host?.notice, trouble, say("errors")]);
  if (now === drawn) return;
  drawn = now;
  fill(byId("notices"), trouble && make("div.notice.error", {}, say(trouble)), host && hostNotices(host));
}
