// Draws a card as it lies on the table.

import { showCloseUp } from "./closeup.js";
import { make } from "./dom.js";
import { changed, keywords, paints, picture, standing, statsAt, tucked } from "./face.js";
import { say } from "./words.js";

export const placesOf = (card) => card.copies ?? [card.place];

const signs = (stats) => stats.map((stat) => make("span", { title: stat.label, is: changed(stat) }, stat.sign));
const granted = (card) => card.changes.map((change) => change.text).filter(Boolean);
const markText = (stat) => (stat.value === "✓" ? stat.label : `${stat.label} ${stat.value}`);

export const factText = (fact) => (fact.not ? say("not", fact.signs) : fact.signs);

/** What a seat has been told of a card that it cannot see. */
function clues({ known }) {
  const clue = (fact) => make("span", { title: fact.label, is: { not: fact.not, tinted: fact.colour }, ...paints({ name: fact.colour, colour: fact.colour }) }, factText(fact));
  return known?.length > 0 && make("span.clues", {}, known.map(clue));
}

function front(card) {
  const corner = card.corner.length > 0 && make("span.corner", {}, signs(card.corner));
  if (card.centre.length) return [corner, make("span.centre", {}, signs(card.centre))];
  const kind = [...statsAt(card, "line").map((stat) => (stat.value === "✓" ? stat.label : stat.sign)), card.type].filter(Boolean);
  const numbers = statsAt(card, "foot").map((stat) =>
    make("span.stat", { title: stat.label, is: changed(stat) }, make("small", {}, stat.label), make("b", {}, stat.sign)),
  );
  return [
    !card.picture && make("span.initial", { "data-letter": [...card.name][0] }),
    make("span.band", {}, make("span.name", {}, card.name), corner),
    make("span.kind", {}, kind.join(" · ")),
    make("span.body", { is: { pictured: card.picture } }, picture(card), keywords(card), granted(card).map((text) => make("span.text.granted", {}, text)), make("span.text", {}, card.text)),
    numbers.length > 0 && make("span.foot", { is: { many: numbers.length > 3 } }, numbers),
  ];
}

function description(card) {
  if (!card.name) return [say("hiddenCard"), ...(card.known ?? []).map((fact) => `${fact.label}: ${factText(fact)}`)].join(", ");
  const stats = card.stats.filter((stat) => stat.where !== "small_print").map(markText);
  return [card.name, ...stats, ...standing(card).map(({ word }) => word), card.face_down && say("faceDown")].filter(Boolean).join(", ");
}

/** `onPick` gets the card's places and its element. With `asStrip`, only its name shows. */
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
      tabindex: !card.name && !card.known?.length && "-1",
      title: card.remembered && say("remembered"),
      is: { back: !card.name, plain: card.centre?.length, "face-down": card.face_down, remembered: card.remembered, turned: card.turned && !asStrip },
      ...paints(card),
      onclick: ({ currentTarget }) => {
        showCloseUp(card, currentTarget);
        onPick(placesOf(card), currentTarget);
      },
      onpointerenter: () => card.name && showCloseUp(card),
      onfocus: () => card.name && showCloseUp(card),
    },
    asStrip ? [card.name ?? "?", standing(card).map(({ word }) => make("small", {}, ` ${word}`))] : card.name ? make("span.front", {}, front(card)) : clues(card),
    !asStrip && marks.length > 0 && make("span.marks", {}, marks.map((mark) => make("span", {}, mark))),
    !asStrip && card.by && make("span.by", {}, card.by),
    card.copies?.length > 1 && make("span.count", {}, `×${card.copies.length}`),
  );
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
