// A seat in a room. The host holds all state, does all arithmetic and words every sentence; this
// draws the view that it sends, and posts moves. The messages are defined in src/net/messages.rs.

/**
 * @typedef {{ value: string, corner: string, is_red: boolean, step: string }} Pile
 * @typedef {{ key: string, symbol: string, name: string }} Sign
 * @typedef {{ text: string, note: string, is_mine: boolean }} Row
 * @typedef {{ scene: "door", names: string[], may_type: boolean }} Door
 * @typedef {{ scene: "board", figure: string, is_prize: boolean, rows: Row[] }} Board
 * @typedef {{ scene: "play", hand: number, piles: (Pile | null)[], signs: Sign[], finds: string[],
 *   is_open: boolean }} Play
 * @typedef {"lang" | "title" | "place" | "name" | "score" | "tone" | "message" | "detail"
 *   | "status"} Worded
 * @typedef {Record<Worded, string> & { words: Record<string, string> }
 *   & (Door | Board | Play | { scene: "replaced" | "closed" })} Page
 * @typedef {{ token: string, tab: number, moves: number }} Ticket
 * @typedef {{ serial: number, stamp: number, seat: Ticket | null, clock: [number, number] | null,
 *   page: Page }} View
 */

const VERSION = 1;
const ANSWER_MS = 5000;
/** Longer than the host holds a poll. */
const POLL_MS = 20000;
const RETRY_MS = 700;
const DOOR_REFRESH_MS = 2500;
const ROOM = location.pathname.replace(/\/$/, "").toUpperCase();
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {View | undefined} */
let view;
let token = recall(ROOM);
/** Left out of the first request, which makes this tab the newest. @type {number | undefined} */
let tab;
let lang = recall("lang") ?? navigator.language;
let isClosed = false;
let movesSent = 0;
/** Moves are posted one at a time, in order. @type {Promise<unknown>} */
let outbox = Promise.resolve();
/** Aborts the open poll, which a sleeping phone may have lost without knowing. */
let poll = new AbortController();
/** Picking a card and a sign is local. Only the merge is a move. @type {number | undefined} */
let picked;
/** @type {string | undefined} */
let sign;

// Storage. A browser may refuse it, and then a seat lasts only as long as the page.

/** @param {string} key */
function recall(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string} value */
function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // See above.
  }
}

// Talking to the host.

/** @param {number} ms @returns {Promise<void>} */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Posts one request, and draws the view that comes back. Returns whether one did.
 * @param {object} ask @param {number} ms @param {AbortController} abort
 */
async function post(ask, ms = ANSWER_MS, abort = new AbortController()) {
  const timer = setTimeout(() => abort.abort(), ms);
  try {
    const body = JSON.stringify({ v: VERSION, token, tab, ...ask });
    const response = await fetch(location.pathname, { method: "POST", body, signal: abort.signal });
    if (response.status === 404 || response.status === 410) close();
    if (response.ok) receive(await response.json());
    return response.ok;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** Posts until the host answers. @param {object} ask */
async function deliver(ask) {
  for (let failures = 0; !isClosed && !(await post(ask)); failures++) {
    // One failure is usual: the host closes a connection that has been idle.
    if (failures === 0) continue;
    if (!isClosed) setText("trouble", view?.page.words.cut_off ?? "…");
    await sleep(RETRY_MS);
  }
}

async function keepUpToDate() {
  await deliver({ ask: "look", lang });
  while (!isClosed) {
    poll = new AbortController();
    if (!view?.seat) {
      await new Promise((resolve) => {
        poll.signal.onabort = resolve;
        setTimeout(resolve, DOOR_REFRESH_MS);
      });
      if (view?.page.scene === "door") await deliver({ ask: "look", lang });
    } else if (!(await post({ ask: "wait", stamp: view.stamp }, POLL_MS, poll))) {
      await deliver({ ask: "look" });
    }
  }
}

/** @param {View} next */
function receive(next) {
  setText("trouble", "");
  if (isClosed || (view && next.serial < view.serial)) return;
  const before = view?.page;
  // The door is fetched again every few seconds, which must not wipe the reason for a refusal.
  if (before?.scene === "door" && next.page.scene === "door" && next.page.tone === "quiet") {
    const { tone, message } = before;
    if (tone !== "quiet" && before.lang === next.page.lang)
      Object.assign(next.page, { tone, message });
  }
  const wasSeated = Boolean(view?.seat);
  view = next;
  if (next.seat) {
    ({ token, tab } = next.seat);
    remember(ROOM, token);
    if (!wasSeated) poll.abort();
  } else if (next.page.scene === "door") {
    token = tab = undefined;
  }
  draw(next, before);
}

function close() {
  isClosed = true;
  setText("trouble", "");
  if (!view) return;
  const message = view.page.words.closed ?? "";
  const keptRows = view.page.scene === "board" && view.page.rows.length > 0;
  const scene = keptRows ? {} : { scene: /** @type {const} */ ("closed") };
  draw({
    ...view,
    clock: null,
    page: { ...view.page, ...scene, tone: "quiet", message, detail: "", status: "" },
  });
}

/** @param {object} play */
function move(play) {
  if (view?.page.scene !== "play" || !view.seat) return;
  movesSent = Math.max(movesSent, view.seat.moves) + 1;
  const ask = { ask: "move", hand: view.page.hand, number: movesSent, ...play };
  outbox = outbox.then(() => deliver(ask));
}

const nonce = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string} name */
function join(name) {
  remember("name", name);
  input("typed-name").blur();
  outbox = outbox.then(() => deliver({ ask: "join", name: name.slice(0, 200), nonce, lang }));
}

// Drawing. Text only ever goes in through textContent, so a name can never become markup.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function input(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * Leaves unchanged text alone, or a screen reader would read it again.
 * @param {string} id @param {string} text
 */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(string | Node)} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Gives a container `count` buttons. They are kept between views, so that a view which arrives
 * in the middle of a tap does not take the button away, nor the focus.
 * @param {string} id @param {number} count @param {(place: number) => void} onTap
 */
function buttons(id, count, onTap) {
  const container = element(id);
  while (container.children.length > count) container.lastElementChild?.remove();
  for (let place = container.children.length; place < count; place++) {
    container.appendChild(make("button", "")).onclick = () => onTap(place);
  }
  return /** @type {HTMLButtonElement[]} */ ([...container.children]);
}

/** @param {Element} target @param {Keyframe[]} frames @param {number} duration */
function animate(target, frames, duration) {
  if (!lessMotion.matches) target.animate(frames, { duration, easing: "ease-out" });
}

/** @param {View} shown @param {Page} [before] */
function draw({ page, clock }, before) {
  document.documentElement.lang = page.lang;
  document.body.dataset.scene = page.scene;
  for (const id of /** @type {const} */ ([
    "title",
    "place",
    "name",
    "score",
    "message",
    "detail",
    "status",
  ])) {
    setText(id, page[id]);
  }
  for (const id of ["language", "join", "play-here", "undo", "hint", "pass"])
    setText(id, page.words[id] ?? "");
  element("language").ariaLabel = page.words.language_name ?? "";
  element("piles").ariaLabel = page.words.cards ?? "";
  element("answer").ariaLabel = input("answer").placeholder = page.words.answer ?? "";
  element("message").dataset.tone = page.tone;
  drawClock(page.scene === "play" ? clock : null);
  if (page.scene === "play") return drawPlay(page, before);

  const { figure, is_prize } =
    page.scene === "board" ? page : { figure: "24", is_prize: page.scene === "door" };
  setText("figure", figure);
  element("figure").className =
    `card ${is_prize ? "prize" : ""} ${figure.length > 2 ? "long" : ""}`;
  if (is_prize && before?.scene === "play")
    animate(element("figure"), [{ transform: "scale(0.3) rotate(-12deg)" }, {}], 300);
  if (page.scene === "board") {
    /** @param {Row} row */
    const line = ({ text, note, is_mine }) =>
      make("li", is_mine ? "mine" : "", make("bdi", "text", text), make("bdi", "note", note));
    element("rows").replaceChildren(...page.rows.map(line));
  } else if (page.scene === "door") {
    element("door").hidden = !page.may_type;
    /** @param {number} place */
    const take = (place) => join(element("names").children[place]?.textContent ?? "");
    for (const [place, button] of buttons("names", page.names.length, take).entries()) {
      button.textContent = page.names[place] ?? "";
    }
  }
}

/**
 * The bar shrinks by itself. With reduced motion it does so in steps of five seconds.
 * @param {[number, number] | null} clock
 */
function drawClock(clock) {
  for (const animation of element("clock").getAnimations()) animation.cancel();
  if (!clock) return;
  const [left, limit] = clock;
  const easing = lessMotion.matches ? `steps(${Math.max(1, Math.ceil(left / 5000))})` : "linear";
  element("clock").animate([{ transform: `scaleX(${left / limit})` }, {}], {
    duration: left,
    easing,
  });
}

/** @param {Page & Play} page @param {Page} [before] */
function drawPlay(page, before) {
  const earlier = before?.scene === "play" && before.hand === page.hand ? before : undefined;
  const hasNewFind = earlier !== undefined && page.finds.length > earlier.finds.length;
  const isMerged = page.piles.includes(null);
  const wasReset = earlier?.piles.includes(null) && !isMerged;
  if (!earlier || hasNewFind || wasReset || (picked !== undefined && !page.piles[picked]))
    picked = sign = undefined;
  if (!earlier || hasNewFind) input("answer").value = "";

  element("piles").dataset.count = String(page.piles.length);
  buttons("piles", page.piles.length, tapPile).forEach((button, place) => {
    const pile = page.piles[place];
    drawPile(button, pile ?? undefined, place === picked);
    if (!earlier) animate(button, [{ transform: "scaleX(0)" }, {}], 200);
    else if (hasNewFind)
      animate(button, [{ background: "#ffd700", transform: "scale(1.06)" }, {}], 900);
    else if (pile && pile.step !== earlier.piles[place]?.step)
      animate(button, [{ transform: "scale(1.12)" }, {}], 180);
  });
  buttons("signs", page.signs.length, tapSign).forEach((button, place) => {
    const { key, symbol, name } = /** @type {Sign} */ (page.signs[place]);
    button.textContent = symbol;
    button.setAttribute("aria-label", name);
    button.setAttribute("aria-pressed", String(key === sign));
  });
  input("undo").disabled = !isMerged && picked === undefined;
  input("hint").disabled = input("pass").disabled = !page.is_open;
}

/** @param {HTMLButtonElement} button @param {Pile | undefined} pile @param {boolean} isPicked */
function drawPile(button, pile, isPicked) {
  button.className = pile?.is_red ? "card red" : "card";
  button.disabled = !pile;
  button.setAttribute("aria-hidden", String(!pile));
  button.setAttribute("aria-pressed", String(isPicked));
  const { value = "", corner = "", step = "" } = pile ?? {};
  button.setAttribute("aria-label", step ? `${value} = ${step}` : value);
  if (button.textContent === corner + value + step) return;
  button.style.setProperty("--length", String(value.length));
  button.replaceChildren(
    make(
      "span",
      "face",
      make("span", "corner", corner),
      make("span", "value", value),
      make("span", "step", step),
    ),
  );
}

function redraw() {
  if (view && !isClosed) draw(view, view.page);
}

// Input.

/** @param {number} place */
function tapPile(place) {
  if (picked !== undefined && sign && place !== picked) {
    move({ move: "merge", from: picked, sign, to: place });
    picked = place;
  } else {
    picked = place === picked && !sign ? undefined : place;
  }
  sign = undefined;
  redraw();
}

/** @param {number} place */
function tapSign(place) {
  if (view?.page.scene !== "play") return;
  if (picked === undefined)
    animate(element("piles"), [{}, { transform: "translateY(-6px)" }, {}], 200);
  else sign = view.page.signs[place]?.key;
  redraw();
}

element("undo").onclick = () => {
  if (!sign) {
    if (view?.page.scene === "play" && view.page.piles.includes(null)) move({ move: "undo" });
    picked = undefined;
  }
  sign = undefined;
  redraw();
};
element("hint").onclick = () => move({ move: "hint", text: input("answer").value });
element("pass").onclick = () => move({ move: "pass" });
element("typing").onsubmit = (event) => {
  event.preventDefault();
  if (input("answer").value.trim()) move({ move: "answer", text: input("answer").value });
};
element("door").onsubmit = (event) => {
  event.preventDefault();
  join(input("typed-name").value);
};
element("language").onclick = () => {
  lang = view?.page.words.language_tag ?? lang;
  remember("lang", lang);
  void deliver({ ask: "look", lang });
};
element("play-here").onclick = () => {
  tab = undefined;
  void deliver({ ask: "look", lang });
};

// The answer box is for real keyboards, so that a phone never opens its own in play.
document.body.classList.toggle(
  "has-keyboard",
  matchMedia("(hover: hover) and (pointer: fine)").matches,
);
document.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (view?.page.scene !== "play" || ctrlKey || metaKey || !/^(\S|Process)$/.test(key)) return;
  document.body.classList.add("has-keyboard");
  input("answer").focus();
};
document.onvisibilitychange = window.ononline = window.onoffline = () => poll.abort();

input("typed-name").value = recall("name") ?? "";
void keepUpToDate();
