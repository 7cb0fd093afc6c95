// Says who has won, and why.

import { button, make } from "./dom.js";
import { say } from "./words.js";

export function outcome(report, actions) {
  const { title, why, scores, scoring, winners } = report.result;
  const score = (points, seat) =>
    make("li", { is: { won: winners.includes(seat) } }, seat === report.you ? say("you") : report.sides[seat].name, make("b", {}, points));
  return [
    make("p.status", {}, make("strong", {}, title), make("span", {}, [why, scoring].filter(Boolean).join(" "))),
    scores && (report.teams.length > 1 || winners.length > 0) && make("ol.scores", {}, scores.map(score)),
    report.host && button("again", say("newMatch"), actions.newMatch, { is: { main: true } }),
  ];
}
