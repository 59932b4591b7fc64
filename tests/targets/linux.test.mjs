// The archive for Linux, used as a designer with no compiler would.

import assert from "node:assert/strict";
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { keepPicture, linuxKit, run, rushlight, scratch, startGame } from "./kit.mjs";

test("a new campaign is played, exported, and played from the zip file", async (test) => {
  rushlight("new", "mill");
  const game = await startGame(test, join(linuxKit, "executor"), ["-C", "mill"]);
  assert.equal((await game("/action", { action: "converse", npc: "neighbour" })).talk.npc, "neighbour");

  assert.match(rushlight("-C", "mill", "export", "mill.zip"), /a release for linux/);
  run("unzip", ["-q", "mill.zip", "-d", "download"]);
  rmSync(join(scratch, "mill"), { recursive: true });
  const program = join(scratch, "download/mill");
  assert.doesNotMatch(run(program, ["--screenshot", "release.png"]), /\[(ERROR|WARNING)\]/);
  keepPicture("linux-release", readFileSync(join(scratch, "release.png")));
  assert.match(run(program, ["--control", "0"], { status: 2 }), /is a release/);
  // The executor holds the demo, which no other game needs.
  assert.ok(statSync(program).size < statSync(join(linuxKit, "executor")).size - 20e6);
});
