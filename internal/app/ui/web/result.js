// The place for a result, whether it is live or from the history.
import { ask, request } from "./api.js";
import { byId, rendered, translate } from "./dom.js";
import { change, onChange, state } from "./state.js";

/** @import {Request} from "./state.js" */

const result = byId("result");
/** @type {WeakMap<Element, string>} each part as the server sent it */
const sent = new WeakMap();
/** @type {{code: string, problem: string} | undefined} what the result is about */
let checked;

export function clearResult() {
  result.replaceChildren();
  checked = undefined;
  change({ check: "" });
}

/** Leaves alone the parts that are as they were, which the user may be reading or playing. @param {string} html */
export function showParts(html) {
  const parts = [...rendered(html).children].map((part) => {
    const source = part.outerHTML;
    const kept = [...result.children].find((old) => sent.get(old) === source) ?? part;
    sent.set(kept, source);
    return kept;
  });
  for (const old of [...result.children]) if (!parts.includes(old)) old.remove();
  for (const [index, part] of parts.entries()) if (result.children[index] !== part) result.insertBefore(part, result.children[index] ?? null);
  translate();
}

/** @param {string} id @param {{code: string, problem: string}} about @param {AbortSignal} [signal] */
export async function showResult(id, about, signal) {
  const view = await request("GET", `checks/${id}/view`, { signal });
  showParts(await view.text());
  checked = about;
  change({ check: id });
}

/** @param {string} id @returns {Promise<Request>} */
export const requestOf = (id) => ask("GET", `checks/${id}`);

/** Whether the history has the code that is in the editor. */
export const isCodeChecked = () => checked?.code === state.code;

/** Shows the result that was there before a reload. */
export async function restoreResult() {
  if (!state.check) return;
  const stored = await requestOf(state.check).catch(clearResult); // it has been deleted
  if (stored) await showResult(state.check, stored);
}

onChange(() => {
  const isOutdated = checked !== undefined && (checked.code !== state.code || checked.problem !== state.problem);
  byId("outdated").hidden = !isOutdated;
  byId("guessed").hidden = !result.querySelector("#verdict.compile_error") || state.isLanguageChosen || state.name !== "";
  // A fix would undo later edits, and a file on disk is never changed.
  document.getElementById("apply-fix")?.toggleAttribute("hidden", isOutdated || state.file !== "");
});
