// Shortcuts for a laptop. Each presses the key that a finger would.

const FACES = { t: "10", 0: "10", j: "J", q: "Q", k: "K", a: "A" };
const CONTROLS = {
  p: '[data-say="pass"]',
  c: '[data-say="clear"]',
  o: '[data-say="out"]',
  w: "[data-wild]",
  s: "[data-sequence]",
  u: ".undo",
  d: '[data-send*=\'"deal"\']',
};

function selectorFor({ key, code, shiftKey }) {
  if (shiftKey) return code.startsWith("Digit") ? `[data-count="${code.at(-1)}"]` : null;
  const letter = key.toLowerCase();
  return CONTROLS[letter] ?? (/^\w$/.test(letter) ? `[data-key="${FACES[letter] ?? letter}"]` : null);
}

document.addEventListener("keydown", (event) => {
  // An open sheet need not have the focus: it loses it whenever it is drawn afresh.
  const elsewhere = document.querySelector("dialog[open]") || event.target.closest("input, select");
  const busy = elsewhere || event.ctrlKey || event.metaKey || event.altKey;
  const selector = !busy && !event.repeat && selectorFor(event);
  const control = selector && document.querySelector(`#phone ${selector}`);
  if (control?.offsetParent) control.click();
});
