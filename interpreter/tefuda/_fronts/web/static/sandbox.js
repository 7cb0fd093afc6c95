// The sandbox: the host puts any card anywhere, moves cards, and sets counters.

import { zonesOf } from "./board.js";
import { cardSlot, placesOf } from "./card.js";
import { closeUp, closeUpPanel } from "./closeup.js";
import { button, byId, fill, labelled, make, select, showDialog, toast } from "./dom.js";
import { call, change, look, reasonFor, table } from "./link.js";
import { say } from "./words.js";

let lastZone = null;
let dragged = null;

async function offered(extra) {
  if (!table.report.host.can_change) return toast(say("cannotChange"));
  return call("sandbox", null, { extra }).catch((error) => toast(reasonFor(error)));
}

/** A zone, and for a pile, which end of it. */
function destination(zones, chosen) {
  const end = select("end", [["top", say("onTop")], ["under", say("atBottom")]], "top", { "aria-label": say("whichEnd") });
  const fit = () => (end.hidden = !zones.find(({ key }) => key === zone.value)?.ordered);
  const zone = select("zone", zones.map(({ key, label }) => [key, label]), chosen, { onchange: fit });
  fit();
  return { controls: [zone, end], read: () => ({ zone: zone.value, under: !end.hidden && end.value === "under" }) };
}

/** One change at a time, in order, since leaving one field for the next sends the first. */
let sending = Promise.resolve();
const send = (body) => (sending = sending.then(() => change("change", body)));

function settingField({ name, label, value, choices }, body) {
  const onchange = ({ target }) => send({ ...body, name, value: target.type === "checkbox" ? target.checked : target.value || null });
  const attributes = { name: `${body.side ?? "card"}.${name}`, onchange };
  if (choices.length) return labelled(label, select(name, choices.map(([each, text]) => [each ?? "", text]), value ?? "", attributes));
  if (typeof value === "boolean") return labelled(label, make("input", { ...attributes, type: "checkbox", checked: value }));
  return labelled(label, make("input", { ...attributes, type: typeof value === "number" ? "number" : "text", value }));
}

export async function addDialog(zoneKey = null, query = "") {
  const choices = await offered();
  if (!choices) return;
  const { sides, seat } = table.report;
  const own = zonesOf(sides[seat]);
  const to = destination(choices.zones, zoneKey ?? lastZone ?? (own.find((zone) => zone.private) ?? own[0])?.key);
  const count = make("input", { type: "number", name: "count", min: 1, max: 100, value: 1, "aria-label": say("copies") });
  const [found, tally] = [make("div.browser"), make("p.remark", { role: "status" })];
  let [chosen, searches] = [null, 0];
  const put = async () => {
    lastZone = to.read().zone;
    if (chosen && (await send({ do: "add", card: chosen.card, count: Number(count.value), ...to.read() }))) byId("dialog").close();
  };
  const putButton = button("put", say("put"), null, { type: "submit", is: { main: true }, disabled: true });
  const choose = (card) => {
    chosen = card;
    putButton.disabled = !card;
    for (const each of found.querySelectorAll(".card")) each.classList.toggle("chosen", each.dataset.key === card?.place);
    if (card) fill(reading, closeUp(card));
  };
  const search = async () => {
    const number = (searches += 1);
    const { cards, total } = await call("cards", null, { extra: { q: words.value } });
    if (number !== searches) return;
    fill(found, cards.map((card) => cardSlot(card, () => choose(card), { ondblclick: put })));
    fill(tally, say(total > cards.length ? "someFound" : "found", total, cards.length));
    choose(words.value.trim() ? cards[0] : null);
  };
  let searching;
  const oninput = () => (searching = search().catch((error) => fill(tally, reasonFor(error))));
  const words = make("input", { type: "search", name: "search", value: query, placeholder: say("searchHint"), autocomplete: "off", oninput });
  const reading = closeUpPanel();
  const form = make(
    "form",
    { onsubmit: (event) => (event.preventDefault(), searching.then(put)) },
    make("div.field", {}, words, tally),
    make("div.browsing", {}, found, reading),
    make("div.field.putting", {}, count, to.controls, putButton),
  );
  showDialog(say("addCard"), say("close"), form);
  words.focus();
  oninput();
}

async function cardDialog(place, card) {
  const choices = await offered({ place });
  if (!choices) return;
  const to = destination(choices.zones, lastZone ?? place.replace(/\.\d+$/, ""));
  const leave = async (body) => (await send({ place, ...body })) && byId("dialog").close();
  const move = () => ((lastZone = to.read().zone), leave({ do: "move", ...to.read() }));
  showDialog(
    card?.name ?? say("hiddenCard"),
    say("close"),
    card?.name && make("div.reading", {}, closeUp(card)),
    card?.name && choices.state.map((setting) => settingField(setting, { do: "state", place })),
    labelled(say("moveTo"), to.controls),
    make("footer", {}, button("remove", say("remove"), () => leave({ do: "remove" })), button("move", say("move"), move, { is: { main: true } })),
  );
}

async function countersDialog() {
  const choices = await offered();
  if (!choices) return;
  const clock = choices.clock.map((setting) => ({ ...setting, label: say(`clock_${setting.name}`) }));
  const groups = Object.entries(choices.counters).map(([side, settings]) => {
    const all = side === "shared" ? [...settings, ...clock] : settings;
    const fields = all.map((setting) => settingField(setting, { do: "counter", side }));
    return all.length > 0 && make("div", {}, make("h3", {}, side === "shared" ? say("wholeGame") : side), fields);
  });
  showDialog(say("counters"), say("close"), make("div.groups", {}, groups));
}

/** What a hand does on the board while the sandbox is open. `cards` are those that it shows. */
export function sandboxHands(cards) {
  return {
    pick: ([place]) => cardDialog(place, cards.find((card) => placesOf(card).includes(place))),
    sandbox: {
      add: addDialog,
      counters: countersDialog,
      dragging: (card) => ({
        draggable: "true",
        ondragstart: ({ dataTransfer }) => dataTransfer.setData("text/plain", (dragged = card.place)),
        ondragend: () => (dragged = null),
      }),
      dropping: (zone) => ({
        ondragover: (event) => {
          if (dragged && !dragged.startsWith(`${zone.key}.`)) event.preventDefault();
        },
        ondrop: (event) => (event.preventDefault(), send({ do: "move", place: dragged, zone: zone.key })),
      }),
    },
  };
}

export function sandboxPrompt({ can_change }) {
  return [
    make("p.status", {}, make("strong", {}, say("sandbox")), make("span", {}, say(can_change ? "sandboxHint" : "cannotChange"))),
    button("add-card", say("addCard"), () => addDialog(), { disabled: !can_change }),
    button("counters", say("counters"), countersDialog, { disabled: !can_change }),
    button("play-on", say("playOn"), () => look({ sandbox: false }), { is: { main: true } }),
  ];
}
