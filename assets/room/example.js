// The scene of a lesson's worked example. The child taps through its steps at their own pace.

/** @import { Example, Page } from "./messages" */
import { drawTable } from "./cards.js";

let shown = 0;
/** The cards of every step, which tell one example from the next in any language. */
let example = "";

/**
 * Returns what to say of the step, the button that moves on from it, and whether it is the last.
 * @param {Page & Example} page @param {boolean} isEntered
 */
export function drawExample(page, isEntered) {
  const cards = JSON.stringify(page.frames.map(({ piles }) => piles));
  if (isEntered || cards !== example) shown = 0;
  example = cards;
  const { piles, text } = page.frames[shown] || { piles: [], text: "" };
  const before = page.frames[shown - 1];
  const made = piles.findIndex((pile, place) => {
    const earlier = before && before.piles[place];
    return pile && earlier && pile.step !== earlier.step;
  });
  drawTable(page.target, piles, made, undefined);
  const isLast = shown + 1 >= page.frames.length;
  const choice = {
    label: isLast ? page.words.again : page.words.next_step,
    choose: () => {
      shown = isLast ? 0 : shown + 1;
    },
  };
  return { text, tone: before ? "step" : "quiet", choice, isLast };
}
