// The "More" dialog: preferences and keys, and for the host, files and the other tables.

import { button, byId, fill, make, showDialog } from "./dom.js";
import { onSecondPress } from "./hands.js";
import { call, change, reasonFor, table } from "./link.js";
import { occupantName, say } from "./words.js";

const KEYS = [
  ["← ↑ ↓ →", "keyArrows"],
  ["Enter", "keyEnter"],
  ["1–9", "keyDigits"],
  ["E", "keyEnd"],
  ["Esc", "cancel"],
  ["?", "guide"],
  ["[ ]", "keyStep"],
];

export const prefers = (name) => localStorage.getItem(name) === "true";

function preference(name, onChange) {
  const onchange = (event) => {
    localStorage.setItem(name, event.target.checked);
    onChange();
  };
  return make("label.tick", {}, make("input", { type: "checkbox", name, checked: prefers(name), onchange }), say(name));
}

async function download(kind) {
  const { name, text, beside } = await call(kind);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return beside ? say("keepBeside", name, beside) : "";
}

async function upload(input) {
  const text = await input.files[0].text();
  input.value = "";
  location.assign((await call("open", { text })).link);
}

async function listTables(list, attempt) {
  const { tables } = await call("choices");
  const closed = (number) => call("close", { table: number }).then(() => listTables(list, attempt));
  const close = (number) => onSecondPress(say("reallyClose"), attempt(() => closed(number)));
  const rows = tables.map(({ number, link, occupants, turn, over }, n) => {
    const here = number === table.report.host.table;
    return make(
      "li",
      {},
      make(here ? "b" : "a", { href: !here && link }, say("table", number)),
      make("span", {}, [...occupants.map(occupantName), over ? say("over") : turn ? say("turn", turn) : say("setUp")].join(" · ")),
      n > 0 && !here && button(`close-${number}`, say("close"), close(number), { is: { quiet: true } }),
    );
  });
  fill(list, rows);
}

function hostItems(host) {
  const refusal = make("pre.refusal", { role: "alert" });
  const attempt = (action) => () => action().catch((error) => fill(refusal, reasonFor(error)));
  const file = make("input", { type: "file", hidden: true, onchange: attempt(() => upload(file)) });
  const remark = make("p.remark", { role: "status" });
  const save = (kind) => attempt(async () => fill(remark, await download(kind)));
  const act = (name, body) => () => (byId("dialog").close(), change(name, body));
  const aside = host.aside.map(({ line, moves }) =>
    make("li", {}, make("span", {}, say("lineOf", moves)), button(`line-${line}`, say("bringBack"), act("redo", { line }))),
  );
  const tables = make("ul.tables");
  attempt(() => listTables(tables, attempt))();
  return [
    make(
      "div.list",
      {},
      button("download", say("download"), save("save")),
      button("scenario", say("scenario"), save("scenario")),
      button("open", say("open"), () => file.click()),
      host.can_replay && button("replay", say("replay"), act("replay")),
      file,
    ),
    refusal,
    remark,
    make("p.remark", {}, `${say("seed")}: `, make("code", {}, host.seed)),
    aside.length > 0 && [make("h3", {}, say("setAside")), make("ul.tables", {}, aside)],
    make("h3", {}, say("tables")),
    tables,
    make("p.remark", {}, say(host.kept ? "kept" : "notKept")),
  ];
}

export function menuDialog(onChange) {
  const { host } = table.report;
  showDialog(
    say("more"),
    say("close"),
    host && hostItems(host),
    preference("skipForced", onChange),
    host && preference("skipHandOver", onChange),
    make("h3", {}, say("keys")),
    make("dl.keys", {}, KEYS.map(([keys, meaning]) => [make("dt", {}, make("kbd", {}, keys)), make("dd", {}, say(meaning))])),
  );
}
