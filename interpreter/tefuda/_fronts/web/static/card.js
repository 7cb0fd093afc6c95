// Draws a card: small for the table, and in close-up.

import { byId, fill, make } from "./dom.js";
import { say } from "./words.js";

export const placesOf = (card) => card.copies ?? [card.place];

/** Dark ink on a light colour, and light on a dark. */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150 ? "#23201a" : "#ffffff";
}

const paints = (card) => (card.name ? { "--colour": card.colour, "--on-colour": inkOn(card.colour) } : {});
const changed = (stat) => ({ changed: stat.changed, [stat.changed]: stat.changed });
const statsAt = (card, where) => card.stats.filter((stat) => stat.where === where);
const signs = (stats) => stats.map((stat) => make("span", { title: stat.label, is: changed(stat) }, stat.sign));
const standing = (card) => card.standing ?? [];
const granted = (card) => card.changes.map((change) => change.skills).filter(Boolean);
const markText = (stat) => (stat.value === "✓" ? stat.label : `${stat.label} ${stat.value}`);

function keywords(card) {
  return card.keywords.map(({ label, gained, lost }) => make("span.keyword", { is: { gained, lost } }, label));
}

function front(card) {
  const corner = card.corner.length > 0 && make("span.corner", {}, signs(card.corner));
  if (card.centre.length) return [corner, make("span.centre", {}, signs(card.centre))];
  const kind = [...statsAt(card, "line").map((stat) => stat.sign), card.type].filter(Boolean);
  const numbers = statsAt(card, "foot").map((stat) =>
    make("span.stat", { is: changed(stat) }, make("small", {}, stat.label), make("b", {}, stat.sign)),
  );
  return [
    make("span.initial", { "data-letter": [...card.name][0] }),
    make("span.band", {}, make("span.name", {}, card.name), corner),
    make("span.kind", {}, kind.join(" · ")),
    make("span.body", {}, keywords(card), granted(card).map((text) => make("span.text.granted", {}, text)), make("span.text", {}, card.text || card.skills)),
    numbers.length > 0 && make("span.foot", {}, numbers),
  ];
}

function description(card) {
  if (!card.name) return say("hiddenCard");
  const stats = card.stats.filter((stat) => stat.where !== "small_print").map(markText);
  return [card.name, ...stats, ...standing(card).map(({ word }) => word), card.face_down && say("faceDown")].filter(Boolean).join(", ");
}

/** `onPick` gets the card's places. With `asStrip`, only its name shows. */
function cardButton(card, onPick, asStrip = false) {
  const marks = card.name ? statsAt(card, "mark").map(markText) : [];
  if (card.name && card.face_down) marks.push(say("faceDown"));
  marks.push(...standing(card).map(({ word }) => word));
  return make(
    asStrip ? "button.strip" : "button.card",
    {
      type: "button",
      "data-places": placesOf(card).join(" "),
      "data-key": card.place,
      "aria-label": description(card),
      tabindex: !card.name && "-1",
      is: { back: !card.name, plain: card.centre?.length, "face-down": card.face_down, turned: card.turned && !asStrip },
      ...paints(card),
      onclick: () => {
        showCloseUp(card, true);
        onPick(placesOf(card));
      },
      onpointerenter: () => card.name && showCloseUp(card),
      onfocus: () => card.name && showCloseUp(card),
    },
    asStrip ? [card.name ?? "?", standing(card).map(({ word }) => make("small", {}, ` ${word}`))] : card.name && make("span.front", {}, front(card)),
    !asStrip && marks.length > 0 && make("span.marks", {}, marks.map((mark) => make("span", {}, mark))),
    card.copies?.length > 1 && make("span.count", {}, `×${card.copies.length}`),
  );
}

function tucked(card) {
  return [...(card.attached ?? []), ...(card.under ?? [])].flatMap((each) => [each, ...tucked(each)]);
}

/** A card with whatever is attached to it or stacked beneath it. */
export function cardSlot(card, onPick, attributes = {}) {
  const strips = tucked(card).map((each) => cardButton(each, onPick, true));
  return make(
    "div.slot",
    { ...attributes, is: { ...attributes.is, wide: card.turned, stacked: card.under } },
    cardButton(card, onPick),
    strips.length > 0 && make("div.strips", {}, strips),
  );
}

function closeUp(card) {
  const stats = card.stats.filter((stat) => stat.where !== "small_print").map((stat) =>
    make(
      "div",
      { is: changed(stat) },
      make("dt", {}, stat.label),
      make("dd", {}, stat.sign, stat.changed && make("small", {}, say("printed", stat.printed))),
    ),
  );
  const changes = card.changes.map(({ what, by, until, skills }) =>
    make("li", {}, make("b", {}, what), ` — ${by ?? say("hiddenCard")}`, until && ` (${say("until", until)})`, skills && make("pre", {}, skills)),
  );
  changes.unshift(...standing(card).map(({ word, more }) => make("li", {}, make("b", {}, word), more && ` — ${more}`)));
  const others = (key) =>
    card[key] && make("p.related", {}, `${say(key)}: ${card[key].map((each) => each.name ?? "?").join(", ")}`);
  return make(
    "article",
    paints(card),
    make("header", {}, make("h2", {}, card.name), make("span", {}, card.type)),
    make("dl", {}, stats),
    make("p", {}, keywords(card), card.text),
    changes.length > 0 && make("ul.changes", {}, changes),
    others("attached"),
    others("under"),
    card.skills && make("pre", {}, card.skills),
    make("p.aside", {}, statsAt(card, "small_print").map(({ label, value }) => [make("span", {}, make("small", {}, label), value), " "])),
  );
}

/** On a narrow screen the close-up covers part of the table, so it shows only when `pinned` by a tap. */
export function showCloseUp(card, pinned = false) {
  const panel = fill(byId("close-up"), card?.name ? closeUp(card) : make("p.hint", {}, say("hoverHint")));
  if (pinned || !card) panel.classList.toggle("pinned", Boolean(card?.name));
  panel.dataset.place = card?.place ?? "";
  panel.dataset.name = card?.name ?? "";
  panel.onclick = () => panel.classList.remove("pinned");
}

/** After a change, the close-up stays only while that card is still in sight, and shows it as it now is. */
export function renewCloseUp(cards) {
  const { place, name } = byId("close-up").dataset;
  const alike = cards.flatMap((card) => [card, ...tucked(card)]).filter((card) => name && card.name === name);
  showCloseUp(alike.find((card) => card.place === place) ?? alike[0] ?? null);
}
