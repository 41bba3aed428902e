// Small helpers for the page's elements. Whatever comes from a user is only ever set as text.

/** @typedef {{ko: string, en: string}} Words a message in both languages */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id @param {new () => T} [_type] tells the type checker which kind it is
 * @returns {T}
 */
export const byId = (id, _type) => /** @type {T} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {Words} words */
export function both({ ko, en }) {
  const spans = document.createDocumentFragment();
  spans.append(element("span", { lang: "ko" }, ko), element("span", { lang: "en" }, en));
  return spans;
}

/** @param {string} ko @param {string} en */
export const t = (ko, en) => both({ ko, en });

/** @param {string} className @param {() => unknown} onclick @param {(Node | string)[]} children */
export const button = (className, onclick, ...children) => element("button", { type: "button", className, onclick }, ...children);

/** Shows a message in an element, or hides that if there is none. @param {HTMLElement} place @param {Words} [words] */
export function say(place, words) {
  place.replaceChildren(words ? both(words) : "");
  place.hidden = !words;
}

/** @param {Words[]} notes */
export const warnings = (notes) => notes.map((note) => element("p", { className: "note warning" }, both(note)));

/** Has language.js fill in the elements that were just added. */
export const translate = () => document.dispatchEvent(new Event("translate"));

/** @param {string} ko @param {string} en */
export const confirmed = (ko, en) => confirm(document.documentElement.lang === "ko" ? ko : en);

/** Parses HTML that the server has rendered, with every text escaped. @param {string} html */
export const rendered = (html) => element("template", { innerHTML: html }).content;
