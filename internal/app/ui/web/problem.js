// The problem field: its search, and what is shown of the problem that it names.
import { ask, Newest } from "./api.js";
import { both, button, byId, element, t } from "./dom.js";
import { change, onChange, state } from "./state.js";

/** @import {Words} from "./dom.js" */
/** @typedef {{name: string, label: string, title: Words, link: string, hasReference: boolean, isOwn: boolean, why?: Words, rules?: Words[], example?: string}} Listed */

const NOT_HERE = {
  ko: "여기에 없는 문제입니다. 문제 모음을 추가하거나 내 문제로 만들어 보세요.",
  en: "No problem here has that name. Add a collection, or make it a problem of your own.",
};

const field = byId("problem", HTMLInputElement);
const given = byId("given", HTMLTextAreaElement);
const matches = byId("matches");
const searching = new Newest();
const describing = new Newest();

/** @type {string | undefined} */
let described;
/** @type {Listed | undefined} the problem that the field leads to */
let shown;
let isChosenSinceCheck = false;
/** What the matches were found for. */
let matchedWords = "";
/** @type {Listed | undefined} the problem that the code pointed to */
let told;

/** @param {Listed} problem */
const nameOf = (problem) => [element("b", {}, both(problem.title)), " ", element("small", {}, problem.label || problem.name)];

/** @param {Listed[]} problems */
function showCandidates(problems) {
  const buttons = problems.map((problem) => button("small", () => choose(problem.name), ...nameOf(problem)));
  byId("candidates").hidden = problems.length === 0;
  byId("candidates").replaceChildren(t("혹시 이 문제인가요?", "Is it this one?"), ...buttons);
}

/**
 * Fills in the problem that a new program points to, or offers those that it may.
 * @param {Listed[]} problems @param {boolean} isSure @param {boolean} isAnother whether it is no version of the program before it
 */
export function offer(problems, isSure, isAnother) {
  // A right program must not be found wrong on the problem of the one before it.
  const isLeftOver = problems.length === 0 && isAnother && !isChosenSinceCheck;
  const doubtful = isLeftOver && shown ? [shown] : problems;
  const isInDoubt = !isSure && doubtful.length > 0 && (isLeftOver || !problems.some((problem) => problem.name === shown?.name));
  showCandidates(isInDoubt ? doubtful : []);
  [told, described] = [isSure ? problems[0] : undefined, undefined];
  change({ problem: told?.name ?? (isInDoubt ? "" : state.problem) });
}

/** @param {string} name */
export function choose(name) {
  closeMatches();
  showCandidates([]);
  isChosenSinceCheck = true;
  change({ problem: name });
}

/** @param {AbortSignal} signal */
async function describe(signal) {
  /** @type {Listed[]} */
  const found = await ask("GET", "problem", { query: { name: state.problem }, signal });
  const problem = found.length === 1 ? found[0] : undefined;
  shown = problem;
  if (state.problem) showCandidates(problem ? [] : found);
  const taken = byId("taken");
  taken.replaceChildren(...(problem ? nameOf(problem) : []));
  /** @param {(Node | string)[]} parts */
  const add = (...parts) => taken.append(" ", element("small", {}, ...parts));
  if (found.length === 0 && state.problem.trim()) add(both(NOT_HERE));
  if (told?.why && told.name === problem?.name) add("(", both(told.why), ")");
  if (problem?.link) add(element("a", { href: problem.link, target: "_blank", rel: "noreferrer" }, t("지문", "Statement")));
  if (problem?.isOwn) add(button("small", () => document.dispatchEvent(new CustomEvent("edit-problem", { detail: problem.name })), t("형식과 맞는 풀이 고치기", "Edit its format and solution")));
  byId("rules-details").hidden = !problem?.rules;
  byId("rules").replaceChildren(...(problem?.rules ?? []).map((rule) => element("p", {}, both(rule))));
  byId("explained", HTMLTextAreaElement).value = problem?.example ?? "";
  byId("try-example", HTMLButtonElement).value = problem?.name ?? "";
  byId("given-details").hidden = !problem || problem.hasReference || problem.isOwn;
  given.value = state.referenceFor === problem?.name ? state.reference : "";
}

/** For when the problems themselves have changed. */
export const describeAgain = () => describing.start(describe);

/** @param {AbortSignal} signal */
async function search(signal) {
  /** @type {Listed[]} */
  const found = await ask("GET", "problems", { query: { words: field.value }, signal });
  const options = found.map((problem, index) =>
    element("li", { id: `match${index}`, role: "option", onclick: () => choose(problem.name) }, ...nameOf(problem)),
  );
  matches.replaceChildren(...(options.length > 0 ? options : [element("li", {}, both(NOT_HERE))]));
  matches.hidden = false;
  matchedWords = field.value;
  field.ariaExpanded = "true";
  field.removeAttribute("aria-activedescendant");
}

function closeMatches() {
  searching.cancel();
  matches.hidden = true;
  field.ariaExpanded = "false";
}

/** @param {KeyboardEvent} event */
function moveInMatches(event) {
  if (event.isComposing) return;
  const options = [.../** @type {NodeListOf<HTMLElement>} */ (matches.querySelectorAll("[role=option]"))];
  const at = options.findIndex((option) => option.ariaSelected === "true");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (matches.hidden) {
    if (step) searching.start(search);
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

field.addEventListener("input", () => {
  isChosenSinceCheck = true;
  change({ problem: field.value });
  searching.start(search);
});
field.addEventListener("click", () => searching.start(search));
field.addEventListener("keydown", moveInMatches);
field.addEventListener("blur", closeMatches);
matches.addEventListener("mousedown", (event) => event.preventDefault()); // which would blur the field before the click
given.addEventListener("input", () => change({ reference: given.value, referenceFor: shown?.name }));
document.addEventListener("check", () => {
  closeMatches();
  isChosenSinceCheck = false;
});
onChange(() => {
  if (field.value !== state.problem) field.value = state.problem;
  if (described === state.problem) return;
  described = state.problem;
  describing.start(describe);
});
