// The buttons for moves. Many moves that differ only in their last word share a row, or a slider.

import { button, capital, make, select } from "./dom.js";
import { outcomeText } from "./explain.js";
import { isDecline } from "./picking.js";
import { say } from "./words.js";

const MOST_APART = 4;
const MOST_IN_A_ROW = 16;

export const verbOf = (move) => (isDecline(move) && /^(end|pass|終了)$/i.test(move.label) ? say(move.verb) : capital(move.label));
export const inFull = (move) => `${verbOf(move)} ${move.args.join(" → ")}`.trim();
export const beyondPicks = (move) => `${verbOf(move)} ${move.rest.join(", ")}`.trim();

export function moveButton(key, shortcut, label, move, play, attributes) {
  const effect = move.outcome && outcomeText(move.outcome);
  const content = [make("span", {}, shortcut && make("kbd", {}, shortcut), label), effect && make("small", {}, effect)];
  return button(key, content, () => play(move), { "data-move": move.index, title: move.reminder, ...attributes });
}

/** The key holds the words too, so that a click begun on one move never ends on another. */
const keyOf = (move) => `move-${move.index}-${inFull(move)}`;
const stem = (move) => `${verbOf(move)} ${move.rest.slice(0, -1).join(", ")}`.trim();

function row(moves, play) {
  const chips = moves.map((move) => moveButton(keyOf(move), null, move.rest.at(-1), move, play, { is: { move: true }, "aria-label": inFull(move) }));
  return make("div.answers", { role: "group" }, make("span", { title: moves[0].reminder }, stem(moves[0])), chips);
}

/** Handlers reach the controls through the form, since a redraw keeps the old ones. */
function chooser(moves, play) {
  const values = moves.map((move) => move.rest.at(-1));
  const follow = ({ target }) => {
    const { value, slider } = target.form.elements;
    if (target === slider) value.value = values[slider.value];
    else if (values.includes(value.value)) slider.value = values.indexOf(value.value);
    value.setCustomValidity(values.includes(value.value) ? "" : say("notOnOffer", values[0], values.at(-1)));
  };
  const named = { "aria-label": stem(moves[0]) };
  const controls = values.every((value) => /^-?\d+$/.test(value))
    ? [
        make("input", { ...named, type: "range", name: "slider", min: 0, max: values.length - 1, value: 0, oninput: follow }),
        make("input", { ...named, type: "number", name: "value", value: values[0], oninput: follow }),
      ]
    : select("value", values.map((value) => [value, value]), values[0], named);
  const onsubmit = (event) => (event.preventDefault(), play(moves[values.indexOf(event.target.elements.value.value)]));
  const go = button("go", stem(moves[0]), null, { type: "submit", "data-move": moves[0].index, title: moves[0].reminder, is: { move: true } });
  return make("form.answers", { "data-key": `${keyOf(moves[0])}-${moves.length}`, onsubmit }, controls, go);
}

export function moveButtons(moves, label, play) {
  const groups = new Map();
  for (const move of moves) {
    const key = move.rest.length && !move.outcome?.lines.length ? stem(move) : move.index;
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  let digit = 0;
  const single = (move) => moveButton(keyOf(move), (digit += 1) < 10 && digit, label(move), move, play, { "data-digit": digit, is: { move: true } });
  return [...groups.values()].map((group) =>
    group.length <= (moves.length > 6 ? 1 : MOST_APART) ? group.map(single) : (group.length <= MOST_IN_A_ROW ? row : chooser)(group, play),
  );
}
