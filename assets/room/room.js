// A seat in a room. The host holds all state, does all arithmetic and words every sentence. This
// draws the view that it sends: what all scenes share here, and each scene in its own file.

/** @import { Page } from "./messages" */
import { drawFigure, drawRows } from "./board.js";
import { followClock } from "./clock.js";
import { buttons, element, setBusy, setText } from "./dom.js";
import { drawDoor, notMe } from "./door.js";
import { drawExample } from "./example.js";
import { catchUpWith, forget } from "./hand.js";
import { keepUpToDate, link, onNews, playHere, setLanguage, view } from "./host.js";
import { onSettled, send, waiting } from "./outbox.js";
import { drawPlay } from "./play.js";

/** @typedef {{ label: string | undefined, choose: () => void, isBusy?: boolean }} Choice */

/** Longer than the gap within a double tap. */
const GUARD_MS = 700;

const game = element("game");
/** Which buttons are on the screen. */
let layout = "";
let guardTimer = 0;

/** A fault in drawing is this browser's, and must never pass for a lost connection. */
function redraw() {
  if (!view) return;
  element("connecting").hidden = true;
  try {
    game.hidden = false;
    followClock(view);
    if (!view.seat) forget();
    draw(link === "lost" || link === "closed" ? farewell(view.page) : view.page);
    element("cannot-draw").hidden = true;
  } catch (fault) {
    game.hidden = true;
    element("cannot-draw").hidden = false;
    console.error(fault);
  }
}

/** What stands in for the last page once the host has gone. @param {Page} page @returns {Page} */
function farewell(page) {
  return {
    ...page,
    scene: "board",
    figure: page.is_closed && page.scene === "board" ? page.figure : page.score,
    is_prize: page.is_closed && page.scene === "board" && page.is_prize,
    rows: page.standings,
    actions: [],
    tone: "quiet",
    message: page.words[link] || "",
    detail: page.words[`${link}_advice`] || "",
    place: "",
    status: "",
  };
}

/** @param {Page} page */
function draw(page) {
  const isEntered = game.dataset.scene !== page.scene;
  game.dataset.scene = page.scene;
  game.dataset.link = link;
  game.classList.toggle("has-names", page.scene === "door" && page.seats.length > 0);
  drawFrame(page);
  /** @type {Choice[]} */
  let choices = page.actions.map(({ label, move, hand }) => ({
    label,
    choose: () => waiting.length === 0 && send({ move, hand }),
    isBusy: waiting.some((sent) => sent.move === move),
  }));
  let said = page;
  drawRows(page.scene === "board" ? page.rows : []);
  if (page.scene === "play") {
    drawPlay(page, isEntered);
  } else if (page.scene === "board") {
    drawFigure(page, page.figure, page.is_prize);
  } else if (page.scene === "example") {
    const { text, tone, choice, isLast } = drawExample(page, isEntered);
    said = { ...page, tone, message: text, detail: "" };
    choices = isLast ? [...choices, choice] : [choice];
  } else if (page.scene === "door") {
    drawFigure(page, "24", true);
    said = drawDoor(page, isEntered);
  } else {
    drawFigure(page, "24", false);
    choices = [{ label: page.words.play_here, choose: playHere }];
  }
  setText("message", said.message);
  setText("detail", said.detail);
  element("message").dataset.tone = said.tone;
  buttons("choices", choices, (button, { label, choose, isBusy = false }, place) => {
    setText(button, label);
    setBusy(button, isBusy);
    button.className = place === 0 ? "primary" : "";
    button.onclick = choose;
  });
  const subject = page.scene === "play" ? page.hand : choices.length > 0 && said.message;
  guardIfMoved(`${page.scene} ${subject} ${choices.length}`);
}

/** The header, and the lines above and below the scene. @param {Page} page */
function drawFrame(page) {
  const { words } = page;
  document.documentElement.lang = page.lang;
  game.style.setProperty("--seat", page.colour);
  setText("emblem", page.emblem);
  setText("name", page.name || page.title);
  setText("score", page.score);
  setText("not-me", words.not_me);
  element("not-me").hidden = !page.name || link === "lost" || link === "closed";
  setText("language", words.language);
  element("language").setAttribute("aria-label", words.language_name || "");
  element("piles").setAttribute("aria-label", words.cards || "");
  setText("make", words.make);
  setText("place", page.place);
  setText("status", page.status);
  setText("trouble", link === "cut-off" ? words.cut_off : "");
  const [earned, needed] = page.stars || [0, 0];
  setText("stars", "★".repeat(earned) + "☆".repeat(Math.max(0, needed - earned)));
  element("stars").setAttribute("aria-label", `${earned} / ${needed}`);
}

/**
 * When other buttons come under the finger, those that cost something ignore taps for a moment. So
 * the second half of a double tap never lands on Pass.
 * @param {string} next
 */
function guardIfMoved(next) {
  if (next === layout) return;
  layout = next;
  game.classList.add("settling");
  clearTimeout(guardTimer);
  guardTimer = window.setTimeout(() => game.classList.remove("settling"), GUARD_MS);
}

/**
 * Marks a button until the host has answered it.
 * @param {string} id @param {() => Promise<void>} ask
 */
function onAsk(id, ask) {
  element(id).onclick = async () => {
    if (element(id).getAttribute("aria-busy") === "true") return;
    setBusy(element(id), true);
    await ask();
    setBusy(element(id), false);
  };
}

onAsk("not-me", notMe);
onAsk("language", () => setLanguage((view && view.page.words.language_tag) || "en"));
// These run after the button's own handler, so whatever that changed shows at once.
game.addEventListener("click", redraw);
game.addEventListener("submit", redraw);
onSettled((move) => {
  catchUpWith(move);
  redraw();
});
onNews(redraw);
void keepUpToDate();
