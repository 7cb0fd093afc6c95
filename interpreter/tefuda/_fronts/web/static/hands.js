// Knows what the player last used, and keeps a double click or a slip from doing harm.

const DOUBLE_TAP = { ms: 350, pixels: 24 };

let input = null; // "keys", "mouse", "touch" or "pen"
let latest = null; // click
let spent = null; // the click that last changed the table

export const lastInput = () => input;

/** The click under way has changed the table, so the rest of a double click is not meant for what comes next. */
export function spendClick() {
  if (latest?.eventPhase) spent = latest;
}

function repeats(event) {
  if (!spent || !event.detail) return false;
  const near = Math.hypot(event.clientX - spent.clientX, event.clientY - spent.clientY) < DOUBLE_TAP.pixels;
  // Not every browser counts taps.
  return near && (event.detail > 1 || (input === "touch" && event.timeStamp - spent.timeStamp < DOUBLE_TAP.ms));
}

/** A handler for what cannot be undone. The first press only turns the button into a question. */
export function onSecondPress(question, action) {
  return ({ currentTarget, detail }) => {
    if (currentTarget.textContent !== question) currentTarget.textContent = question;
    else if (detail < 2) action();
  };
}

addEventListener("keydown", () => (input = "keys"), true);
addEventListener("pointerdown", (event) => (input = event.pointerType), true);
addEventListener(
  "click",
  (event) => {
    if (repeats(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else [latest, spent] = [event, null];
  },
  true,
);
