// Fetches the game, starts it, and does for it what only a page can.
"use strict";

/** The share of the progress bar that is the download. The rest is the game's own loading. */
const DOWNLOAD_SHARE = 0.8;
const LARGEST_SAVE_BYTES = 256 << 20;

/** What `rushlight export` says of the game: its id, its files, and this page's words in each language. */
const game = JSON.parse(document.body.dataset.game);
const words = wordsForPlayer();
const canvas = document.querySelector("canvas");
const curtain = document.querySelector("#curtain");
const progress = document.querySelector("progress");
const picker = document.querySelector("input");
const warning = document.querySelector("#warning");
const saves = new SaveStore(game.id, wasm_bindgen.learn, () => {
  warning.textContent = words.keeps_no_saves;
  warning.hidden = false;
});

let hasStopped = false;
/** @type {{name: string, content: Uint8Array} | undefined} */
let pickedFile;
/** The requests for the control port that the game has not taken, and those that it has not answered. */
const requests = { made: 0, waiting: [], unanswered: new Map() };

/** What the game calls. `web/src/page.rs` is the other side. */
const rushlightPage = {
  canvas: () => canvas,
  fail: (cause) => stop(words.failed, cause),
  keep: (path, content, written) => saves.keep(path, content, written),
  askForFile: () => picker.click(),
  takeRequest: () => requests.waiting.shift(),

  showProgress(share) {
    progress.value = DOWNLOAD_SHARE + share * (1 - DOWNLOAD_SHARE);
    // A timer would wait a second at a time in a tab that is in the background.
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  },

  beginFrame(width, height) {
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    if (!curtain.hidden && !hasStopped) {
      curtain.hidden = true;
      canvas.focus();
    }
  },

  download(name, content) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  takeFile() {
    const file = pickedFile;
    pickedFile = undefined;
    return file;
  },

  answer(id, status, type, body) {
    requests.unanswered.get(id)(new Response(body, { status, headers: { "Content-Type": type } }));
    requests.unanswered.delete(id);
  },
};

if (game.playtest) {
  /**
   * The control port. With a body it is a POST.
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<Response>}
   */
  window.rushlight = (path, body) =>
    new Promise((resolve) => {
      const id = ++requests.made;
      requests.unanswered.set(id, resolve);
      requests.waiting.push({ id, path, method: body ? "POST" : "GET", body: body ? JSON.stringify(body) : "" });
    });
}

/** @returns {Record<string, string>} */
function wordsForPlayer() {
  const languageOf = (tag) => tag.split("-")[0].toLowerCase();
  for (const wanted of navigator.languages) {
    const found = game.words.find(({ language }) => languageOf(language) === languageOf(wanted));
    if (found) {
      return found;
    }
  }
  return game.words[0];
}

/**
 * Shows why there is no game. Only the first cause is worth telling.
 * @param {string} message
 * @param {string} [cause]
 */
function stop(message, cause = "") {
  if (!hasStopped) {
    hasStopped = true;
    curtain.hidden = false;
    progress.hidden = true;
    document.querySelector("#status").textContent = message;
    document.querySelector("#cause").textContent = cause;
  }
}

/** A browser keeps a page silent until it has been clicked, and the engine does not try again. */
function playSoundAfterFirstClick() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
        addEventListener(gesture, () => this.state === "suspended" && this.resume(), { capture: true });
      }
    }
  };
}

/**
 * The bytes of one of the game's files, as they come.
 * @param {string} name
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function fetchWithProgress(name) {
  const response = await fetch(`${name}?${game.stamp}`);
  if (!response.ok) {
    throw new Error(`${name}: ${response.status} ${response.statusText}`);
  }
  const count = new TransformStream({
    transform(chunk, output) {
      progress.value += (DOWNLOAD_SHARE * chunk.length) / game.bytes;
      output.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(count);
}

/** The player comes compressed, since a host cannot be counted on to compress it. */
async function loadPlayer() {
  const code = (await fetchWithProgress("player.bin")).pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: new Response(code, { headers: { "Content-Type": "application/wasm" } }) });
}

/** @returns {Promise<Uint8Array>} */
async function loadCampaign() {
  return new Uint8Array(await new Response(await fetchWithProgress("campaign.bin")).arrayBuffer());
}

async function play() {
  if (location.protocol === "file:") {
    return stop(words.needs_server);
  }
  // The engine is given this context when it asks for its own. It clips the HUD by stencil, and a save's
  // picture cannot be copied from a canvas that is antialiased.
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false, stencil: true, powerPreference: "high-performance" })) {
    return stop(words.needs_webgl);
  }
  document.querySelector("#status").textContent = words.loading;
  playSoundAfterFirstClick();
  const [, campaign] = await Promise.all([loadPlayer(), loadCampaign()]);
  await saves.open();
  await wasm_bindgen.start(campaign);
}

picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (file) {
    // One byte too many is enough for the game to refuse it.
    const content = await file.slice(0, LARGEST_SAVE_BYTES + 1).arrayBuffer();
    pickedFile = { name: file.name, content: new Uint8Array(content) };
  }
  picker.value = "";
  canvas.focus();
});
warning.addEventListener("click", () => (warning.hidden = true));
canvas.addEventListener("webglcontextlost", () => stop(words.failed, "The graphics context was lost."));
play().catch((error) => stop(words.failed, String(error)));
