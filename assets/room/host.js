// The connection to the host: posting requests, and keeping its latest view.

/** @import { View } from "./messages" */
import { recall, remember } from "./storage.js";

const VERSION = 1;
/** A request that hangs is sent again after this long, and after twice as long the next time. */
const FIRST_TIMEOUT_MS = 2000;
const LONGEST_TIMEOUT_MS = 8000;
/** Longer than the host holds a poll. */
const POLL_MS = 20000;
/** With no answer for this long, the room may have closed. */
const LOST_AFTER_MS = 8000;
const DOOR_REFRESH_MS = 1500;
const RETRY_MS = { up: 0, "cut-off": 700, lost: 2000, closed: 3000 };
/** Another room has the address, and it limits the wrong codes that it is sent. */
const WRONG_CODE_RETRY_MS = 20000;
const ROOM = location.pathname.replace(/\/$/, "").toUpperCase();

/** @type {View | undefined} */
export let view;
/** @type {keyof RETRY_MS} */
export let link = "up";

let token = recall(ROOM);
/** Left out of the first request, which makes this tab the newest. @type {number | undefined} */
let tab;
let lang = recall("lang") || navigator.language;
/** When the first of the failures since the last answer came. @type {number | undefined} */
let failingSince;
let isWrongCode = false;
let isGivingUpSeat = false;
/** Ends the poll or the pause that `keepUpToDate` is in. */
let wake = () => {};
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener Called, in the order of adding, when `view` or `link` changes. */
export function onNews(listener) {
  listeners.push(listener);
}

export function announce() {
  for (const listener of listeners) listener();
}

/** @param {number} ms @returns {Promise<void>} */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Posts one request, and resolves to whether the host answered it. It uses XMLHttpRequest because
 * `fetch` cannot be aborted on iOS 12.0.
 * @param {object} ask @param {number} ms @param {XMLHttpRequest} request
 * @returns {Promise<boolean>}
 */
function post(ask, ms, request = new XMLHttpRequest()) {
  const sentToken = token;
  return new Promise((resolve) => {
    request.open("POST", location.pathname);
    request.responseType = "json";
    request.timeout = ms;
    request.onabort = () => resolve(false);
    request.onload =
      request.onerror =
      request.ontimeout =
        () => {
          const isAnswered = request.status === 200 && Boolean(request.response);
          resolve(isAnswered);
          if (!isAnswered) noteFailure(request.status);
          // Otherwise it was asked before the seat was taken or given up, and is out of date.
          else if (sentToken === token) receive(request.response);
        };
    request.send(JSON.stringify({ v: VERSION, token, tab, ...ask }));
  });
}

/** @param {number} status */
function noteFailure(status) {
  isWrongCode = status === 404;
  if (isWrongCode || status === 410) {
    link = "closed";
  } else if (failingSince === undefined) {
    // One failure is usual: the host closes a connection that has been idle.
    failingSince = Date.now();
  } else if (link === "up") {
    link = "cut-off";
  } else if (link === "cut-off" && Date.now() - failingSince > LOST_AFTER_MS) {
    link = "lost";
  }
  announce();
}

/** @param {View} next */
function receive(next) {
  // After a break, an unknown token is from an earlier run of the host, as a bookmark's is.
  const isExpected = !view || link !== "up" || isGivingUpSeat;
  const isSeatGone = token !== undefined && next.page.scene === "door";
  failingSince = undefined;
  isWrongCode = false;
  if (isSeatGone) {
    token = undefined;
    tab = undefined;
    // The loss of the seat is no news then, so ask for the plain door.
    if (isExpected) return void post({ ask: "look", lang }, LONGEST_TIMEOUT_MS);
  }
  link = next.page.is_closed ? "closed" : "up";
  // Serials compare only within a seat, because a restarted host counts from 1 again.
  const isSameSeat = view && view.seat && next.seat && view.seat.token === next.seat.token;
  const isOvertaken = view && isSameSeat && next.serial < view.serial;
  if (!isOvertaken) view = next;
  if (next.seat && !isSameSeat) {
    token = next.seat.token;
    tab = next.seat.tab;
    remember(ROOM, token);
    wake();
  }
  announce();
}

/** @param {number} failures */
function timeoutAfter(failures) {
  return Math.min(FIRST_TIMEOUT_MS * 2 ** failures, LONGEST_TIMEOUT_MS);
}

/**
 * Posts until the host answers, the room closes, or the request is no longer wanted.
 * @param {object} ask @param {() => boolean} isWanted
 */
export async function deliver(ask, isWanted = () => true) {
  for (let failures = 0; link !== "closed" && isWanted(); failures++) {
    if (await post({ lang, ...ask }, timeoutAfter(failures))) return;
    await sleep(RETRY_MS[link] || failures * 100);
  }
}

/** @param {string} tag */
export function setLanguage(tag) {
  lang = tag;
  remember("lang", lang);
  return deliver({ ask: "look" });
}

export async function giveUpSeat() {
  const given = token;
  isGivingUpSeat = true;
  await deliver({ ask: "not_me" }, () => token === given);
  isGivingUpSeat = false;
}

/** Takes the seat back from a newer tab. */
export function playHere() {
  tab = undefined;
  wake();
}

/** A group's room opens again at the same address, so this goes on looking after it has closed. */
export async function keepUpToDate() {
  // A sleeping phone may have lost its poll without knowing.
  document.addEventListener("visibilitychange", () => wake());
  addEventListener("online", () => wake());
  addEventListener("offline", () => wake());
  for (let failures = 0, mayPoll = false; ; ) {
    const request = new XMLHttpRequest();
    let isWoken = false;
    const woken = new Promise((resolve) => {
      wake = () => {
        isWoken = true;
        request.abort();
        resolve(undefined);
      };
    });
    /** @type {boolean} */
    const isAnswered =
      mayPoll && view
        ? await post({ ask: "wait", stamp: view.stamp }, POLL_MS, request)
        : await post({ ask: "look", lang }, timeoutAfter(failures), request);
    failures = isAnswered || isWoken ? 0 : failures + 1;
    mayPoll = isAnswered && link === "up" && Boolean(view && view.seat);
    if (mayPoll) continue;
    if (link === "closed" && view && !view.page.is_lasting) return;
    const retry = isWrongCode ? WRONG_CODE_RETRY_MS : RETRY_MS[link];
    await Promise.race([woken, sleep(isAnswered ? DOOR_REFRESH_MS : retry)]);
  }
}
