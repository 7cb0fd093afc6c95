// Keyboard play.

import { byId } from "./dom.js";
import { guideDialog } from "./guide.js";
import { lastInput } from "./hands.js";
import { step } from "./log.js";

const STOPS = ".playable, .target, .picked, #card-menu button, #prompt .button, .curtain button";
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveFocus(by) {
  const stops = [...document.querySelectorAll(STOPS)];
  const at = stops.indexOf(document.activeElement);
  stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length)?.focus();
}

export function listenToKeys(cancel) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (byId("dialog").open || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key held down must not play move after move.
    if (event.repeat && /^(Enter| |[1-9eE])$/.test(key)) return event.preventDefault();
    if (target.matches("input:not([type=range]), select")) return;
    if (key in ARROWS && !target.matches("input, #log")) moveFocus(ARROWS[key]);
    else if (/^[1-9]$/.test(key)) document.querySelector(`[data-digit="${key}"]`)?.click();
    else if (key === "e" || key === "E") document.querySelector('[data-key="decline"]')?.click();
    else if (key === "?") guideDialog();
    else if (key === "Escape") cancel();
    else if (key === "[" || key === "]") step(key === "[" ? -1 : 1);
    else return;
    event.preventDefault();
  });
}

/** Redraws. Focus that has lost its element rests on the prompt, and for keys goes on to the first thing to use. */
export function keepingFocus(redraw) {
  redraw();
  const focused = document.activeElement;
  const adrift = focused === document.body || focused === byId("prompt") || focused.disabled || focused.closest("[hidden]");
  if (!adrift || !lastInput() || byId("dialog").open) return;
  const usable = lastInput() === "keys" && [".picked", ".playable", "#prompt [data-move]", "#prompt .main"].map((each) => document.querySelector(each)).find(Boolean);
  (usable || byId("prompt")).focus({ preventScroll: true });
}
