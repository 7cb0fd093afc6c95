// Talks to the server: keeps the newest report of the table, and sends what the player does.

import { toast } from "./dom.js";
import { spendClick } from "./hands.js";
import { currentLanguage, say } from "./words.js";

const BASE = location.pathname.replace(/\/$/, "");
const RETRY_MS = 1000;

/** `at` is the move being looked back at, and `trouble` is "offline", "unseated" or "gone". */
export const table = { report: null, log: [], logKey: "", seeAll: false, sandbox: false, at: null, trouble: null, busy: false };

let onChange = () => {};
let waiting = null;

function query(extra = {}) {
  const values = { language: currentLanguage(), log: table.logKey, lines: table.log.length, ...extra };
  if (table.seeAll) values.all = 1;
  if (table.sandbox) values.sandbox = 1;
  if (table.at !== null) values.at = table.at;
  return new URLSearchParams(values);
}

/** Throws an Error with the server's reason, and its `status`. */
export async function call(name, body, { signal, extra } = {}) {
  const posting = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${BASE}/${name}?${query(extra)}`, { signal, ...posting });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

export const pictureAddress = (card) => `${BASE}/picture?${new URLSearchParams({ card })}`;

export const reasonFor = (error) => (error.status ? error.message : say("offline"));

function accept(report) {
  const { key, start, lines } = report.log;
  table.log = [...table.log.slice(0, start), ...lines];
  Object.assign(table, { report, logKey: key, trouble: null });
  if (report.host && report.host.at === report.host.moves) table.at = null;
  onChange();
}

/** One request is open at a time, so reports cannot arrive out of order. */
async function follow(atOnce) {
  waiting?.abort();
  const { signal } = (waiting = new AbortController());
  // A browser allows few connections to one server, so a tab in the background lets go of its own.
  while (!signal.aborted && (atOnce || !document.hidden)) {
    let report;
    try {
      report = await call("state", null, { signal, extra: atOnce ? {} : { after: table.report.version } });
    } catch (error) {
      if (signal.aborted) return;
      table.trouble = { 404: "gone", 423: "unseated" }[error.status] ?? "offline";
      onChange();
      if (table.trouble === "gone") return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      atOnce = true;
      continue;
    }
    if (!signal.aborted && (atOnce || report.version !== table.report.version)) accept(report);
    atOnce = false;
  }
}

export function connect(listener) {
  onChange = listener;
  document.addEventListener("visibilitychange", () => look());
  look();
}

/** Asks for the table afresh, perhaps seen in another way. */
export function look(changes = {}) {
  Object.assign(table, changes);
  if (!table.busy) follow(true);
}

/** Sends a change, and says whether it was made. Another while the first is on its way does nothing. */
export async function change(name, body) {
  if (table.busy) return false;
  table.busy = true;
  spendClick();
  waiting?.abort();
  const asked = String(query());
  let report = null;
  try {
    report = await call(name, { version: table.report.version, ...body });
  } catch (error) {
    toast(error.status === 409 ? say("stale") : reasonFor(error));
  }
  table.busy = false;
  const outdated = !report || asked !== String(query());
  if (report) accept(report);
  if (!table.busy) follow(outdated);
  return report !== null;
}
