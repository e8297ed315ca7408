// The page on a bad network, and when the host goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "./host.js";
import {
  assertFits,
  button,
  CHINESE,
  cards,
  holdBack,
  phone,
  picture,
  press,
  SMALL,
  seated,
  sees,
  settled,
} from "./support.js";

test("a reload, a lost network and a second tab lose nothing", async (t) => {
  const room = await host(t, "--hand", "1 2 3 4", "--hand", "2 3 6 10");
  const mia = await seated(t, room.url, "Mia");
  room.say("start");
  await press(mia, "1", "Multiply", "2", "Multiply", "3", "Multiply", "4");
  await sees(mia, "+1 first");
  room.say("next");
  await press(mia, "10", "Take away", "2");
  await button(mia, "8 = 10−2").waitFor();
  await mia.reload();
  await sees(mia, "10−2");
  assert.equal(await mia.locator("#score").textContent(), "3");

  await mia.context().setOffline(true);
  await sees(mia, /Cut off from the room|may have closed/);
  await picture(mia, "en-cut-off");
  await mia.context().setOffline(false);
  await press(mia, "6", "Take away", "3");
  await button(mia, "3 = 6−3").waitFor();

  const newer = await mia.context().newPage();
  await newer.goto(mia.url().toLowerCase());
  await sees(newer, "6−3");
  await sees(mia, "another tab");
  await press(mia, "Play here");
  await sees(newer, "another tab");
  await picture(newer, "en-other-tab");
});

test("taps show at once while requests hang, and none is dropped", async (t) => {
  const room = await host(t, "--hand", "2 3 6 10");
  const mia = await seated(t, room.url, "Mia");
  room.say("start");
  const release = await holdBack(mia, "move");
  await press(mia, "10", "Add", "2");
  assert.deepEqual(await cards(mia), ["…", "3", "6"]);
  await picture(mia, "on-its-way");
  await press(mia, "Undo");
  assert.deepEqual(await cards(mia), ["2", "3", "6", "10"]);
  await press(mia, "10", "Take away", "2", "Hint", "Hint", "6", "Take away");
  assert.equal(await mia.locator("#hint").getAttribute("aria-busy"), "true");
  release();
  await button(mia, "8 = 10−2").waitFor();
  await settled(mia);
  await press(mia, "3", "Multiply", "8 = 10−2");
  await sees(mia, "Three eights");
});

test("a request that is lost is sent again, and one whose answer is lost counts once", async (t) => {
  const room = await host(t, "--hand", "2 3 6 10");
  const mia = await seated(t, room.url, "Mia");
  room.say("start");
  await press(mia, "10", "Take away", "2", "6", "Take away", "3");
  await settled(mia);
  let undos = 0;
  await mia.route("**/*", async (route) => {
    const tries = route.request().postDataJSON()?.move === "undo" ? ++undos : 0;
    if (tries === 1) return;
    if (tries === 2) await fetch(room.url, { method: "POST", body: route.request().postData() });
    await (tries === 2 ? route.abort() : route.continue()).catch(() => {});
  });
  await press(mia, "Undo");
  await settled(mia);
  await mia.reload();
  await button(mia, "8 = 10−2").waitFor();
  assert.deepEqual(await cards(mia), ["8", "3", "6"]);
});

test("moves that built on a refused merge are not played on other cards", async (t) => {
  const room = await host(t, "--rules", "school", "--hand", "2 7 5 10");
  const mia = await seated(t, room.url, "Mia");
  room.say("start");
  const release = await holdBack(mia, "move");
  await press(
    mia,
    "5",
    "Add",
    "10",
    "7",
    "Divide",
    "2",
    "Undo",
    "7",
    "Divide",
    "2",
    "Add",
    "… = 5+10",
  );
  release();
  await settled(mia);
  assert.deepEqual(await cards(mia), ["2", "7", "15"]);
});

test("the notice of a lost connection covers nothing and moves nothing", async (t) => {
  const room = await host(t, "--hand", "2 3 6 10");
  const mia = await seated(t, room.url, "Mia", SMALL);
  room.say("start");
  await button(mia, "10").waitFor();
  // With the date held still, the page never decides that the room may have closed.
  await mia.clock.setFixedTime(Date.now());
  const table = await mia.locator("#table").boundingBox();
  await mia.context().setOffline(true);
  await sees(mia, "Cut off from the room");
  await picture(mia, "small-cut-off");
  assert.deepEqual(await mia.locator("#table").boundingBox(), table);
  const notice = await mia.locator("#trouble").boundingBox();
  assert.ok(table && notice && notice.y >= table.y + table.height);
  await assertFits(mia);
});

test("when the host vanishes, the cards give way to advice and the standings", async (t) => {
  const room = await host(t, "--hand", "1 2 3 4", "--hand", "2 3 6 10");
  const mia = await seated(t, room.url, "Mia", SMALL);
  const gran = await seated(t, room.url, "奶奶", CHINESE);
  room.say("start");
  await press(mia, "1", "Multiply", "2", "Multiply", "3", "Multiply", "4");
  await sees(mia, "Right!");
  room.say("next\nnext");
  await Promise.all([sees(mia, "hand 2 of 2"), button(gran, "10").waitFor()]);
  await room.kill();
  await sees(mia, "The room may have closed");
  await sees(mia, "ask the host");
  await sees(gran, "房间可能已经关闭");
  await sees(gran, "1. Mia");
  assert.equal(await button(mia, "10").count(), 0);
  await Promise.all([picture(mia, "en-lost"), picture(gran, "zh-lost")]);
  await assertFits(mia);
});

test("a mistyped code gives a page for a phone, from which to try again", async (t) => {
  const room = await host(t);
  const mia = await phone(t, `${room.url.slice(0, -5)}AAAAA`, SMALL);
  await sees(mia, "No room has this code");
  assert.equal(await mia.evaluate(() => innerWidth), 320);
  await mia.getByRole("textbox").fill(`${room.url.slice(-5).toLowerCase()} `);
  await mia.keyboard.press("Enter");
  await sees(mia, "What shall we call you?");
});
