// Slides cards from where they were. A page may not know which card is which, so it guesses by name.

import { zonesIn } from "./board.js";

const SLIDE = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

/** Each card of each zone with where it is drawn; the cards of a pile are all at its top. */
export function survey(report) {
  const zones = zonesIn(report);
  return zones.flatMap((zone) => {
    const slots = document.querySelectorAll(`[data-zone="${CSS.escape(zone.key)}"] .slot`);
    for (const slot of slots) for (const motion of slot.getAnimations()) motion.finish();
    const boxes = [...slots].map((slot) => slot.getBoundingClientRect());
    return zone.cards.map((card, n) => {
      const { left, top } = boxes[n] ?? boxes[0];
      return { zone: zone.key, side: zone.key.split(".")[0], name: card.name, slot: slots[n], left, top: top + scrollY };
    });
  });
}

const LIKELIEST_FIRST = [
  (old, now) => old.zone === now.zone && old.name === now.name,
  (old, now) => old.name && old.name === now.name,
  (old, now) => old.side === now.side && !(old.name && now.name),
  (old, now) => !(old.name && now.name),
];

export function slide(before, after) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const unclaimed = new Set(before);
  let waiting = after;
  for (const fits of LIKELIEST_FIRST) {
    waiting = waiting.filter((now) => {
      const old = [...unclaimed].find((each) => fits(each, now));
      if (!old) return true;
      unclaimed.delete(old);
      const [x, y] = [old.left - now.left, old.top - now.top];
      const zIndex = old.zone === now.zone ? "auto" : 10;
      if (x || y) now.slot?.animate({ translate: [`${x}px ${y}px`, "0 0"], zIndex: [zIndex, zIndex] }, SLIDE);
      return false;
    });
  }
}
