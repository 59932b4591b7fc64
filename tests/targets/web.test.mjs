// The demo, exported for the web by the archive for Linux, and played in Chromium with its mouse and keys.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { keepPicture, linuxKit, run, rushlight, scratch, startServer, until } from "./kit.mjs";

const FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"];
const SIZE = { width: 1024, height: 600 };
const executablePath = process.env.RUSHLIGHT_CHROMIUM ?? run("sh", ["-c", "command -v chromium"]).trim();
let host;

// A host that sends no headers but a type, and keeps games in subfolders.
const server = createServer((request, response) => {
  const [, folder, name] = request.url.match(/^\/games\/(release|playtest)\/([\w.]*)/) ?? [];
  const file = folder && join(scratch, folder, name || "index.html");
  if (request.url === "/shop") {
    response.setHeader("Content-Type", "text/html");
    response.end(`<iframe src="${host}/games/release/" width="960" height="540" style="border: 0"></iframe>`);
  } else if (file && existsSync(file)) {
    response.setHeader("Content-Type", file.endsWith(".html") ? "text/html" : "application/octet-stream");
    response.end(readFileSync(file));
  } else {
    response.writeHead(404).end();
  }
});

before(async () => {
  rushlight("new", "demo", "--demo");
  rushlight("-C", "demo", "export", "playtest", "--target", "web", "--playtest");
  rushlight("-C", "demo", "export", "release.zip", "--target", "web");
  run("unzip", ["-q", "release.zip", "-d", "release"]);
  await once(server.listen(0, "127.0.0.1"), "listening");
  host = `http://127.0.0.1:${server.address().port}`;
});

after(() => server.close());

/**
 * A page in a profile of its own. The test fails if the page reports an error. The profile is on disk,
 * since a private window lets no frame keep anything.
 */
async function newPage(test, flags = []) {
  const profile = mkdtempSync(join(scratch, "profile-"));
  // Debian's Chromium, unlike others, begins by refusing storage to every other site's frame.
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify({ profile: { cookie_controls_mode: 0 } }));
  const context = await chromium.launchPersistentContext(profile, { executablePath, args: [...FLAGS, ...flags], viewport: SIZE, locale: "en" });
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /\[ERROR\]|GL_INVALID|WebGL: INVALID/.test(message.text()) && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** Waits until the game in a page or a frame has drawn itself. */
async function loaded(frame) {
  await frame.waitForFunction(() => document.querySelector("#curtain")?.hidden || document.querySelector("progress")?.hidden);
  assert.equal(await frame.textContent("#cause"), "");
}

/** A playtest's control port is used to look, and to skip what would take minutes. Clicks are the browser's own. */
function playerOf(page) {
  const ask = (path, body) => page.evaluate(([path, body]) => rushlight(path, body).then((answer) => answer.json()), [path, body]);
  const state = () => ask("/state");
  return {
    ask,
    state,
    until: (what, holds) => until(what, async () => holds(await state())),
    async press(name) {
      const { x, y } = await until(`${name} is shown`, async () => (await ask("/labels")).buttons.find((button) => button.name === name));
      await page.mouse.click(x, y);
    },
    async clickOnMap({ x, y }) {
      const { view } = await state();
      const { width, height } = page.viewportSize();
      await page.mouse.click(((x - view.x) / view.width) * width, ((y - view.y) / view.height) * height);
    },
  };
}

/** The text of the save of this name in the browser's database, once it is there. */
function storedSave(frame, name) {
  return until(`${name} is stored`, () =>
    frame.evaluate(async (name) => {
      const files = await resultOf(saves.database.transaction("files").objectStore("files").getAll());
      const file = files.find(({ path }) => path.endsWith(`/${name}.save`));
      return file && new TextDecoder().decode(file.content);
    }, name),
  );
}

test("the demo downloads 30 MB or less", (test) => {
  // The page never asks for the notices.
  const files = readdirSync(join(scratch, "release")).filter((name) => name !== "licences.txt");
  const bytes = files.reduce((sum, name) => sum + statSync(join(scratch, "release", name)).size, 0);
  test.diagnostic(`${(bytes / 1e6).toFixed(1)} MB`);
  assert.ok(bytes <= 30e6);
});

test("start, talk, travel, fight, save, reload the page, and go on", async (test) => {
  const page = await newPage(test);
  const player = playerOf(page);
  const picture = async (name) => keepPicture(`web-${name}`, await page.screenshot());
  await page.goto(`${host}/games/playtest/`);
  await loaded(page);
  assert.equal((await player.state()).title, true);
  await picture("title");

  await player.press("new");
  await player.until("the opening plays", (state) => state.cutscene);
  await until("the opening is over", async () => {
    const { cutscene, talk } = await player.state();
    if (cutscene || talk) {
      await page.keyboard.press(talk?.replies.length ? "1" : "Escape");
    }
    return !cutscene && !talk;
  });
  const chandler = async () => (await player.state()).actors.find((actor) => actor.id === "chandler");
  const maud = await chandler();
  await player.ask("/action", { action: "teleport", region: "village", at: [maud.x + 90, maud.y + 40] });
  await until("Maud is clicked", async () => {
    const { x, y } = await chandler();
    await player.clickOnMap({ x, y: y - 20 });
    return (await player.ask("/step", { seconds: 3 })).talk?.npc === "chandler";
  });
  const { node } = (await player.state()).talk;
  await picture("talk");
  await player.press("reply-1");
  await player.until("she has answered", (state) => state.talk?.node !== node);
  await player.ask("/action", { action: "end_talk" });
  await player.until("there is music", (state) => state.sounds.includes("assets/sounds/theme-village.ogg"));

  const exit = (await player.state()).world.exits.find(({ to }) => to === "forest");
  await player.ask("/action", { action: "teleport", region: "village", at: [exit.x, exit.y] });
  await player.until("the journey is offered", (state) => state.world.offer === exit.id);
  await page.keyboard.press("e");
  await player.until("the party is in the forest", (state) => state.region === "forest");

  await player.ask("/action", { action: "cause", effect: { Level: 6 } });
  const foe = (await player.state()).actors.find((actor) => actor.enemy);
  await player.ask("/action", { action: "teleport", region: "forest", at: [foe.x + 60, foe.y] });
  await player.ask("/action", { action: "attack", target: foe.id });
  await player.until("there is a fight", (state) => state.fighting && state.paused);
  await page.keyboard.press("Space");
  await player.until("a blow is struck", (state) => state.log.some(({ text }) => /hits|misses/.test(text)));
  await picture("fight");
  await until("the fight is won", async () => !(await player.ask("/step", { seconds: 5 })).fighting);

  await page.keyboard.press("F5");
  await storedSave(page, "Quicksave");
  const saved = await player.state();
  assert.equal(saved.fallen, false);
  await page.reload();
  await loaded(page);
  await player.press("continue");
  await player.until("the game goes on", (state) => !state.title);
  const resumed = await player.state();
  assert.deepEqual([resumed.region, resumed.story.experience, resumed.story.flags], ["forest", saved.story.experience, saved.story.flags]);
  assert.deepEqual(resumed.content.problems, []);

  await player.press("menu");
  await player.press("load");
  const downloading = page.waitForEvent("download");
  await player.press("download-Quicksave");
  const download = await downloading;
  await picture("saves");
  assert.equal(download.suggestedFilename(), "Quicksave.save");
  const buffer = readFileSync(await download.path());
  const pick = async (buffer) => {
    const choosing = page.waitForEvent("filechooser");
    await player.press("from-file");
    await (await choosing).setFiles({ name: "Quicksave.save", mimeType: "text/plain", buffer });
  };
  await pick(Buffer.from(buffer.toString().replace("forest", "forgery")));
  await player.until("a damaged save is refused", (state) => state.announcement?.includes("damaged"));
  await pick(buffer);
  await player.until("the file is loaded, and replaces nothing", (state) => state.saves.includes("Quicksave (2)"));

  await page.setViewportSize({ width: 800, height: 700 });
  await page.waitForFunction(() => canvas.width === 800 && canvas.height === 700);
  await player.until("the view has the window's shape", ({ view }) => Math.abs(view.width / view.height - 8 / 7) < 0.01);
  await picture("resized");
});

test("a release plays in another site's frame, with progress, sound after a click, and no tools", async (test) => {
  const page = await newPage(test, ["--autoplay-policy=document-user-activation-required"]);
  // Playwright's own questions count as gestures, so the page tells of these by itself.
  const told = [];
  page.on("console", (message) => told.push(message.text()));
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        this.onstatechange = () => console.log(`sound ${this.state}`);
        console.log(`sound ${this.state}`);
      }
    };
    new MutationObserver(([{ target }]) => console.log(`progress ${Math.floor(target.value * 5)}`)).observe(document, {
      subtree: true,
      attributeFilter: ["value"],
    });
  });
  await page.goto(`${host.replace("127.0.0.1", "localhost")}/shop`);
  await until("the sound is ready", () => told.includes("sound suspended"));
  assert.ok(!told.includes("sound running"));
  assert.ok(new Set(told.filter((text) => text.startsWith("progress"))).size >= 4, told.join());
  await page.mouse.click(40, 40);
  await until("the sound plays", () => told.includes("sound running"));

  const [, frame] = page.frames();
  await loaded(frame);
  assert.equal(await frame.evaluate(() => typeof rushlight), "undefined");
  const type = async (key) => {
    await page.keyboard.press(key);
    await frame.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  };
  for (const key of ["x", "Enter", "Escape", "f", "F3", "`", "F5"]) {
    await type(key);
  }
  // An open console would have taken F5 for itself.
  const save = await storedSave(frame, "Quicksave");
  keepPicture("web-frame", await page.screenshot());
  // The village has no fog, and F would have turned it on.
  assert.match(save, /\("village", \(false/);
});

test("a new campaign is played by `rushlight serve`, in a browser that keeps nothing", async (test) => {
  rushlight("new", "mine");
  rushlight("-C", "mine", "export", "site", "--target", "web", "--playtest");
  const address = await startServer(test, join(linuxKit, "rushlight"), ["serve", "site", "--port", "0"]);
  const page = await newPage(test);
  await page.addInitScript(() => delete window.indexedDB);
  await page.goto(address);
  await loaded(page);
  assert.match(await page.textContent("#warning"), /not keeping your saves/);
  const player = playerOf(page);
  await player.press("new");
  await player.until("the game has begun", (state) => !state.title);
  await page.keyboard.press("F5");
  await player.until("it is saved for this visit", (state) => state.saves.includes("Quicksave"));
  assert.deepEqual((await player.state()).content.problems, []);
});

test("the page says why it cannot play", async (test) => {
  const withoutWebGl = await newPage(test, ["--disable-webgl2"]);
  await withoutWebGl.goto(`${host}/games/release/`);
  assert.match(await withoutWebGl.textContent("#status"), /needs WebGL 2/);
  keepPicture("web-no-webgl", await withoutWebGl.screenshot());

  const page = await newPage(test);
  await page.goto(`file://${scratch}/release/index.html`);
  assert.match(await page.textContent("#status"), /cannot be opened as a file/);

  await page.route(/campaign\.bin/, (route) => route.fulfill({ status: 404 }));
  await page.goto(`${host}/games/release/`);
  await page.waitForSelector("progress", { state: "hidden" });
  assert.match(await page.textContent("#cause"), /campaign\.bin: 404/);
});
