// The scene between hands: one large card, and a list.

/** @import { Page, Row } from "./messages" */
import { drawNumber } from "./cards.js";
import { element, fill, make } from "./dom.js";

/**
 * @param {Page} page @param {string} figure Empty for a card face down. @param {boolean} isPrize
 */
export function drawFigure(page, figure, isPrize) {
  const card = element("figure");
  card.className = isPrize ? "card prize" : "card";
  card.dataset.emblem = page.emblem;
  drawNumber("figure", figure);
}

/** @param {Row[]} rows */
export function drawRows(rows) {
  /** @param {Row} row */
  const line = ({ text, note, is_mine }) =>
    make("li", is_mine ? "mine" : "", make("bdi", "text", text), make("bdi", "note", note));
  // Rows with nothing beside them are the steps of an answer.
  element("rows").className = rows.some(({ note }) => note) ? "" : "steps";
  fill(element("rows"), rows.map(line));
}
