// Plays a hand in Chromium 77, which comes in PyPI's Qt 5.14. Playwright cannot drive so old a
// browser, so this speaks the DevTools protocol. OLD_PYTHON names a Python that has those wheels.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import connect from "chrome-remote-interface";
import { classList, host } from "./host.js";

/** @import { TestContext } from "node:test" */

const WINDOW = `
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(["oldest"])
view = QWebEngineView()
view.setFixedSize(320, 480)
view.setHtml("")
view.show()
app.exec()`;

/** Tries for a minute. @template T @param {string} what @param {() => Promise<T>} attempt */
async function eventually(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await sleep(100);
  }
  return assert.fail(`never: ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {TestContext} t */
async function oldBrowser(t) {
  const port = await freePort();
  // This Chromium's system-call filter predates calls that today's C library makes.
  const sandbox = process.getuid?.() === 0 ? "--no-sandbox" : "--disable-seccomp-filter-sandbox";
  const child = spawn(process.env.OLD_PYTHON ?? "../../target/qt/bin/python", ["-c", WINDOW], {
    stdio: ["ignore", "ignore", "inherit"],
    env: {
      ...process.env,
      QT_QPA_PLATFORM: "offscreen",
      QT_QUICK_BACKEND: "software",
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
      QTWEBENGINE_CHROMIUM_FLAGS: `${sandbox} --disable-gpu --no-proxy-server --lang=en-GB`,
    },
  });
  t.after(() => child.kill("SIGKILL"));
  const tools = await eventually("DevTools", () =>
    connect({ host: "127.0.0.1", port, local: true }),
  );
  t.after(() => tools.close());
  /** @param {string} expression */
  async function evaluate(expression) {
    return (await tools.Runtime.evaluate({ expression, returnByValue: true })).result.value;
  }
  return {
    evaluate,
    /** @param {string} url */
    open: (url) => tools.Page.navigate({ url }),
    /** @param {string} text */
    sees: (text) =>
      eventually(text, async () => (await evaluate("document.body.innerText")).includes(text)),
    /** Clicks where the part is drawn, once nothing covers it. @param {...string} selectors */
    async tap(...selectors) {
      for (const selector of selectors) {
        const at = await eventually(selector, () =>
          evaluate(`{
            const part = document.querySelector('${selector}');
            const { left, top, width, height } = part.getBoundingClientRect();
            const at = { x: left + width / 2, y: top + height / 2 };
            width > 40 && part.contains(document.elementFromPoint(at.x, at.y)) && at;
          }`),
        );
        const click = { ...at, button: "left", clickCount: 1 };
        await tools.Input.dispatchMouseEvent({ type: "mousePressed", ...click });
        await tools.Input.dispatchMouseEvent({ type: "mouseReleased", ...click });
      }
    },
    /** @param {string} name */
    async picture(name) {
      if (!process.env.PICTURES) return;
      await sleep(600);
      const { data } = await tools.Page.captureScreenshot({});
      writeFileSync(join(process.env.PICTURES, `oldest-${name}.png`), data, "base64");
    },
  };
}

test("Chromium 77 plays a hand, and begins a lesson", async (t) => {
  const room = await host(t, "--hand", "2 3 6 10", "--seconds", "3600");
  const old = await oldBrowser(t);
  assert.match(await old.evaluate("navigator.userAgent"), /Chrome\/77\./);
  await old.open(`http://127.0.0.1:${room.port}/AAAAA`);
  await old.sees("No room has this code");
  await old.picture("0-no-room");
  await old.open(room.url);
  await old.tap("#typed-name");
  await old.picture("1-door");
  await old.evaluate(`document.execCommand("insertText", false, "Mia")`);
  await old.tap("#join");
  await old.sees("1 at the table");
  await old.picture("2-lobby");

  room.say("start");
  /** @param {...string} names */
  const press = (...names) => old.tap(...names.map((name) => `[aria-label="${name}"]`));
  await press("10", "Take away", "2", "6", "Take away", "3", "8 = 10−2", "Multiply");
  await old.picture("3-play");
  const digit = await old.evaluate(
    `document.querySelector("#piles text:not(:empty)").getBoundingClientRect().height`,
  );
  assert.ok(digit > 30, `a digit is ${digit} px high`);
  const overflow = `document.querySelector("main").scrollHeight - document.querySelector("main").clientHeight`;
  assert.equal(await old.evaluate(overflow), 0);
  await press("3 = 6−3");
  await old.sees("Three eights make 24");
  await old.picture("4-solved");
  room.say("quit");
  await old.sees("The room has closed");
  await old.picture("5-closed");

  const course = await host(t, "--mode", "learn", "--names", classList("Mia", "Leo", "王小明"));
  await old.open(course.url);
  await old.sees("Tap your name");
  await old.picture("6-names");
  await old.tap("#names button");
  for (const label of ["Show me", "Next step", "My turn"]) {
    await old.sees(label);
    await old.picture(`7-${label}`);
    await old.tap("#choices button");
  }
  await old.sees("Hint");
  await old.picture("8-lesson");
  assert.equal(await old.evaluate(overflow), 0);
});
