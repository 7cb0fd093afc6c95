// Shows one card in full: beside the table, or inside a dialog that is open.

import { byId, fill, make } from "./dom.js";
import { changed, keywords, paints, picture, standing, statsAt, tucked } from "./face.js";
import { table } from "./link.js";
import { currentLanguage, say } from "./words.js";

function reminders(card) {
  const explained = [...card.keywords.filter(({ lost }) => !lost), ...card.stats].filter(({ reminder }) => reminder);
  return explained.length > 0 && make("ul.reminders", {}, explained.map(({ label, reminder }) => make("li", {}, make("b", {}, label), " ", reminder)));
}

export function closeUp(card) {
  const stats = card.stats.filter((stat) => stat.where !== "small_print").map((stat) =>
    make(
      "div",
      { is: changed(stat) },
      make("dt", {}, stat.label),
      make("dd", {}, stat.sign, stat.changed && make("small", {}, say("printed", stat.printed))),
    ),
  );
  const changes = card.changes.map(({ what, by, until, text }) =>
    make("li", {}, make("b", {}, what), ` — ${by ?? say("hiddenCard")}`, until && ` (${say("until", until)})`, text && make("p", {}, text)),
  );
  changes.unshift(...standing(card).map(({ word, more }) => make("li", {}, make("b", {}, word), more && ` — ${more}`)));
  const others = (key) =>
    card[key] && make("p.related", {}, `${say(key)}: ${card[key].map((each) => each.name ?? "?").join(", ")}`);
  // The code is English, and is for the designer.
  const code = table.report.host && currentLanguage() === "en" && card.skills;
  return make(
    "article.close-up",
    paints(card),
    make("header", {}, make("h2", {}, card.name), make("span", {}, card.type)),
    picture(card),
    make("dl", {}, stats),
    make("p", {}, keywords(card), card.text),
    changes.length > 0 && make("ul.changes", {}, changes),
    others("attached"),
    others("under"),
    reminders(card),
    code && make("pre", {}, code),
    make("p.aside", {}, statsAt(card, "small_print").map(({ label, value }) => [make("span", {}, make("small", {}, label), value), " "])),
  );
}

const hint = () => make("p.hint", {}, say("hoverHint"));

/** For a dialog of cards, which would cover the usual one. */
export const closeUpPanel = () => make("div.reading", {}, hint());

/** On a narrow screen it covers part of the table, so it shows only for an element that was `tapped`, and away from that. */
export function showCloseUp(card, tapped = null) {
  const content = card?.name ? closeUp(card) : hint();
  const inDialog = card && document.querySelector("dialog[open] .reading");
  if (inDialog) return void fill(inDialog, content);
  const panel = fill(byId("close-up"), content);
  if (tapped || !card) panel.classList.toggle("pinned", Boolean(card?.name) && !table.sandbox && !tapped?.closest(".pile, dialog"));
  if (tapped) panel.classList.toggle("low", tapped.getBoundingClientRect().top < innerHeight * 0.4);
  panel.dataset.place = card?.place ?? "";
  panel.dataset.name = card?.name ?? "";
  panel.onclick = () => panel.classList.remove("pinned");
}

/** After a change, the close-up stays only while that card is still in sight, and shows it as it now is. */
export function renewCloseUp(cards) {
  if (byId("dialog").open && byId("dialog").querySelector(".reading")) return;
  const { place, name } = byId("close-up").dataset;
  const alike = cards.flatMap((card) => [card, ...tucked(card)]).filter((card) => name && card.name === name);
  showCloseUp(alike.find((card) => card.place === place) ?? alike[0] ?? null);
}
