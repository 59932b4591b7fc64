// Keeps the player's saves and options in the browser, and in step between its tabs.
"use strict";

class SaveStore {
  /**
   * @param {string} game The campaign's id. A host may serve every game from one origin.
   * @param {(path: string, content: Uint8Array | undefined, written: number) => void} learn Tells the game of a file.
   * @param {() => void} warn Tells the player that saves are not being kept.
   */
  constructor(game, learn, warn) {
    this.name = `rushlight:${game}`;
    this.learn = learn;
    this.warn = warn;
    this.hasAskedToPersist = false;
  }

  /** Tells the game of every file. A browser that keeps nothing can still be played in. */
  async open() {
    try {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      this.database = await resultOf(opening);
      this.otherTabs = new BroadcastChannel(this.name);
      this.otherTabs.onmessage = ({ data }) => this.learn(data.path, data.content, data.written);
      const files = await resultOf(this.database.transaction("files").objectStore("files").getAll());
      for (const { path, content, written } of files) {
        this.learn(path, content, written);
      }
    } catch {
      this.warn();
    }
  }

  /**
   * Stores a file whole or not at all. With no content, it removes one.
   * @param {string} path
   * @param {Uint8Array | undefined} content
   * @param {number} written
   */
  keep(path, content, written) {
    try {
      const change = this.database.transaction("files", "readwrite", { durability: "strict" });
      change.onabort = this.warn;
      if (content) {
        change.objectStore("files").put({ path, content, written });
      } else {
        change.objectStore("files").delete(path);
      }
      change.commit();
      this.otherTabs.postMessage({ path, content, written });
    } catch {
      this.warn();
    }
    // A browser that is short of room otherwise clears the sites that it has seen least lately.
    if (path.endsWith(".save") && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
