// The parts of a card's face that the table and the close-up share.

import { make } from "./dom.js";
import { pictureAddress } from "./link.js";

/** Dark ink on a light colour, and light on a dark. */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150 ? "#23201a" : "#ffffff";
}

export const paints = (card) => (card.name ? { "--colour": card.colour, "--on-colour": inkOn(card.colour) } : {});
export const changed = (stat) => ({ changed: stat.changed, [stat.changed]: stat.changed });
export const statsAt = (card, where) => card.stats.filter((stat) => stat.where === where);
export const standing = (card) => card.standing ?? [];

export function keywords(card) {
  return card.keywords.map(({ label, gained, lost }) => make("span.keyword", { is: { gained, lost } }, label));
}

export function picture(card) {
  return card.picture && make("img.picture", { src: pictureAddress(card.picture), alt: true, draggable: "false" });
}

export function tucked(card) {
  return [...(card.attached ?? []), ...(card.under ?? [])].flatMap((each) => [each, ...tucked(each)]);
}
