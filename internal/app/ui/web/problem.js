// The problem field, and what is shown of the problem that it names.
import { ask, Newest } from "./api.js";
import { both, button, byId, element, t } from "./dom.js";
import { Field } from "./field.js";
import { closeMatches, NOT_HERE, nameOf, openMatches } from "./matches.js";
import { differ } from "./shared.js";
import { change, onChange, redraw, showState, state } from "./state.js";

/** @import {Words} from "./dom.js" */
/** @typedef {{name: string, label: string, title: Words, link: string, hasReference: boolean, isBuiltIn: boolean, isOwn: boolean, why?: Words, rules?: Words[], example?: string}} Listed */
/** @typedef {{problem?: Listed, version: string, candidates: Listed[]}} Described what a name leads to */

const KEPT = { ko: "앞의 코드에서 고른 문제 그대로입니다", en: "kept from the code before" };

const field = byId("problem", HTMLInputElement);
const typed = new Field(field, () => {
  takeChoice(field.value);
  openMatches();
});
export const explained = new Field(byId("explained", HTMLTextAreaElement));
const describing = new Newest();

/** @type {string | undefined} the name that was last looked up */
let asked;
/** @type {{name: string, found: Described} | undefined} */
let answered;
/** A problem that the user has just chosen is meant for the next program too. */
let isChosenSinceCheck = false;
/** @type {Listed[]} the problems that the code points to */
let pointedTo = [];
/** @type {Listed[]} those of them that the user is asked about */
let offered = [];
/** @type {{name: string, why?: Words} | undefined} a problem that the user has not named for this code */
let taken;

/** What the field leads to, unless that is still being looked up. */
export const described = () => (answered?.name === state.problem ? answered.found : undefined);

/** @param {Listed[]} problems */
const namesOf = (problems) => problems.map((problem) => problem.name);

/**
 * Fills in the problem that a new program points to, or offers those that it may. Otherwise the problem stays.
 * @param {Listed[]} problems @param {boolean} isSure @param {boolean} isAnother whether it is no version of the program before it
 */
export function offer(problems, isSure, isAnother) {
  const present = described()?.problem?.name;
  // If the program before pointed to the same, the user has decided about that.
  const isNews = differ(namesOf(problems), namesOf(pointedTo)) || !state.problem;
  const pointsElsewhere = isNews && problems.length > 0 && !problems.some(({ name }) => name === present);
  pointedTo = problems;
  offered = pointsElsewhere && !isSure ? problems : [];
  if (isSure && (isNews || problems[0].name === present)) {
    taken = problems[0];
    change({ problem: taken.name });
  } else if (isAnother && !isChosenSinceCheck) {
    // A right program must not be found wrong on the problem of the one before it, unawares.
    taken = present ? { name: present, why: KEPT } : undefined;
    if (pointsElsewhere) change({ problem: "" });
  }
  draw();
}

/** @param {string} name */
function takeChoice(name) {
  [isChosenSinceCheck, offered, taken] = [true, [], undefined];
  change({ problem: name });
  draw();
}

/** @param {string} name */
export function choose(name) {
  closeMatches();
  takeChoice(name);
}

function draw() {
  const { problem, candidates = [] } = answered?.found ?? {};
  const mostButtons = 6;
  const others = (candidates.length > 0 ? candidates : offered).slice(0, mostButtons);
  byId("candidates").hidden = others.length === 0;
  byId("candidates").replaceChildren(t("혹시 이 문제인가요?", "Is it this one?"), ...others.map((other) => button("small", () => choose(other.name), ...nameOf(other))));

  const line = byId("taken");
  line.replaceChildren(...(problem ? nameOf(problem) : []));
  /** @param {(Node | string)[]} parts */
  const add = (...parts) => line.append(" ", element("small", {}, ...parts));
  if (!problem && candidates.length === 0 && answered?.name.trim()) add(both(NOT_HERE));
  if (taken?.why && taken.name === problem?.name) add("(", both(taken.why), ")");
  if (problem?.link) add(element("a", { href: problem.link, target: "_blank", rel: "noreferrer" }, t("지문", "Statement")));
  if (problem?.isOwn) add(button("small", () => document.dispatchEvent(new CustomEvent("edit-problem", { detail: problem.name })), t("형식과 맞는 풀이 고치기", "Edit its format and solution")));
  byId("rules-details").hidden = !problem?.rules;
  byId("rules").replaceChildren(...(problem?.rules ?? []).map((rule) => element("p", {}, both(rule))));
  byId("try-example", HTMLButtonElement).value = problem?.name ?? "";
}

/** @param {AbortSignal} signal */
async function describe(signal) {
  const name = state.problem;
  /** @type {Described} */
  const found = await ask("GET", "problem", { query: { name }, signal });
  const earlier = answered;
  answered = { name, found };
  if (!differ(answered, earlier)) return;
  if (earlier?.name === name && earlier.found.problem && !found.problem) {
    change({ problem: "" }); // it has been deleted
    return;
  }
  if (found.problem?.name !== earlier?.found.problem?.name) explained.load(found.problem?.example ?? "");
  draw();
  redraw();
}

/** For when the problems themselves may have changed. */
export const describeAgain = () => describing.start(describe);

field.addEventListener("choose", (event) => choose(/** @type {CustomEvent<string>} */ (event).detail));
document.addEventListener("check", () => {
  closeMatches();
  isChosenSinceCheck = false;
  describeAgain();
});
showState("problem", typed);
onChange(() => {
  if (asked === state.problem) return;
  asked = state.problem;
  describeAgain();
});
