// One hand on the page: its clock, hints, slips and typing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "./host.js";
import {
  assertFits,
  button,
  cards,
  holdBack,
  LAPTOP,
  phone,
  picture,
  press,
  SMALL,
  seated,
  sees,
  settled,
} from "./support.js";

test("the time bar goes on shrinking through taps and new views", async (t) => {
  const room = await host(t, "--hand", "2 3 6 10", "--seconds", "600");
  const mia = await seated(t, room.url, "Mia");
  room.say("start");
  await button(mia, "10").waitFor();
  const width = async () => (await mia.locator("#clock").boundingBox())?.width ?? 0;
  const atFirst = await width();
  assert.ok(atFirst > 300);
  while ((await width()) > atFirst - 1) await mia.waitForTimeout(200);
  for (const name of ["10", "Take away", "2"]) {
    const before = await width();
    await press(mia, name);
    await settled(mia);
    assert.ok((await width()) <= before, name);
  }
});

test("a hint's cost is known beforehand, and the last hint stays", async (t) => {
  const room = await host(t, "--hand", "2 4 6 8", "--hand", "3 3 8 8");
  const mia = await seated(t, room.url, "Mia", SMALL);
  /** @param {number} count */
  async function takeHints(count) {
    for (let taken = 0; taken < count; taken++) {
      await press(mia, "Hint");
      await settled(mia);
      await assertFits(mia);
    }
    return mia.locator("#message").innerText();
  }
  room.say("start");
  await sees(mia, /−\d point/);
  await picture(mia, "hint-cost");
  const last = await takeHints(3);
  assert.equal(await mia.locator("#hint-cost").innerText(), "");
  assert.ok((await takeHints(2)).includes(last));
  await picture(mia, "hint-last");

  room.say("next\nnext");
  await sees(mia, "hand 2 of 2");
  assert.match(await takeHints(3), /8÷3/);
  assert.doesNotMatch(await mia.locator("#message").innerText(), /3−8/);
});

test("a hint after a wrong total is a real hint", async (t) => {
  const room = await host(t, "--hand", "2 4 6 8");
  const mia = await seated(t, room.url, "Mia", SMALL);
  room.say("start");
  await press(mia, "2", "Add", "4", "Add", "6", "Add", "8");
  await sees(mia, "That makes 20");
  await press(mia, "Hint");
  await mia.locator("[data-tone=hint]").waitFor();
  await picture(mia, "hint-after-miss");
  assert.ok((await cards(mia)).length > 1);
  assert.equal(await mia.locator("[aria-pressed=true]").count(), 0);
  await assertFits(mia);
});

test("a refused merge leaves the first card picked", async (t) => {
  const room = await host(t, "--rules", "school", "--hand", "2 7 5 10");
  const mia = await seated(t, room.url, "Mia");
  room.say("start");
  await press(mia, "7", "Divide", "2");
  await mia.locator("[data-tone=caution]").waitFor();
  assert.deepEqual(await mia.locator("#piles [aria-pressed=true] .value").allTextContents(), ["7"]);
  await press(mia, "Add", "2");
  await button(mia, "9 = 7+2").waitFor();
});

test("a Pass can be taken back while the hand runs, and its end says why", async (t) => {
  const room = await host(t, ...Array(2).fill(["--hand", "1 2 3 4"]).flat());
  const mia = await seated(t, room.url, "Mia", SMALL);
  const dad = await seated(t, room.url, "Dad");
  room.say("start");
  await press(mia, "Pass");
  await sees(mia, "You passed");
  await picture(mia, "passed");
  await mia.locator("#choices button").click();
  await press(mia, "1", "Multiply", "2", "Multiply", "3", "Multiply", "4");
  await sees(mia, "Right!");
  await press(dad, "Pass");
  await sees(mia, /everyone/i);
  await picture(mia, "ended-by-everyone");
  room.say("next\nnext");
  await sees(mia, /host ended/i);
});

test("a hand that runs out of time says so", async (t) => {
  const room = await host(t, "--hand", "1 2 3 4", "--seconds", "1");
  const mia = await seated(t, room.url, "Mia");
  room.say("start");
  await sees(mia, "Time is up");
});

test("typing survives a pause and a hint, and can use a merged card", async (t) => {
  const room = await host(t, "--hand", "1 2 3 4 6", "--target", "36");
  const dad = await seated(t, room.url, "Dad", LAPTOP);
  room.say("start");
  await press(dad, "2", "Add", "6");
  await button(dad, "8 = 2+6").waitFor();
  await dad.keyboard.type("8*4");
  room.say("pause");
  await sees(dad, "Paused");
  room.say("resume");
  await button(dad, "8 = 2+6").waitFor();
  const focused = () => dad.evaluate(() => document.activeElement?.id);
  assert.equal(await focused(), "answer");
  await dad.keyboard.type("+1+3");
  await press(dad, "Hint");
  await settled(dad);
  assert.equal(await focused(), "answer");
  assert.equal(await dad.getByRole("textbox").inputValue(), "8*4+1+3");
  await picture(dad, "laptop-merged");
  await dad.keyboard.press("Enter");
  await sees(dad, "Right!");
});

test("negative cards and cards up to 25 are tapped and typed", async (t) => {
  const room = await host(t, "--hand", "3 4 -6 10", "--hand", "25 23 -12 1");
  const mia = await seated(t, room.url, "Mia", SMALL);
  const dad = await seated(t, room.url, "Dad", LAPTOP);
  room.say("start");
  await press(mia, "4", "Take away");
  await picture(mia, "signed-1");
  const release = await holdBack(mia, "move");
  await press(mia, "−6");
  await button(mia, "… = 4−(−6)").waitFor();
  release();
  await button(mia, "10 = 4−(−6)").waitFor();
  await picture(mia, "signed-2");
  await dad.keyboard.type("3*(10+4)-6*3\n");
  await dad.locator("[data-tone=caution]").waitFor();
  await dad.getByRole("textbox").fill("3*(4+10+(-6))");
  await dad.keyboard.press("Enter");
  await sees(dad, "Right!");
  await press(mia, "Undo", "4", "Add", "−6", "Add", "10", "Multiply", "3");
  await sees(mia, "+2 solved");
  await picture(mia, "signed-3");

  room.say("next");
  await press(mia, "23", "Take away", "25");
  await button(mia, "−2 = 23−25").waitFor();
  await picture(mia, "signed-4");
  await assertFits(mia);
  await press(mia, "Multiply", "−12", "Multiply", "1");
  await sees(mia, "Right!");
});

test("a failure to draw is not called a lost connection", async (t) => {
  const room = await host(t, "--hand", "1 2 3 4");
  const mia = await seated(t, room.url, "Mia");
  await mia.evaluate(() => document.getElementById("signs")?.remove());
  room.say("start");
  await sees(mia, "could not draw");
  await sees(mia, "没能显示");
  assert.doesNotMatch(await mia.locator("body").innerText(), /Cut off/);
});

test("a browser below the floor reads a sentence in both languages", async (t) => {
  const room = await host(t);
  const old = await phone(t, room.url, SMALL);
  await old.addInitScript("delete Array.prototype.flat");
  await old.reload();
  // Playwright's own queries need `flat`.
  assert.match(
    await old.evaluate("document.body.innerText"),
    /^This browser is too old.*太旧.*。$/s,
  );
});
