// The scene before a seat is taken: tapping a name, or typing one.

/** @import { Door, Page } from "./messages" */
import { buttons, element, input, setBusy, setText } from "./dom.js";
import { announce, deliver, giveUpSeat, link, onNews, sleep, view } from "./host.js";
import { recall, remember } from "./storage.js";

/** Well within the time after which the host forgets that someone asked to be let in. */
const ASK_AGAIN_MS = 1500;

/** After this long a tablet may be in other hands, so it does not rejoin a restarted host. */
const REJOIN_WITHIN_MS = 10 * 60 * 1000;

/** @type {{ name: string, run: number, at: number } | undefined} */
let lastSeat;
/** The join that is on its way, or that waits for the host. @type {{ name: string } | undefined} */
let asking;
let isOnItsWay = false;
let askedName = "";
/** The answer to this device's last request. @type {(Page & Door) | undefined} */
let reply;
/** What the door last said to everyone. @type {string | undefined} */
let greeting;

/** @param {string} name */
async function join(name) {
  if (isOnItsWay) return;
  const mine = { name };
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const ask = { ask: "join", name: name.slice(0, 200), nonce };
  asking = mine;
  askedName = name;
  reply = undefined;
  isOnItsWay = true;
  await deliver(ask);
  isOnItsWay = false;
  while (asking === mine && view && view.page.scene === "door" && view.page.is_waiting) {
    await sleep(ASK_AGAIN_MS);
    await deliver(ask, () => asking === mine && !(view && view.seat));
  }
  if (asking === mine) asking = undefined;
  announce();
}

/** @param {Door} door */
function isAskedNameTaken(door) {
  return door.seats.some(({ name, is_taken }) => is_taken && name === askedName);
}

/**
 * A reply outlasts the door's refreshes, until the door changes in a way that may make it untrue.
 * @param {Page & Door} page
 */
function pageToSay(page) {
  if (page.tone !== "quiet" || page.is_waiting) {
    reply = page;
    return page;
  }
  const isGreetingNew = greeting !== undefined && greeting !== page.message;
  greeting = page.message;
  if (!reply) return page;
  const isWaitOver = reply.is_waiting && !asking;
  const isSeatChanged = isAskedNameTaken(reply) !== isAskedNameTaken(page);
  if (isGreetingNew || isWaitOver || isSeatChanged) reply = undefined;
  return reply || page;
}

/**
 * Returns the page whose message is to be shown.
 * @param {Page & Door} page @param {boolean} isEntered
 */
export function drawDoor(page, isEntered) {
  if (isEntered) {
    reply = undefined;
    greeting = undefined;
  }
  buttons("names", page.seats, (button, { name, is_taken, colour, emblem }) => {
    button.dataset.emblem = emblem;
    button.style.setProperty("--seat", colour);
    setText(button, name);
    button.className = is_taken ? "taken" : "";
    button.setAttribute("aria-label", is_taken ? `${name}, ${page.words.taken}` : name);
    setBusy(button, asking !== undefined && asking.name === name);
    button.onclick = () => join(name);
  });
  element("door").hidden = !page.may_type;
  setText("join", page.words.join);
  setBusy(element("join"), isOnItsWay);
  return pageToSay(page);
}

// A host that has started again knows nobody, so the page takes its seat again.
onNews(() => {
  if (!view || link !== "up") return;
  if (view.seat) {
    lastSeat = { name: view.page.name, run: view.run, at: Date.now() };
  } else if (lastSeat && view.page.scene === "door") {
    const { name, run, at } = lastSeat;
    lastSeat = undefined;
    if (run !== view.run && Date.now() - at < REJOIN_WITHIN_MS) void join(name);
  }
});

const typedName = input("typed-name");
typedName.value = recall("name") || "";

element("door").onsubmit = (event) => {
  event.preventDefault();
  remember("name", typedName.value);
  typedName.blur();
  void join(typedName.value);
};

/** Gives the seat up, for a wrong name or a tablet that is passed on. */
export function notMe() {
  typedName.value = "";
  remember("name", "");
  return giveUpSeat();
}
