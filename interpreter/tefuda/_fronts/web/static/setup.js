// The host's dialogs for starting a match and for choosing who sits where.

import { button, byId, fill, labelled, make, select, showDialog, toast } from "./dom.js";
import { onSecondPress } from "./hands.js";
import { call, change, look, reasonFor, table } from "./link.js";
import { occupantName, say } from "./words.js";

const OCCUPANTS = ["human", "friend", "random", "greedy", "mcts:200", "mcts:2000"];
const PACES = ["slow", "normal", "instant"];

const paceSelect = (attributes) => select("pace", PACES.map((pace) => [pace, say(pace)]), table.report.host.pace, attributes);

function occupantSelect(chosen, attributes) {
  const choices = [...new Set([...OCCUPANTS, chosen])];
  return select("seat", choices.map((who) => [who, who === "friend" ? say("byLink") : occupantName(who)]), chosen, attributes);
}

function optionField({ name, label, value, choices }) {
  const key = `option:${name}`;
  if (typeof value === "boolean") return labelled(label, make("input", { type: "checkbox", name: key, checked: value }));
  if (choices.length) return labelled(label, select(key, choices, value));
  return labelled(label, make("input", { type: typeof value === "number" ? "number" : "text", name: key, value }));
}

function seatFields(count, { decks, deck_labels, default_decks, chosen_decks }) {
  const usual = default_decks.length > 0 ? default_decks : decks;
  return Array.from({ length: count }, (_, seat) =>
    labelled(
      `p${seat + 1}`,
      occupantSelect(table.report.occupants[seat] ?? "greedy"),
      decks.length > 0 &&
        select("deck", decks.map((deck) => [deck, deck_labels[deck] ?? deck]), chosen_decks[seat] ?? usual[seat % usual.length], {
          "aria-label": say("deck"),
        }),
    ),
  );
}

async function start(form, choices, replace) {
  const data = new FormData(form);
  const optionValue = ({ name, value }) => {
    const control = form.elements[`option:${name}`];
    return [name, typeof value === "boolean" ? control.checked : control.value];
  };
  const { link } = await call("new", {
    seats: data.getAll("seat"),
    decks: data.getAll("deck"),
    options: Object.fromEntries(choices.options.map(optionValue)),
    seed: data.get("seed"),
    pace: data.get("pace"),
    replace,
    keep_links: true,
    epoch: table.report.host.epoch,
  });
  if (!replace) return location.assign(link);
  byId("dialog").close();
  look({ at: null });
}

export async function newMatchDialog() {
  let choices;
  try {
    choices = await call("choices");
  } catch (error) {
    return toast(reasonFor(error));
  }
  const count = table.report.sides.length;
  const seats = make("div", {}, seatFields(count, choices));
  const refusal = make("pre.refusal", { role: "alert" });
  const onchange = (event) => fill(seats, seatFields(Number(event.target.value), choices));
  let starting = false;
  const submit = async (replace) => {
    if (starting) return;
    starting = true;
    await start(form, choices, replace).catch((error) => fill(refusal, reasonFor(error)));
    starting = false;
  };
  const form = make(
    "form",
    { onsubmit: (event) => (event.preventDefault(), submit(true)) },
    choices.players.length > 1 &&
      labelled(say("players"), select("players", choices.players.map((n) => [n, n]), count, { onchange })),
    seats,
    choices.options.map(optionField),
    labelled(say("seed"), make("input", { name: "seed", inputmode: "numeric", placeholder: say("anySeed") })),
    labelled(say("pace"), paceSelect()),
    refusal,
    make(
      "footer",
      {},
      button("elsewhere", say("startElsewhere"), () => submit(false)),
      button("start", say("startHere"), null, { type: "submit", is: { main: true } }),
    ),
  );
  showDialog(say("newMatch"), say("close"), form);
}

function invitation(path, origin, renew) {
  const onLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const input = make("input", { readonly: true, value: ((onLoopback && origin) || location.origin) + path });
  const copy = (event) => {
    input.select();
    // The clipboard API is missing on a page that is neither local nor encrypted.
    if (navigator.clipboard) navigator.clipboard.writeText(input.value);
    else document.execCommand("copy");
    event.target.textContent = say("copied");
  };
  return [
    make("div.field.invitation", {}, input, button("copy", say("copy"), copy), button("renew", say("newLink"), onSecondPress(say("reallyRenew"), renew), { is: { quiet: true } })),
    onLoopback && !origin && make("p.remark", {}, say("thisMachineOnly")),
  ];
}

export function seatsDialog() {
  const { occupants, host } = table.report;
  const reseat = (seat) => async (event) => {
    await change("settings", { seats: occupants.with(seat, event.target.value), keep_links: true });
    seatsDialog();
    document.getElementsByName("seat")[seat].focus();
  };
  const renew = (seat) => () => change("settings", { new_link: seat, keep_links: true }).then(seatsDialog);
  const seats = occupants.map((who, seat) => [
    labelled(`p${seat + 1}`, occupantSelect(who, { onchange: reseat(seat) })),
    host.links[seat] && invitation(host.links[seat], host.origin, renew(seat)),
  ]);
  const pace = paceSelect({ onchange: (event) => change("settings", { pace: event.target.value }) });
  showDialog(say("seats"), say("close"), seats, labelled(say("pace"), pace));
}
