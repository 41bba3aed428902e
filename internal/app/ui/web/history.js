// The recent checks.
import { ask, inTurn, request } from "./api.js";
import { dropCheck, revealOutcome } from "./check.js";
import { identify, mayReplaceCode, switchProgram } from "./code.js";
import { both, button, byId, confirmed, element, t } from "./dom.js";
import { entryOf, referenceOf, showResult } from "./result.js";
import { differ } from "./shared.js";
import { referenceFor, setReference, state } from "./state.js";

/** @import {Words} from "./dom.js" */
/** @typedef {{id: string, time: string, title: Words, verdict: string, verdictName: Words, isPartial: boolean, isUnfinished?: boolean, request: {name: string}}} Entry */

const list = byId("history");
/** @type {Entry[] | undefined} */
let listed;
/** @type {Set<string>} the checks that have been deleted, and that banrye can bring back until the next one ends */
const discarded = new Set();

/** The options stay as they are, and so does a right solution that the problem has now. @param {string} id */
async function reopen(id) {
  const entry = await entryOf(id);
  const { code, name, language, problem } = entry.request;
  if (code !== state.code && !mayReplaceCode()) return;
  dropCheck();
  if (referenceOf(entry) && !referenceFor(entry.problem)) setReference(entry.problem, referenceOf(entry));
  switchProgram({ code, name, language, problem, isLanguageChosen: language === "PyPy" });
  await showResult(entry);
  revealOutcome();
  byId("outcome").focus();
  await identify();
}

/** @param {string} id */
async function deleteOrRestore(id) {
  const isRestoring = discarded.has(id);
  if (!isRestoring && id === state.check) dropCheck();
  await (isRestoring ? request("POST", `checks/${id}/restore`) : request("DELETE", `checks/${id}`));
  if (isRestoring) discarded.delete(id);
  else discarded.add(id);
  draw();
  list.children[listed?.findIndex((entry) => entry.id === id) ?? 0]?.querySelector(/** @type {"button"} */ ("button.small"))?.focus();
}

/** A deleted check keeps its place, so that no other moves under the pointer. @param {Entry} entry */
function row(entry) {
  /** @param {string} locale */
  const when = (locale) => new Date(entry.time).toLocaleString(locale, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const sign = entry.isPartial ? "? " : ({ passed: "✓ ", undecided: "? " }[entry.verdict] ?? "✕ ");
  const remark = entry.isUnfinished ? t(" (중간에 멈춤) ", " (cut off) ") : entry.isPartial ? t(" (일부만 검사) ", " (in part) ") : " ";
  const details = element("small", {}, `${entry.request.name}, `, t(when("ko"), when("en")));
  const open = button("wide", () => reopen(entry.id), sign, element("b", {}, both(entry.title)), ": ", both(entry.verdictName), remark, details);
  open.disabled = discarded.has(entry.id);
  return element("li", {}, open, button("small", () => deleteOrRestore(entry.id), open.disabled ? t("되살리기", "Restore") : t("지우기", "Delete")));
}

function draw() {
  const entries = listed ?? [];
  byId("history-details").hidden = entries.length === 0;
  byId("history-count").textContent = `(${entries.length - discarded.size})`;
  list.replaceChildren(...entries.map(row));
}

export const listHistory = inTurn(async () => {
  /** @type {Entry[]} */
  const entries = await ask("GET", "checks");
  if (!differ(entries, listed?.filter((entry) => !discarded.has(entry.id)))) return;
  listed = entries;
  discarded.clear();
  draw();
});

document.addEventListener("checked", listHistory);
byId("clear-history").addEventListener("click", async () => {
  if (!confirmed("최근 검사와 그 코드를 모두 지울까요?", "Delete all recent checks, with their code?")) return;
  dropCheck();
  await request("DELETE", "checks");
  listed = undefined;
  await listHistory();
  byId("check").focus();
});
