// Keyboard shortcuts. A key presses the control that has it as `data-key`, in the dialog, the card or the page.
import { cards } from "./page.js";
import { undoLast } from "./toast.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=range], [type=file])";

function nearestCard(from, [right, down]) {
  const listed = cards();
  if (right) return listed[listed.indexOf(from) + right];
  const here = from.getBoundingClientRect();
  const distance = (card) => {
    const there = card.getBoundingClientRect();
    const ahead = down * (there.top - here.top);
    return ahead > 10 ? ahead + 3 * Math.abs(there.left - here.left) : Infinity;
  };
  return listed.filter((card) => distance(card) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

function press(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const card = event.target.closest("[data-card]");
  if ([" ", "Enter"].includes(key) && event.target.matches("a, input, summary, button:not([data-does])")) return false;
  if ((dialog ?? document).querySelector("footage-player")?.press(key, event.shiftKey)) return true;
  if (!dialog && key in DIRECTIONS) {
    const next = card ? nearestCard(card, DIRECTIONS[key]) : DIRECTIONS[key][0] && cards()[0];
    if (next) next.focus();
    return Boolean(next);
  }
  if (event.repeat) return false;
  if (key === "u") return undoLast() ?? true;
  const selector = `[data-key="${CSS.escape(key)}"]`;
  const outsideCards = () => [...document.querySelectorAll(selector)].find((each) => !each.closest("[data-card], dialog"));
  const control = dialog ? dialog.querySelector(selector) : (card?.querySelector(selector) ?? outsideCards());
  if (control?.matches(TYPED_IN)) control.select();
  else control?.click();
  return Boolean(control);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches(TYPED_IN)) return;
  if (press(event)) event.preventDefault();
});

document.querySelector("[data-results] [data-card], .pair")?.focus({ preventScroll: true });
