// Whole games, and how they fit the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { classList, host } from "./host.js";
import {
  assertFits,
  button,
  CHINESE,
  cards,
  joinAs,
  LAPTOP,
  phone,
  picture,
  press,
  SMALL,
  seated,
  sees,
} from "./support.js";

test("three phones play a game together", async (t) => {
  const room = await host(t, "--hand", "2 3 6 10", "--hand", "3 3 8 8");
  const mia = await phone(t, room.url);
  const dad = await phone(t, room.url, {
    reducedMotion: "reduce",
    ...SMALL,
  });
  const gran = await phone(t, room.url, CHINESE);
  assert.equal(await mia.evaluate(() => isSecureContext), false);
  await sees(gran, "怎么称呼你");
  await Promise.all([picture(mia, "en-1-door"), picture(gran, "zh-1-door")]);
  await Promise.all([joinAs(mia, "Mia"), joinAs(dad, "<img src=x>Dad"), joinAs(gran, "奶奶")]);
  await sees(mia, "3 at the table");
  await Promise.all([picture(mia, "en-2-lobby"), picture(gran, "zh-2-lobby")]);

  room.say("start");
  await press(mia, "10", "Take away", "2", "Multiply");
  await press(gran, "提示", "10", "减法", "2");
  await button(mia, "8 = 10−2").waitFor();
  await Promise.all([picture(mia, "en-3-play"), picture(gran, "zh-3-play")]);
  await press(mia, "Undo", "6", "Take away", "3", "Add", "8 = 10−2");
  await sees(mia, "That makes 11, not 24");
  await picture(mia, "en-4-miss");
  await press(mia, "Undo", "3 = 6−3", "Multiply", "8 = 10−2");
  await sees(mia, "Three eights make 24");
  await press(gran, "6", "减法", "3", "乘法", "8 = 10−2");
  await sees(dad, "2 of 3 have it");
  await Promise.all([picture(mia, "en-5-solved"), picture(gran, "zh-5-solved")]);
  assert.doesNotMatch(await dad.locator("body").innerText(), /10−2/);
  await press(dad, "10", "Take away", "6", "Multiply", "2", "Multiply", "3");
  await sees(dad, "+2 solved · +1 nobody else saw it");
  await sees(mia, "<img src=x>Dad");
  assert.equal(await mia.locator("img").count(), 0);
  await Promise.all([
    picture(mia, "en-6-ways"),
    picture(gran, "zh-6-ways"),
    picture(dad, "small-ways"),
  ]);

  room.say("next");
  await sees(mia, "hand 2 of 2");
  room.say("pause");
  await sees(mia, "Paused");
  await Promise.all([picture(mia, "en-7-paused"), picture(gran, "zh-7-paused")]);
  room.say("resume");
  await Promise.all([press(mia, "Pass"), press(gran, "跳过")]);
  await Promise.all([sees(mia, "You passed"), sees(gran, "已跳过")]);
  await Promise.all([picture(mia, "en-8-passed"), picture(gran, "zh-8-passed")]);
  await press(dad, "切换到中文", "跳过");
  await sees(mia, "8÷(3−8÷3)");
  room.say("next");
  await sees(mia, "The room has closed");
  await sees(dad, "房间已关闭");
  await sees(mia, "1. Mia");
  await Promise.all([picture(mia, "en-9-closed"), picture(gran, "zh-9-closed")]);
});

test("play fits every screen without scrolling, and a laptop can type", async (t) => {
  const room = await host(t, "--hand", "3 3 8 8", "--hand", "1 2 3 12 13", "--hand", "2 3 4");
  const [pocket, laptop] = [await phone(t, room.url), await phone(t, room.url, LAPTOP)];
  await Promise.all([joinAs(pocket, "W".repeat(20)), joinAs(laptop, "Dad")]);
  await sees(pocket, "2 at the table");
  room.say("start");
  const answers = ["8/(3-8/3)", "(13-12)*(1+2)*3", "2*3*4"];
  for (const [hand, answer] of answers.entries()) {
    await Promise.all([pocket, laptop].map((page) => sees(page, `hand ${hand + 1} of 3`)));
    await press(pocket, "Hint");
    await pocket.locator("[data-tone=hint]").waitFor();
    for (const [width, height] of /** @type {const} */ ([
      [320, 480],
      [568, 280],
      [390, 750],
      [820, 1100],
      [1100, 750],
    ])) {
      await pocket.setViewportSize({ width, height });
      await assertFits(pocket);
      await picture(pocket, `fit-${hand}-${width}`);
    }
    assert.equal(await pocket.getByRole("textbox").count(), 0);
    await laptop.keyboard.type(answer);
    await picture(laptop, `laptop-${hand}`);
    await laptop.keyboard.press("Enter");
    await sees(laptop, hand === 1 ? "not 24" : "Right!");
    room.say("next");
    await pocket.locator("#rows li").first().waitFor();
    room.say("next");
  }
});

test("a pupil taps their name, and sees only their own score", async (t) => {
  const list = classList("Ava", "Ben", "王小明", "Dev", "Eli");
  const room = await host(t, "--class", "--own-pace", "--names", list, "--count", "1");
  const [ava, ming] = [await phone(t, room.url), await phone(t, room.url, { locale: "zh-TW" })];
  await Promise.all([picture(ava, "en-class-1"), picture(ming, "zh-class-1")]);
  await Promise.all([press(ava, "Ava"), press(ming, "王小明")]);
  await sees(ava, "2 of 5 here");
  room.say("start");
  await sees(ava, "The class has 0 of 1");
  await Promise.all([picture(ava, "en-class-2"), picture(ming, "zh-class-2")]);
  await press(ming, "跳过");
  await sees(ming, "来看看怎么算");
  await picture(ming, "zh-class-3");

  const target = Number(await ava.locator("#target").textContent());
  const [a = 0, b = 0] = (await cards(ava)).map(Number);
  const piles = ava.locator("#piles button");
  await piles.nth(a >= b ? 0 : 1).click();
  await press(ava, a + b === target ? "Add" : "Take away");
  await piles.nth(a >= b ? 1 : 0).click();
  await sees(ming, "目标达成");
  await sees(ava, "You solved 1");
  assert.doesNotMatch(await ming.locator("body").innerText(), /Ava/);
  await Promise.all([picture(ava, "en-class-4"), picture(ming, "zh-class-4")]);
});

test("at 320 px the name, the hand's number and each finder can be read", async (t) => {
  const room = await host(t, ...Array(10).fill(["--hand", "2 3 6 10"]).flat());
  const gran = await seated(t, room.url, "Grandma Wilhelmina", SMALL);
  const other = await seated(t, room.url, "Great Uncle Bernard", SMALL);
  await assertFits(gran);
  room.say(`start${"\nnext\nnext".repeat(9)}`);
  await sees(gran, "hand 10 of 10");
  await assertFits(gran);
  await picture(gran, "small-play");
  await press(other, "10", "Take away", "2", "6", "Take away", "3", "Multiply", "8 = 10−2");
  await sees(gran, "1 of 2 ha");
  await press(gran, "Pass");
  await sees(gran, "Great Uncle Bernard");
  await picture(gran, "small-finders");
  await assertFits(gran);
});
