// The moves that the host has not taken yet. They are posted one at a time, in order, and each has
// a number, so the host ignores one that arrives twice.

/** @import { Move } from "./messages" */
import { deliver, link, onNews, view } from "./host.js";

/** Oldest first. @type {(Move & { number?: number })[]} */
export const waiting = [];
let lastNumber = 0;
let isPosting = false;
/** @type {(move: Move) => void} */
let settled = () => {};

/** @param {(move: Move) => void} listener Called when the view has come to include a move. */
export function onSettled(listener) {
  settled = listener;
}

/** @param {string} kind */
export function isWaiting(kind) {
  return waiting.some(({ move }) => move === kind);
}

/** @param {Move} move */
export function send(move) {
  waiting.push(move);
  if (!isPosting) void postAll();
}

async function postAll() {
  isPosting = true;
  for (let move = waiting[0]; move && view && view.seat; move = waiting[0]) {
    lastNumber = Math.max(lastNumber, view.seat.moves) + 1;
    move.number = lastNumber;
    await deliver({ ask: "move", ...move }, () => waiting[0] === move);
    // The host does not count a move for a hand that is over.
    if (waiting[0] === move) settle(move);
  }
  isPosting = false;
}

/** @param {Move} move */
function settle(move) {
  waiting.shift();
  settled(move);
}

// A poll can show a move's result before the move's own answer comes.
onNews(() => {
  const [first] = waiting;
  if (!view || !view.seat || link === "closed") waiting.length = 0;
  else if (first && first.number !== undefined && first.number <= view.seat.moves) settle(first);
});
