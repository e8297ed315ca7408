// The course on a tablet, played by a child who makes mistakes. LESSONS says how far to play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { classList, host } from "./host.js";
import { assertFits, CHINESE, phone, picture, press, SMALL, settled } from "./support.js";

/** @import { Page } from "playwright-core" */
/** @typedef {[from: number, sign: string, to: number]} Merge */

const LESSONS = Number(process.env.LESSONS ?? 1);
const SIDEWAYS = { viewport: { width: 568, height: 320 } };
/** @type {Record<string, (left: number, right: number) => number>} */
const SIGNS = {
  "×": (left, right) => left * right,
  "+": (left, right) => left + right,
  "−": (left, right) => left - right,
};

/**
 * Every way to merge the piles into one, with what it comes to.
 * @param {(number | null)[]} piles @param {string[]} signs
 * @returns {Generator<{ merges: Merge[], value: number }>}
 */
function* ways(piles, signs) {
  const left = [...piles.entries()].flatMap(([at, value]) => (value === null ? [] : { at, value }));
  if (left.length === 1 && left[0]) yield { merges: [], value: left[0].value };
  for (const from of left) {
    for (const to of left.filter((other) => other !== from)) {
      for (const sign of signs) {
        const made = SIGNS[sign]?.(from.value, to.value) ?? -1;
        if (made < 0) continue;
        const next = piles.map((value, at) =>
          at === from.at ? null : at === to.at ? made : value,
        );
        for (const { merges, value } of ways(next, signs)) {
          yield { merges: [[from.at, sign, to.at], ...merges], value };
        }
      }
    }
  }
}

/** Taps out a right answer, or a wrong one. @param {Page} page @param {boolean} isRight @param {() => Promise<void>} afterMerge */
async function answer(page, isRight, afterMerge = async () => {}) {
  const faces = await page.locator("#piles .value").allTextContents();
  const piles = faces.map((face) => (face ? Number(face) : null));
  const signs = await page.locator("#signs button").allTextContents();
  const target = Number(await page.locator("#target").textContent());
  const all = [...ways(piles, signs)].filter(({ value }) => (value === target) === isRight);
  // Lessons 4 and 5 keep one card back, and multiply by it last.
  const keepsOne = all.find(({ merges }) => {
    const [, sign, to] = merges.at(-1) ?? [];
    const made = merges.slice(0, -1);
    const kept = piles[to ?? 0] ?? 0;
    return sign === "×" && [3, 4, 6, 8].includes(kept) && made.every((merge) => merge[2] !== to);
  });
  for (const [from, sign, to] of (keepsOne ?? all[0] ?? assert.fail(`${faces}`)).merges) {
    await page.locator("#piles button").nth(from).click();
    await page.locator("#signs").getByText(sign).click();
    await page.locator("#piles button").nth(to).click();
    await afterMerge();
  }
  await settled(page);
}

for (const [language, options] of Object.entries({ en: SMALL, zh: { ...SIDEWAYS, ...CHINESE } })) {
  test(`a child takes the course by taps alone, in ${language}`, async (t) => {
    const room = await host(t, "--mode", "learn", "--names", classList("Mia", "Leo"));
    const mia = await phone(t, room.url, options);
    await press(mia, "Mia");
    await mia.locator("#choices button").waitFor();
    const seen = new Set();
    let shots = 0;
    /** Checks and photographs each kind of screen once in each lesson. @param {string} kind */
    async function look(kind) {
      await assertFits(mia);
      const key = `${await mia.locator("#place").innerText()} ${kind}`;
      if (!seen.has(key))
        await picture(mia, `learn-${language}-${String(++shots).padStart(3, "0")}`);
      seen.add(key);
    }

    let lesson = "";
    let hands = 0;
    for (let screens = 0; screens < 60 * LESSONS; screens++) {
      const scene = await mia.locator("#game").getAttribute("data-scene");
      const message = await mia.locator("#message").innerText();
      const begins = scene === "board" && /^\D{0,2}(\d+)\s*[.课]/.exec(message);
      if (begins) {
        lesson = begins[1] ?? "";
        hands = 0;
        if (Number(lesson) > LESSONS) break;
      }
      const isFull = (await mia.locator("#stars").innerText()) === "★".repeat(6);
      const isOneOfMany = (scene === "play" || hands > 0) && !isFull;
      await look(isOneOfMany ? `${scene} ${Math.min(hands, 2)}` : message);
      if (scene !== "play") {
        await mia.locator("#choices button").first().click();
        await settled(mia);
        continue;
      }
      hands += 1;
      assert.equal(await mia.getByRole("textbox").count(), 0);
      if (message.includes("start with the")) {
        assert.equal(await mia.locator("#piles [aria-pressed=true]").count(), 1);
      }
      if (hands === 2) {
        await answer(mia, false, () => settled(mia).then(() => look(`${shots} merged`)));
        await mia.locator("[data-tone=bad]").waitFor();
        await mia.locator("#hint").click();
        await settled(mia);
        await look("hint");
        while (await mia.locator("#undo").isEnabled()) await mia.locator("#undo").click();
        await settled(mia);
      }
      if (hands !== 3) await answer(mia, true);
      if ((await mia.locator("#game").getAttribute("data-scene")) === "play") {
        await look("unsolved");
        await mia.locator("#pass").click();
        await settled(mia);
      }
    }
    assert.equal(Number(lesson), LESSONS + 1);
    await room.hears("Mia passed");
  });
}
