// The scene before a seat is taken: tapping a name, or typing one.

/** @import { Door, Page } from "./messages" */
import { buttons, element, input, setBusy, setText } from "./dom.js";
import { announce, deliver, sleep, view } from "./host.js";
import { recall, remember } from "./storage.js";

/** Well within the time after which the host forgets that someone asked to be let in. */
const ASK_AGAIN_MS = 1500;

/** The join that is on its way, or that waits for the host. @type {{ name: string } | undefined} */
let asking;
let isOnItsWay = false;
/** The answer to this device's last request, which the door's refresh must not wipe. @type {Page | undefined} */
let reply;
/** What the door said to everyone when `reply` came. @type {string | undefined} */
let stateAtReply;

/** @param {string} name */
async function join(name) {
  if (isOnItsWay) return;
  const mine = { name };
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const ask = { ask: "join", name: name.slice(0, 200), nonce };
  asking = mine;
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

/**
 * A reply stays until the door's state changes, so that it is neither wiped nor left to go stale.
 * @param {Page & Door} page
 */
function pageToSay(page) {
  if (page.tone !== "quiet" || page.is_waiting) {
    reply = page;
    stateAtReply = undefined;
    return page;
  }
  const state = page.message;
  if (stateAtReply === undefined) stateAtReply = state;
  const wasWaiting = reply && reply.scene === "door" && reply.is_waiting && !asking;
  if (state !== stateAtReply || wasWaiting) reply = undefined;
  return reply || page;
}

/** Returns the page whose message is to be shown. @param {Page & Door} page @param {boolean} isEntered */
export function drawDoor(page, isEntered) {
  if (isEntered) reply = undefined;
  buttons(
    "names",
    page.seats || /** @type {any} */ (page).names.map((/** @type {string} */ name) => ({ name })),
    (button, { name, is_taken }) => {
      setText(button, name);
      button.className = is_taken ? "taken" : "";
      button.setAttribute("aria-label", is_taken ? `${name}, ${page.words.taken}` : name);
      setBusy(button, asking !== undefined && asking.name === name);
      button.onclick = () => join(name);
    },
  );
  element("door").hidden = !page.may_type;
  setText("join", page.words.join);
  setBusy(element("join"), isOnItsWay);
  return pageToSay(page);
}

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
  return deliver({ ask: "not_me" });
}
