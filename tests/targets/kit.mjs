// What the tests of the archives share: running the kit, and driving a game through its control port.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

export const linuxKit = process.env.RUSHLIGHT_LINUX_KIT;
export const windowsKit = process.env.RUSHLIGHT_WINDOWS_KIT;

/** A folder for this run, which is also the player's home. */
export const scratch = mkdtempSync(join(tmpdir(), "rushlight-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
export const environment = { ...process.env, LANGUAGE: "en" };
for (const variable of ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]) {
  environment[variable] = join(scratch, "home");
}

/** Runs a program to its end, and returns what it printed. */
export function run(program, args, { status = 0, ...options } = {}) {
  const result = spawnSync(program, args, { cwd: scratch, env: environment, encoding: "utf8", timeout: 600_000, ...options });
  const output = `${result.stdout}${result.stderr}`;
  assert.equal(result.status, status, `${program} ${args.join(" ")}: ${result.error ?? output}`);
  return output;
}

export const rushlight = (...args) => run(join(linuxKit, "rushlight"), args);

/** Starts a program that prints an address, and returns that. The program ends with `test`. */
export async function startServer(test, program, args) {
  const child = spawn(program, args, { cwd: scratch, env: environment, stdio: ["ignore", "pipe", "pipe"] });
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const ended = once(child, "exit");
  test.after(() => (child.kill(), ended));
  for await (const line of createInterface(child.stdout)) {
    const address = line.match(/http:\/\/[\d.:]+/);
    if (address) {
      child.stdout.resume();
      return address[0];
    }
  }
  assert.fail(`${program} printed no address: ${errors}`);
}

/** Starts a playtest, and returns a function that sends requests to its control port. */
export async function startGame(test, program, args) {
  const address = await startServer(test, program, [...args, "--control", "0", "--paused"]);
  return async (path, body) => {
    const response = await fetch(address + path, body && { method: "POST", body: JSON.stringify(body) });
    assert.ok(response.ok, `${path}: ${response.ok || (await response.text())}`);
    return path === "/screenshot" ? Buffer.from(await response.arrayBuffer()) : response.json();
  };
}

/** Asks `question` until its answer is true, and returns that. */
export async function until(what, question) {
  const deadline = Date.now() + 180_000;
  for (;;) {
    const answer = await question();
    if (answer) {
      return answer;
    }
    assert.ok(Date.now() < deadline, `gave up waiting until ${what}`);
    await setTimeout(200);
  }
}

/** Keeps a picture for a person to look at, if RUSHLIGHT_PICTURES names a folder. */
export function keepPicture(name, png) {
  if (process.env.RUSHLIGHT_PICTURES) {
    mkdirSync(process.env.RUSHLIGHT_PICTURES, { recursive: true });
    writeFileSync(join(process.env.RUSHLIGHT_PICTURES, `${name}.png`), png);
  }
}
