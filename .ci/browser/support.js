// Plays the room's page in Chromium, against the built program on loopback. The page is loaded as
// http://room.test, because `localhost` is a secure context and a real room is not.
//
// MAKE24 names the program and CHROMIUM the browser. If PICTURES names a folder, each screen is
// photographed into it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page, Route } from "playwright-core" */
/** @import { TestContext } from "node:test" */

export const SMALL = { viewport: { width: 320, height: 480 } };
export const LAPTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };
export const CHINESE = { locale: "zh-CN" };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--host-resolver-rules=MAP room.test 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"],
});
after(() => browser.close());

/** @param {TestContext} t @param {string} url @param {BrowserContextOptions} options */
export async function phone(t, url, options = {}) {
  const usual = { viewport: { width: 360, height: 660 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...usual, locale: "en-GB", ...options });
  // Only a failing test waits this long.
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60000));
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => {
    if (line.text().includes("Content Security")) faults.push(line.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(url.replace("127.0.0.1", "room.test"));
  return page;
}

/** @param {Page} page @param {string | RegExp} text */
export async function sees(page, text) {
  try {
    await page.getByText(text).filter({ visible: true }).first().waitFor();
  } catch {
    assert.fail(`no ${text} in:\n${await page.locator("body").innerText()}`);
  }
}

/** A button, by the name that a screen reader gives it. @param {Page} page @param {string} name */
export function button(page, name) {
  const isHint = ["Hint", "提示"].includes(name);
  return page.getByRole("button", { name, exact: !isHint });
}

/** @param {Page} page @param {...string} names */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).first().click();
}

/** @param {Page} page @param {string} name */
export async function joinAs(page, name) {
  await page.getByRole("textbox").fill(name);
  await page.locator("#join").click();
}

/** A phone that has joined. @param {TestContext} t @param {string} url @param {string} name @param {BrowserContextOptions} options */
export async function seated(t, url, name, options = {}) {
  const page = await phone(t, url, options);
  await joinAs(page, name);
  await page.locator("#not-me").waitFor();
  return page;
}

/** Waits until the host has answered every tap. @param {Page} page */
export async function settled(page) {
  const outbox = `${new URL(page.url()).pathname}/outbox.js`;
  const waiting = await page.evaluateHandle(async (path) => (await import(path)).waiting, outbox);
  await page.waitForFunction((moves) => moves.length === 0, waiting);
}

/** The number on each card that is on the table. @param {Page} page */
export function cards(page) {
  return page.locator("#piles [aria-hidden=false] .value").allTextContents();
}

/**
 * Holds back the page's requests of one kind, as a bad network does, until the returned function
 * is called.
 * @param {Page} page @param {string} ask
 */
export async function holdBack(page, ask) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  await page.route("**/*", async (/** @type {Route} */ route) => {
    if (route.request().postDataJSON()?.ask === ask) await released;
    // The page may have given up on this request, and sent it again.
    await route.continue().catch(() => {});
  });
  return release;
}

/** @param {Page} page @param {string} name */
export async function picture(page, name) {
  if (!process.env.PICTURES) return;
  await page.screenshot({
    path: join(process.env.PICTURES, `${name}.png`),
    animations: "disabled",
  });
}

/**
 * Nothing scrolls or is cut short, and every button is on the screen and big enough for a thumb.
 * @param {Page} page
 */
export async function assertFits(page) {
  const faults = await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    const parts = [...document.querySelectorAll("html, header, h1, main, #facts, #said, #rows li")];
    const scrolling = parts.filter(
      (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth,
    );
    const awkward = [...document.querySelectorAll("button")].filter((button) => {
      const { height, right, bottom } = button.getBoundingClientRect();
      return button.offsetParent && (height < 43 || right > innerWidth || bottom > innerHeight);
    });
    return [...scrolling, ...awkward].map((part) => part.id || part.ariaLabel || part.tagName);
  });
  const text = await page.locator("body").innerText();
  assert.deepEqual(faults, [], `${faults} at ${JSON.stringify(page.viewportSize())}:\n${text}`);
}
