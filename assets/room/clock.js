// The bar that shows the time left for a hand.

/** @import { View } from "./messages" */
import { element } from "./dom.js";

/** A view is this much older than it says, at most, from its time on the network. */
const LONGEST_DELAY_MS = 3000;

/** @type {View | undefined} */
let counted;
/** @type {{ hand: number, endsAt: number, limit: number } | undefined} */
let running;

/** A view's time counts from when it came, however often it is drawn. @param {View} view */
export function followClock(view) {
  if (view === counted) return;
  counted = view;
  if (view.clock && view.page.scene === "play") {
    const [left, limit] = view.clock;
    let endsAt = Date.now() + left;
    // A slow view must not push the bar back up.
    if (running && running.hand === view.page.hand && endsAt < running.endsAt + LONGEST_DELAY_MS) {
      endsAt = Math.min(endsAt, running.endsAt);
    }
    running = { hand: view.page.hand, endsAt, limit };
  } else {
    running = undefined;
  }
  drawClock();
}

function drawClock() {
  const share = running ? Math.max(0, running.endsAt - Date.now()) / running.limit : 0;
  element("clock").style.transform = `scaleX(${Math.min(share, 1)})`;
}

setInterval(drawClock, matchMedia("(prefers-reduced-motion: reduce)").matches ? 2000 : 100);
