// The hand as the player has made it: the host's piles, the moves still on their way, and the
// card and sign that are picked. So a tap shows at once, however slow the network is.

/** @import { Move, Pile, Piles, Play } from "./messages" */
import { view } from "./host.js";
import { send, waiting } from "./outbox.js";

/** Only the host does arithmetic, so this stands for a merge's value until it answers. */
const UNKNOWN = "…";

/** @type {number | undefined} */
export let picked;
/** A sign's key. @type {string | undefined} */
export let sign;
/** The last view of a hand. It is kept through a pause. @type {Play | undefined} */
let known;
/** The host's piles after each number of merges, which an Undo goes back to. @type {Piles[]} */
let layouts = [];

/** @param {Piles} piles */
function mergesIn(piles) {
  return piles.filter((pile) => !pile).length;
}

/** Takes the host's view of the hand, and returns what is new in it. @param {Play} play */
export function follow(play) {
  const isDealt = !known || known.hand !== play.hand;
  const isFound = !isDealt && known !== undefined && play.finds.length > known.finds.length;
  known = play;
  if (isDealt || isFound) {
    layouts = [];
    picked = play.picked === null ? undefined : play.picked;
    sign = undefined;
  }
  layouts[mergesIn(play.piles)] = play.piles;
  if (picked !== undefined && !shownPiles(play)[picked]) unpick();
  return isDealt ? "deal" : isFound ? "find" : undefined;
}

/** The next hand is new whatever its number, as when another child takes the tablet. */
export function forget() {
  known = undefined;
}

/** @param {Pile} pile */
function operand({ value }) {
  return /^(\d+|…)$/.test(value) ? value : `(${value})`;
}

/** The piles as they will be once the host has taken every move. @param {Play} play */
export function shownPiles(play) {
  const stack = layouts.slice(0, mergesIn(play.piles));
  let piles = play.piles;
  for (const { move, hand, from = -1, to = -1, sign: key } of waiting) {
    if (hand !== play.hand) continue;
    const [left, right] = [piles[from], piles[to]];
    const used = play.signs.find((each) => each.key === key);
    if (move === "undo") {
      // After a reload the earlier piles are not known, and the cards wait for the host.
      piles = stack.pop() || piles;
    } else if (left && right && used) {
      stack.push(piles);
      piles = [...piles];
      piles[from] = null;
      const step = operand(left) + used.symbol + operand(right);
      piles[to] = { value: UNKNOWN, corner: "", is_red: false, step };
    }
  }
  return piles;
}

function unpick() {
  picked = undefined;
  sign = undefined;
}

/** A second tap leaves a card picked, so that a double tap is a tap. @param {number} place */
export function pickCard(place) {
  if (known && picked !== undefined && sign && place !== picked) {
    send({ move: "merge", hand: known.hand, from: picked, sign, to: place });
  }
  picked = place;
  sign = undefined;
}

/** Returns false if there is no card for the sign to follow. @param {string} key */
export function pickSign(key) {
  if (picked !== undefined) sign = key;
  return picked !== undefined;
}

/** @param {Play} play */
export function canUndo(play) {
  return picked !== undefined || mergesIn(shownPiles(play)) > 0;
}

/** Takes back the sign, or else the last merge and the pick. @param {Play} play */
export function undo(play) {
  if (sign) {
    sign = undefined;
    return;
  }
  if (mergesIn(shownPiles(play)) > 0) send({ move: "undo", hand: play.hand });
  unpick();
}

/** @param {Move} move A move that the view has just come to include. */
export function catchUpWith({ move, hand, from = -1 }) {
  const page = view && view.page;
  if (!known || !page || page.scene !== "play" || page.hand !== hand) return;
  if (move === "merge" && page.piles[from] && page.tone !== "good") {
    if (dropMovesBuiltOnIt()) return;
    unpick();
    picked = from;
  } else if (move === "hint" && mergesIn(page.piles) < mergesIn(known.piles)) {
    // The hint undid a dead end.
    dropMovesBuiltOnIt();
    unpick();
  }
}

/**
 * After a merge is refused or undone by the host, the moves that follow it would mean something
 * else. Drops them as far as the player's own Undo of it, and returns whether there was one.
 */
function dropMovesBuiltOnIt() {
  let depth = 1;
  while (depth > 0 && waiting[0] && ["merge", "undo"].includes(waiting[0].move)) {
    depth += waiting[0].move === "merge" ? 1 : -1;
    waiting.shift();
  }
  return depth === 0;
}
