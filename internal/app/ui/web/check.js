// Running a check, and the buttons that lead to one.
import { ask, job, Newest, request, wordsOf } from "./api.js";
import { editor, identify, mayReplaceCode, setProgram } from "./code.js";
import { both, byId, say, t } from "./dom.js";
import { requireValidOptions } from "./options.js";
import { explained } from "./problem.js";
import { clearResult, entryOf, showParts, showResult } from "./result.js";
import { change, saveReferences, state } from "./state.js";
import { installedLanguages } from "./toolchains.js";

/** @import {Options} from "./state.js" */

const outcome = byId("outcome");
const progress = byId("progress");
const running = new Newest();

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  if (!isBusy && document.activeElement === byId("cancel")) byId("check").focus();
  byId("cancel").hidden = !isBusy;
  outcome.classList.toggle("busy", isBusy);
}

export const isChecking = () => outcome.classList.contains("busy");

/** Stops the check that is running, and empties the place for results. */
export function dropCheck() {
  running.cancel();
  setBusy(false);
  progress.replaceChildren();
  say(byId("check-error"));
  clearResult();
}

/** On a narrow screen the result is below the code. */
export function revealOutcome() {
  const { top } = outcome.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) outcome.scrollIntoView();
}

/** @param {Options} once options for this check alone */
export async function check(once = {}) {
  if (!requireValidOptions()) return;
  dropCheck();
  setBusy(true);
  progress.replaceChildren(t("준비 중", "getting ready"));
  revealOutcome();
  await running.start(async (signal) => {
    const began = performance.now();
    try {
      await Promise.all([identify(), saveReferences()]);
      document.dispatchEvent(new Event("check"));
      await run(once, signal);
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      progress.replaceChildren(t(`${seconds}초 만에 끝났습니다.`, `Done in ${seconds} s.`));
    } catch (error) {
      if (signal.aborted) return;
      progress.replaceChildren();
      say(byId("check-error"), wordsOf(error));
    }
    setBusy(false);
    document.dispatchEvent(new Event("checked"));
  });
}

/** @param {Options} once @param {AbortSignal} signal */
async function run(once, signal) {
  for await (const message of job("POST", "checks", { json: { ...state, options: { ...state.options, ...once } }, signal })) {
    if (message.progress) progress.replaceChildren(both(message.progress), "…");
    if (!message.check) continue;
    const isFirstPart = !state.check;
    await showResult(await entryOf(message.check, signal), signal);
    if (isFirstPart) revealOutcome();
  }
}

export function cancel() {
  if (!isChecking()) return;
  running.cancel();
  setBusy(false);
  progress.replaceChildren(state.check ? t("원인을 찾는 중에 취소했습니다.", "Cancelled while looking for the cause.") : t("취소했습니다. 판정은 없습니다.", "Cancelled, with no verdict."));
  document.dispatchEvent(new Event("checked"));
}

/** @param {string} problem */
async function tryExample(problem) {
  if (!mayReplaceCode()) return;
  // Python needs no compiling, and so shows a result soonest.
  const languages = [...(await installedLanguages()).toSorted((a, b) => Number(b === "Python") - Number(a === "Python")), "Python"];
  const code = await ask("GET", "example", { query: [["problem", problem], ...languages.map((language) => ["language", language])] });
  await setProgram(code);
  change({ problem });
  await check();
}

async function explain() {
  dropCheck();
  try {
    const played = await request("POST", "explain", { query: { problem: state.problem }, body: explained.text });
    showParts(await played.text());
    byId("play").focus();
  } catch (error) {
    say(byId("check-error"), wordsOf(error));
  }
  revealOutcome();
}

byId("check").addEventListener("click", () => check());
byId("cancel").addEventListener("click", cancel);
byId("explain").addEventListener("click", explain);
for (const example of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("#examples button, #try-example"))) example.addEventListener("click", () => tryExample(example.value));
byId("result").addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("#search-longer")) {
    byId("check").focus();
    check({ budget: 60, cases: 0, seed: 2 + Math.floor(Math.random() * 1e6) });
  }
  if (!target.closest("#apply-fix")) return;
  editor.replace(byId("copy-fixed").dataset.text ?? "");
  byId("check").focus();
  check();
});
