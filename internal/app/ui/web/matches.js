// The list of matches that opens under the problem field.
import { ask, Newest } from "./api.js";
import { both, byId, element } from "./dom.js";

/** @import {Listed} from "./problem.js" */

export const NOT_HERE = {
  ko: "여기에 없는 문제입니다. 문제 모음을 추가하거나 내 문제로 만들어 보세요.",
  en: "No problem here has that name. Add a collection, or make it a problem of your own.",
};

const field = byId("problem", HTMLInputElement);
const list = byId("matches");
const searching = new Newest();
/** What the matches were found for. */
let matchedWords = "";

/** @param {Listed} problem */
export const nameOf = (problem) => [element("b", {}, both(problem.title)), " ", element("small", {}, problem.label || problem.name)];

/** @param {Listed} problem @param {number} index */
function optionFor(problem, index) {
  const onclick = () => field.dispatchEvent(new CustomEvent("choose", { detail: problem.name }));
  return element("li", { id: `match${index}`, role: "option", onclick }, ...nameOf(problem));
}

export const openMatches = () =>
  searching.start(async (signal) => {
    /** @type {Listed[]} */
    const found = await ask("GET", "problems", { query: { words: field.value }, signal });
    list.replaceChildren(...(found.length > 0 ? found.map(optionFor) : [element("li", {}, both(NOT_HERE))]));
    list.hidden = false;
    matchedWords = field.value;
    field.ariaExpanded = "true";
    field.removeAttribute("aria-activedescendant");
  });

export function closeMatches() {
  searching.cancel();
  list.hidden = true;
  field.ariaExpanded = "false";
}

/** @param {KeyboardEvent} event */
function moveInMatches(event) {
  if (event.isComposing) return;
  const options = [.../** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll("[role=option]"))];
  const at = options.findIndex((option) => option.ariaSelected === "true");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (list.hidden) {
    if (step) openMatches();
  } else if (event.key === "Escape") {
    closeMatches();
  } else if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) {
    // While 11053 is still being looked up, the first match may be 1105.
    if (at >= 0 || matchedWords === field.value) options[Math.max(at, 0)]?.click();
    else closeMatches();
  } else if (step && options.length > 0) {
    event.preventDefault();
    const next = options[Math.max(0, Math.min(options.length - 1, at + step))];
    for (const option of options) option.ariaSelected = String(option === next);
    field.setAttribute("aria-activedescendant", next.id);
    next.scrollIntoView({ block: "nearest" });
  }
}

field.addEventListener("click", openMatches);
field.addEventListener("keydown", moveInMatches);
field.addEventListener("blur", closeMatches);
list.addEventListener("mousedown", (event) => event.preventDefault()); // which would blur the field before the click
