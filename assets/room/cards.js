// Draws cards: the piles on the table, and the target beside them.

/** @import { Pile, Piles } from "./messages" */
import { animate, buttons, element, fill, make, setText } from "./dom.js";

/** The width of a bold digit, where the font's size is 100. */
const DIGIT_WIDTH = 70;

/**
 * A number that is as large as its box allows. An SVG scales by itself, which old browsers cannot
 * do for a font.
 * @param {string} text
 */
function numeral(text) {
  const width = Math.max([...text].length, 2) * DIGIT_WIDTH;
  const { content } = /** @type {HTMLTemplateElement} */ (element("numeral"));
  const picture = /** @type {Element} */ (document.importNode(content, true).firstChild);
  picture.setAttribute("viewBox", `${-width / 2} -86 ${width} 100`);
  setText(/** @type {Element} */ (picture.firstChild), text);
  return picture;
}

/** Puts a number on a card that has nothing else. @param {string} id @param {string} text */
export function drawNumber(id, text) {
  if (element(id).textContent !== text) fill(element(id), text ? [numeral(text)] : []);
}

/**
 * @param {number} target @param {Piles} piles @param {number | undefined} picked
 * @param {((place: number) => void) | undefined} onTap Absent for cards that are only watched.
 */
export function drawTable(target, piles, picked, onTap) {
  drawNumber("target", String(target).replace("-", "−"));
  element("table").dataset.count = String(piles.length);
  buttons("piles", piles, (button, pile, place) => {
    button.disabled = !pile || !onTap;
    button.onclick = onTap ? () => onTap(place) : null;
    button.setAttribute("aria-hidden", String(!pile));
    button.setAttribute("aria-pressed", String(place === picked));
    drawPile(button, pile || { value: "", corner: "", step: "", is_red: false });
  });
}

/** @param {HTMLButtonElement} button @param {Pile} pile */
function drawPile(button, { value, corner, step, is_red }) {
  button.className = is_red ? "card red" : "card";
  button.setAttribute("aria-label", step ? `${value} = ${step}` : value);
  if (button.textContent === corner + value + step) return;
  fill(button, [make("span", "corner", corner), numeral(value), make("span", "step", step)]);
  if (step) animate(button, "merge");
}

/** @param {"deal" | "find"} name */
export function animatePiles(name) {
  for (const card of element("piles").children) animate(/** @type {HTMLElement} */ (card), name);
}
