// Taking a seat, and giving it up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { classList, host } from "./host.js";
import { button, holdBack, joinAs, phone, picture, press, SMALL, seated, sees } from "./support.js";

/** @import { Page } from "playwright-core" */

const PUPILS = [
  "Ava",
  "Ben",
  "Cy",
  "Dev",
  "Eli",
  "Flo",
  "Gus",
  "Hal",
  "Ivy",
  "Joe",
  "Kim",
  "Lee",
  "Max",
  "Ned",
  "Oli",
  "Pip",
  "王小明",
];

/** Each name, and where it is. @param {Page} page */
function places(page) {
  return page
    .locator("#names button")
    .evaluateAll((names) =>
      names.map((name) => [name.textContent, name.getBoundingClientRect().toJSON()]),
    );
}

test("names keep their places while several phones join at once", async (t) => {
  const room = await host(t, "--names", classList(...PUPILS));
  const watcher = await phone(t, room.url, SMALL);
  const joiners = ["Ava", "Ben", "Dev", "Eli", "Eli"];
  const phones = await Promise.all(joiners.map(() => phone(t, room.url)));
  await Promise.all([watcher, ...phones].map((page) => button(page, "Ava").waitFor()));
  const before = await places(watcher);
  await Promise.all(
    phones.map((page, at) =>
      page
        .locator("#names")
        .getByText(joiners[at] ?? "")
        .click(),
    ),
  );
  await Promise.all(
    ["Ava", "Ben", "Dev", "Eli"].map((name) => button(watcher, `${name}, taken`).waitFor()),
  );
  assert.deepEqual(await places(watcher), before);
  assert.equal(await watcher.locator("#names .taken").count(), 4);
  await picture(watcher, "door-taken");

  const isAnswered = "#not-me:not([hidden]), [data-tone=caution], #names [aria-busy=true]";
  await Promise.all(phones.map((page) => page.locator(isAnswered).first().waitFor()));
  await Promise.any(phones.slice(3).map((page) => page.locator("#not-me").waitFor()));
  const seats = await Promise.all(phones.map((page) => page.locator("#name").innerText()));
  assert.deepEqual(seats.sort(), ["Ava", "Ben", "Dev", "Eli", "make24"]);
});

test("the page says whose seat it is, and Not me passes the tablet on", async (t) => {
  const room = await host(t, "--names", classList("Ava", "Ben"), "--hand", "1 2 3 4");
  const tablet = await phone(t, room.url, SMALL);
  await press(tablet, "Ava");
  await tablet.locator("#message").getByText("Ava").waitFor();
  await picture(tablet, "whose-seat");
  await press(tablet, "Not me", "Ben");
  await tablet.locator("#message").getByText("Ben").waitFor();
  room.say("start");
  // The answer to Not me is lost, so the page hears from its poll that the seat is gone.
  await tablet.route("**/*", async (route) => {
    const { ask } = route.request().postDataJSON();
    if (ask === "not_me")
      await fetch(room.url, { method: "POST", body: route.request().postData() });
    else await route.continue().catch(() => {});
  });
  await press(tablet, "1", "Multiply", "Not me");
  await button(tablet, "Ben").waitFor();
  assert.equal(await tablet.locator("#message").getAttribute("data-tone"), "quiet");
  await press(tablet, "Ava");
  await button(tablet, "1").waitFor();
  assert.equal(await tablet.locator("[aria-pressed=true]").count(), 0);
});

test("the second half of a double tap never lands on Pass", async (t) => {
  const room = await host(t, "--names", classList(...PUPILS), "--hand", "1 2 3 4");
  const ava = await phone(t, room.url);
  await press(ava, "Ava");
  await ava.locator("#not-me").waitFor();
  room.say("start");
  const ben = await phone(t, room.url);
  await button(ben, "Ben").click({ trial: true });
  // With the page's timers stopped, the next tap is within a double tap however slow the machine.
  await ben.clock.install();
  await ben.clock.pauseAt(Date.now() + 60000);
  await button(ben, "Ben").dispatchEvent("click");
  await ben.locator("#pass").waitFor();
  const pass = (await ben.locator("#pass").boundingBox()) ?? assert.fail();
  await ben.touchscreen.tap(pass.x + pass.width / 2, pass.y + pass.height / 2);
  await ben.clock.resume();
  await press(ben, "1", "Multiply", "2", "Multiply", "3", "Multiply", "4");
  await sees(ben, "Right!");
});

test("the door says what is true now, and keeps a refusal until then", async (t) => {
  const room = await host(t);
  const mia = await phone(t, room.url, SMALL);
  await joinAs(mia, "x".repeat(21));
  await sees(mia, "too long");
  for (let looks = 0; looks < 2; looks++) await mia.waitForResponse(() => true);
  await sees(mia, "too long");
  room.say("lock");
  await sees(mia, "locked");
  await picture(mia, "door-locked");
  room.say("unlock");
  await sees(mia, "What shall we call you?");

  const release = await holdBack(mia, "join");
  await joinAs(mia, "Mia");
  room.say("lock");
  await sees(mia, "locked");
  const refusal = mia.waitForResponse((answer) => answer.request().postDataJSON().ask === "join");
  release();
  await refusal;
  room.say("unlock");
  await sees(mia, "What shall we call you?");
});

test("someone with a new phone asks the host, and is let in with their points", async (t) => {
  const room = await host(t, "--hand", "1 2 3 4", "--hand", "2 3 6 10");
  const dead = await seated(t, room.url, "Joe");
  room.say("start");
  await press(dead, "1", "Multiply", "2", "Multiply", "3", "Multiply", "4");
  await sees(dead, "+1 first");
  await dead.close();
  await room.hears("Joe is away");
  const fresh = await phone(t, room.url, SMALL);
  await joinAs(fresh, "Joe");
  await sees(fresh, /ask the host/i);
  await picture(fresh, "door-ask-the-host");
  room.say("let");
  await fresh.locator("#not-me").waitFor();
  assert.equal(await fresh.locator("#score").innerText(), "3");
});

test("open pages find a restarted host, and a bookmark opens at its door", async (t) => {
  const list = classList("Ava", "Ben", "Cy");
  const room = await host(t, "--names", list);
  const [ava, ben] = await Promise.all([phone(t, room.url), phone(t, room.url)]);
  await Promise.all([press(ava, "Ava"), press(ben, "Ben")]);
  await Promise.all([ava, ben].map((page) => page.locator("#not-me").waitFor()));
  await ben.goto("about:blank");
  room.say("quit");
  await sees(ava, "The room has closed");
  await room.ended;

  const again = await host(t, "--names", list, "--port", room.port, "--hand", "1 2 3 4");
  assert.equal(again.url, room.url);
  await ava.locator("#not-me").waitFor();
  await ben.goto(ava.url());
  await sees(ben, "Tap your name");
  again.say("start");
  await press(ava, "1", "Multiply", "2", "Multiply", "3", "Multiply", "4");
  await sees(ava, "Right!");
});
