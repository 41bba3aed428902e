// Values that banrye stores and that several tabs may show. A tab sends only what it has changed, and takes over what the others have.
import { ask, inTurn } from "./api.js";
import { byId, say } from "./dom.js";

/** @typedef {Record<string, unknown>} Values */
/**
 * @typedef {object} Source
 * @property {string} path
 * @property {Record<string, string>} [query]
 * @property {(key: string) => boolean} isText whether a change of it is refused if another tab was first
 * @property {(changed: Values) => void} adopt shows what was changed elsewhere
 */

const OVERRULED = {
  ko: "다른 곳에서 먼저 고친 내용이 있어서 그것을 불러왔습니다. 여기서 쓰던 내용은 그 칸에서 Ctrl+Z로 되살릴 수 있습니다.",
  en: "This had been changed elsewhere, and now shows that change. Ctrl+Z in its box brings back what you had here.",
};

/** @param {unknown} a @param {unknown} b */
export const differ = (a, b) => (typeof a === "object" ? JSON.stringify(a) !== JSON.stringify(b) : (a ?? "") !== (b ?? ""));

export class Shared {
  /** @type {Values} as banrye last had them */
  #stored = {};
  /** @type {Values} */
  #unsaved = {};

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  get hasUnsavedText() {
    return Object.keys(this.#unsaved).some(this.source.isText);
  }

  /** Notes what the next sync is to save. @param {Values} changed */
  change(changed) {
    Object.assign(this.#unsaved, changed);
  }

  /** Saves what is unsaved, and adopts what is new. */
  sync = inTurn(async () => {
    const { path, query, isText } = this.source;
    if (Object.keys(this.#unsaved).length === 0) this.#take(await ask("GET", path, { query }), []);
    for (let isStale = true; isStale && Object.keys(this.#unsaved).length > 0; ) {
      const sent = { ...this.#unsaved };
      const was = Object.fromEntries(Object.keys(sent).filter(isText).map((key) => [key, this.#stored[key] ?? ""]));
      const reply = await ask("PUT", path, { query, json: { ...sent, was } });
      isStale = reply.isStale;
      const saved = isStale ? [] : Object.keys(sent);
      for (const key of saved) if (this.#unsaved[key] === sent[key]) delete this.#unsaved[key];
      this.#take(reply.stored, saved);
    }
  });

  /** @param {Values} stored @param {string[]} saved the keys that this tab has just set */
  #take(stored, saved) {
    const { isText, adopt } = this.source;
    const theirs = Object.keys({ ...this.#stored, ...stored }).filter((key) => !saved.includes(key) && differ(stored[key], this.#stored[key]));
    this.#stored = stored;
    const isContested = theirs.some((key) => isText(key) && key in this.#unsaved && differ(stored[key], this.#unsaved[key]));
    // What goes with a text that has lost, such as its language, is given up with it.
    const givenUp = Object.keys(this.#unsaved).filter((key) => (isText(key) ? theirs.includes(key) : isContested));
    for (const key of givenUp) delete this.#unsaved[key];
    const adopted = [...theirs, ...givenUp].filter((key) => !(key in this.#unsaved));
    if (adopted.length > 0) adopt(Object.fromEntries(adopted.map((key) => [key, stored[key] ?? ""])));
    if (isContested) say(byId("notice"), OVERRULED);
  }
}
