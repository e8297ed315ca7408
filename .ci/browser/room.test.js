// Plays the room's page in Chromium, against the built program on loopback. The page is loaded as
// http://room.test, because `localhost` is a secure context and a real room is not.
//
// MAKE24 names the program and CHROMIUM the browser. If PICTURES names a folder, each screen is
// photographed into it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("node:test").TestContext} Context */

const program = process.env.MAKE24 ?? "../../target/debug/make24";
const home = mkdtempSync(join(tmpdir(), "make24-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--host-resolver-rules=MAP room.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"],
});
after(async () => {
  await browser.close();
  rmSync(home, { recursive: true });
});

/** @param {Context} t @param {...string} flags */
async function host(t, ...flags) {
  const args = ["host", "--plain", "--listen", "127.0.0.1", "--port", "0", ...flags];
  const child = spawn(program, args, { env: { ...process.env, MAKE24_HOME: home } });
  t.after(() => child.kill());
  const [address] = await once(createInterface(child.stdout), "line");
  return {
    url: String(address).replace("127.0.0.1", "room.test"),
    /** @param {string} line */
    say: (line) => child.stdin.write(`${line}\n`),
  };
}

/** @param {Context} t @param {string} url @param {import("playwright-core").BrowserContextOptions} options */
async function phone(t, url, options = {}) {
  const usual = { viewport: { width: 360, height: 660 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...usual, locale: "en-GB", ...options });
  context.setDefaultTimeout(15000);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "console",
    (line) => line.text().includes("Content Security") && faults.push(line.text()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** @param {Page} page @param {string} text */
function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Presses buttons by the names that a screen reader gives them. @param {Page} page @param {...string} names */
async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/** @param {Page} page @param {string} name */
async function joinAs(page, name) {
  await page.getByRole("textbox").fill(name);
  await page.locator("#join").click();
}

/** @param {Page} page @param {string} name */
async function picture(page, name) {
  if (!process.env.PICTURES) return;
  await page.waitForTimeout(1000);
  await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
}

/** Nothing scrolls, and every button is on the screen and big enough for a thumb. @param {Page} page */
async function assertFits(page) {
  const faults = await page.evaluate(() => {
    const parts = [...document.querySelectorAll("html, header, main, #said")];
    const scrolling = parts.filter(
      (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth,
    );
    const awkward = [...document.querySelectorAll("button")].filter((button) => {
      const { height, right, bottom } = button.getBoundingClientRect();
      return button.offsetParent && (height < 43 || right > innerWidth || bottom > innerHeight);
    });
    return [...scrolling, ...awkward].map((part) => part.id || part.ariaLabel || part.tagName);
  });
  assert.deepEqual(faults, [], JSON.stringify(page.viewportSize()));
}

test("three phones play a game together", async (t) => {
  const room = await host(t, "--hand", "2 3 6 10", "--hand", "3 3 8 8");
  const mia = await phone(t, room.url);
  const dad = await phone(t, room.url, {
    reducedMotion: "reduce",
    viewport: { width: 320, height: 480 },
  });
  const gran = await phone(t, room.url, { locale: "zh-CN" });
  assert.equal(await mia.evaluate(() => isSecureContext), false);
  await sees(gran, "怎么称呼你");
  await Promise.all([picture(mia, "en-1-door"), picture(gran, "zh-1-door")]);
  await joinAs(dad, "x".repeat(21));
  await sees(dad, "too long");
  await Promise.all([joinAs(mia, "Mia"), joinAs(dad, "<img src=x>Dad"), joinAs(gran, "奶奶")]);
  await sees(mia, "3 at the table");
  await Promise.all([picture(mia, "en-2-lobby"), picture(gran, "zh-2-lobby")]);

  room.say("start");
  await press(mia, "10", "Take away", "2", "Multiply");
  await press(gran, "提示", "10", "减法", "2");
  await sees(mia, "10−2");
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
  await Promise.all([picture(mia, "en-8-passed"), picture(gran, "zh-8-passed")]);
  await press(dad, "切换到中文", "跳过");
  await sees(mia, "8÷(3−8÷3)");
  room.say("next");
  await sees(mia, "The room has closed");
  await sees(dad, "房间已关闭");
  await sees(mia, "1. Mia");
  await Promise.all([picture(mia, "en-9-closed"), picture(gran, "zh-9-closed")]);
});

test("a reload, a lost network and a second tab lose nothing", async (t) => {
  const room = await host(t, "--hand", "1 2 3 4", "--hand", "2 3 6 10", "--seconds", "0");
  const mia = await phone(t, room.url);
  await joinAs(mia, "Mia");
  await sees(mia, "You're in");
  room.say("start");
  await press(mia, "1", "Multiply", "2", "Multiply", "3", "Multiply", "4");
  await sees(mia, "+1 first");
  room.say("next");
  await press(mia, "10", "Take away", "2");
  await sees(mia, "10−2");
  await mia.reload();
  await sees(mia, "10−2");
  assert.equal(await mia.locator("#who").textContent(), "Mia3");

  await mia.context().setOffline(true);
  await press(mia, "6", "Take away", "3");
  await sees(mia, "Cut off from the room");
  await picture(mia, "en-cut-off");
  await mia.context().setOffline(false);
  await sees(mia, "6−3");

  const newer = await mia.context().newPage();
  await newer.goto(room.url.toLowerCase());
  await sees(newer, "6−3");
  await sees(mia, "another tab");
  await press(mia, "Play here");
  await sees(newer, "another tab");
  await picture(newer, "en-other-tab");
  room.say("free 1");
  await sees(mia, "no longer have a seat");
  await press(mia, "Mia", "8 = 10−2", "Multiply", "3 = 6−3");
  await sees(mia, "Three eights");
});

test("play fits every screen without scrolling, and a laptop can type", async (t) => {
  const room = await host(t, "--hand", "3 3 8 8", "--hand", "1 2 3 12 13", "--hand", "2 3 4");
  const [pocket, laptop] = [
    await phone(t, room.url),
    await phone(t, room.url, { hasTouch: false, isMobile: false }),
  ];
  await Promise.all([joinAs(pocket, "W".repeat(20)), joinAs(laptop, "Dad")]);
  await sees(pocket, "2 at the table");
  await laptop.setViewportSize({ width: 1280, height: 720 });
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
      await pocket.waitForTimeout(250);
      await assertFits(pocket);
      await picture(pocket, `fit-${hand}-${width}`);
    }
    assert.equal(await pocket.getByRole("textbox").count(), 0);
    await laptop.keyboard.type(answer);
    await picture(laptop, `laptop-${hand}`);
    await laptop.keyboard.press("Enter");
    await sees(laptop, hand === 1 ? "not 24" : "Right!");
    room.say("next");
    await sees(pocket, "Look up");
    room.say("next");
  }
});

test("a pupil taps their name, and sees only their own score", async (t) => {
  const list = join(home, "class.txt");
  writeFileSync(list, "Ava\nBen\n王小明\nDev\nEli\n");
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

  const target = Number((await ava.locator("#title").innerText()).replace(/\D/g, ""));
  const [a = 0, b = 0] = (await ava.locator("#piles .value").allInnerTexts()).map(Number);
  const cards = ava.locator("#piles button");
  await cards.nth(a >= b ? 0 : 1).click();
  await press(ava, a + b === target ? "Add" : "Take away");
  await cards.nth(a >= b ? 1 : 0).click();
  await sees(ming, "目标达成");
  await sees(ava, "You solved 1");
  assert.doesNotMatch(await ming.locator("body").innerText(), /Ava/);
  await Promise.all([picture(ava, "en-class-4"), picture(ming, "zh-class-4")]);
});
