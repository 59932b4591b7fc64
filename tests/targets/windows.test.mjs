// The archive for Windows and the games that are exported for it, under Wine.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { environment, keepPicture, run, rushlight, scratch, startGame, until, windowsKit } from "./kit.mjs";

Object.assign(environment, { WINEPREFIX: join(scratch, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=" });
const kit = (args, options) => run("wine", [join(windowsKit, "rushlight.exe"), ...args], options);

before(() => {
  // Wine's own processes outlast the command that starts them, and would hold its pipes open.
  run("wine", ["wineboot", "--init"], { stdio: "ignore" });
  run("wineserver", ["--wait"]);
  const library = join(environment.WINEPREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  run("x86_64-w64-mingw32-gcc", ["-shared", "-o", library, new URL("bcryptprimitives.c", import.meta.url).pathname, "-ladvapi32"]);
  run("wineserver", ["--persistent"], { stdio: "ignore" });
  run("wine", ["wineboot"], { stdio: "ignore" });
});

after(() => run("wineserver", ["--kill"]));

test("the command line makes, checks, proves, renames and translates a campaign", () => {
  kit(["new", "Mühle"]);
  const inMill = (...args) => kit(["-C", "Mühle", ...args]);
  assert.match(inMill("check"), /0 errors, 0 warnings/);
  assert.match(kit(["-C", "Mühle", "talk", "neighbour"], { input: "1\r\n" }), /Hazel/);
  inMill("rename", "npc", "neighbour", "hazel");
  inMill("translate", "it");
  assert.match(inMill("prove"), /Proved/);
  assert.match(rushlight("-C", "Mühle", "check"), /0 errors/);
});

test("a path in the wrong case works there, and is reported", () => {
  kit(["new", "case"]);
  const world = join(scratch, "case/data/world.ron");
  writeFileSync(world, readFileSync(world, "utf8").replace("scenes/start.rgs", "Scenes/Start.rgs"));
  assert.match(kit(["-C", "case", "check"]), /is spelt `assets\/scenes\/start.rgs` on disk/);
  assert.match(kit(["-C", "case", "export", "site", "--target", "web"], { status: 1 }), /would not find it/);
});

test("the executor plays, reloads a saved file, and saves", async (test) => {
  kit(["new", "live"]);
  const game = await startGame(test, "wine", [join(windowsKit, "executor.exe"), "-C", "live"]);
  assert.deepEqual((await game("/state")).content.problems, []);
  const npc = join(scratch, "live/data/npcs/neighbour.ron");
  writeFileSync(npc, readFileSync(npc, "utf8").replace("Hazel", "Rowan"));
  await until("the name changes", async () => (await game("/state")).actors.some(({ name }) => name === "Rowan"));
  assert.deepEqual((await game("/user_input/key", { key: "F5" })).saves, ["Quicksave"]);
  assert.match((await game("/user_input/key", { key: "F9" })).announcement, /Loaded/);
});

test("the editor opens a campaign with the kit's settings", async (test) => {
  kit(["new", "edited"]);
  const editor = spawn("wine", [join(windowsKit, "rushlight-editor.exe"), "-C", "edited"], { cwd: scratch, env: environment, stdio: "ignore" });
  test.after(() => editor.kill());
  const file = join(scratch, "edited/settings.ron");
  const settings = await until("it has saved its settings", () => existsSync(file) && readFileSync(file, "utf8").match(/.*start\.rgs.*/s)?.[0]);
  assert.match(settings, /show_bounds: false/);
  assert.match(settings, /executor\.exe/);
});

test("Windows exports for each target what Linux does", () => {
  kit(["new", "both"]);
  const outs = ["from-windows", "from-linux"];
  const exportFromBoth = (target) => {
    kit(["-C", "both", "export", outs[0], "--target", target]);
    rushlight("-C", "both", "export", outs[1], "--target", target);
  };
  for (const target of ["linux", "windows"]) {
    exportFromBoth(target);
    assert.deepEqual(...outs.map((out) => JSON.parse(readFileSync(join(scratch, out, "rushlight-export.json")))), target);
  }
  // The engine ends the lines of its index of assets as the system does.
  exportFromBoth("web");
  outs.forEach((out) => run("unzip", ["-q", `${out}/campaign.bin`, "-d", `${out}-pack`]));
  run("diff", ["--recursive", "--brief", "--strip-trailing-cr", ...outs.map((out) => `${out}-pack`)]);
});

test("a game that Linux exports has no console, and plays", async (test) => {
  rushlight("new", "lamp", "--demo");
  rushlight("-C", "lamp", "export", "release", "--target", "windows");
  const release = join(scratch, "release/lamp.exe");
  assert.match(run("x86_64-w64-mingw32-objdump", ["-p", release], { maxBuffer: 1 << 30 }), /Subsystem.*Windows GUI/);
  run("wine", [release, "--screenshot", "title.png"]);
  keepPicture("windows-title", readFileSync(join(scratch, "title.png")));

  rushlight("-C", "lamp", "export", "playtest", "--target", "windows", "--playtest");
  const game = await startGame(test, "wine", [join(scratch, "playtest/lamp.exe"), "--start", "ferry"]);
  keepPicture("windows-village", await game("/screenshot"));
  const state = await game("/action", { action: "teleport", region: "forest" });
  assert.deepEqual([state.region, state.content.problems], ["forest", []]);
});
