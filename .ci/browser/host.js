// Runs the built program as a plain host on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** @import { TestContext } from "node:test" */

const program = process.env.MAKE24 ?? "../../target/debug/make24";
const homes = mkdtempSync(join(tmpdir(), "make24-"));
process.on("exit", () => rmSync(homes, { recursive: true, force: true }));

/** The data folder that all of one test's hosts share. @param {TestContext} t */
function homeOf(t) {
  return join(homes, t.name.replace(/\W+/g, "-").slice(0, 60));
}

/** Writes a class list, and returns its path. @param {...string} names */
export function classList(...names) {
  const path = join(mkdtempSync(join(homes, "list-")), "4B.txt");
  writeFileSync(path, `${names.join("\n")}\n`);
  return path;
}

/** @param {TestContext} t @param {...string} flags */
export async function host(t, ...flags) {
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  // With no clock, a slow machine cannot run out of time.
  const clock = flags.includes("--seconds") || flags.includes("learn") ? [] : ["--seconds", "0"];
  const args = ["host", "--plain", "--listen", "127.0.0.1", ...port, ...clock, ...flags];
  const child = spawn(program, args, {
    env: { ...process.env, MAKE24_HOME: homeOf(t), LC_ALL: "en_GB.UTF-8" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  /** Ends the host with no goodbye, as a crash or a closed window does. */
  async function kill() {
    child.kill("SIGKILL");
    await ended;
  }
  t.after(kill);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  /** Reads up to the next line that has `part`. @param {string} part */
  async function hears(part) {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.includes(part)) return line.value;
    }
    throw new Error(`the host ended without saying "${part}"`);
  }
  const url = await hears("http://");
  return {
    url,
    port: new URL(url).port,
    /** @param {string} line */
    say: (line) => child.stdin.write(`${line}\n`),
    hears,
    kill,
    ended,
  };
}
