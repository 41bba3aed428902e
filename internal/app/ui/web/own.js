// The screen for a problem of one's own: its statement, its format and its brute force.
import { ask, inTurn, job, Newest, request, wordsOf } from "./api.js";
import { check } from "./check.js";
import { byId, confirmed, element, rendered, t, warnings } from "./dom.js";
import { choose } from "./problem.js";
import { isCodeChecked } from "./result.js";
import { state } from "./state.js";

/** @import {Words} from "./dom.js" */
/** @typedef {{script?: string, reference?: string, language?: string}} Edits */

const drafts = byId("drafts", HTMLSelectElement);
const statement = byId("statement", HTMLTextAreaElement);
const script = byId("script", HTMLTextAreaElement);
const reference = byId("reference", HTMLTextAreaElement);
const language = byId("reference-language", HTMLSelectElement);
const previewing = new Newest();
const TYPING_PAUSE_MS = 300;

/** The name of the problem that is being edited, or "". */
let open = "";
/** @type {Edits} what has not been sent yet; a file that was not edited here is left alone */
let unsaved = {};
let typingTimer = 0;

/** @param {Words[]} notes */
const showNotes = (notes) => byId("own-notes").replaceChildren(...warnings(notes));

const save = inTurn(async () => {
  const edits = unsaved;
  unsaved = {};
  if (Object.keys(edits).length === 0) return;
  try {
    await request("PUT", "draft", { query: { name: open }, json: edits });
    showNotes([]);
  } catch (error) {
    unsaved = { ...edits, ...unsaved };
    showNotes([wordsOf(error)]);
  }
});

/** @returns {Promise<boolean>} whether all is saved */
export async function saved() {
  await save();
  return Object.keys(unsaved).length === 0;
}

/** @param {AbortSignal} signal */
async function preview(signal) {
  const inputs = byId("preview");
  inputs.classList.add("outdated");
  await save();
  try {
    for await (const message of job("POST", "preview", { query: { name: open }, signal })) {
      if (message.inputs === undefined) continue;
      inputs.replaceChildren(rendered(message.inputs));
      inputs.classList.remove("outdated");
      byId("preview-notes").replaceChildren(...warnings(message.notes ?? []));
    }
  } catch (error) {
    if (!signal.aborted) byId("preview-notes").replaceChildren(...warnings([wordsOf(error)]));
  }
}

/** @param {string} name of a problem, or "" for a new one */
export async function openDraft(name) {
  if (!(await saved()) && !confirmed("저장되지 않은 수정을 버릴까요?", "Discard the edits that could not be saved?")) {
    drafts.value = open;
    return;
  }
  clearTimeout(typingTimer);
  previewing.cancel();
  /** @type {{name: string, title: Words}[]} */
  const all = await ask("GET", "drafts");
  const files = name ? await ask("GET", "draft", { query: { name } }) : {};
  [open, unsaved] = [name, {}];
  drafts.replaceChildren(drafts.options[0], ...all.map((draft) => new Option(draft.title.ko ? `${draft.title.ko} (${draft.name})` : draft.name, draft.name)));
  drafts.value = name;
  sessionStorage.setItem("draft", name);
  byId("new-draft").hidden = name !== "";
  for (const id of ["old-draft", "delete-draft"]) byId(id).hidden = name === "";
  for (const id of ["own-notes", "preview", "preview-notes"]) byId(id).replaceChildren();
  if (!name) return;
  [script.value, reference.value, language.value] = [files.script, files.reference, files.language];
  byId("draft-folder").textContent = files.dir;
  previewing.start(preview);
}

/** Opens the problem that was being edited before a reload. */
export async function openLastDraft() {
  await openDraft(sessionStorage.getItem("draft") ?? "").catch(() => openDraft("")); // it has been deleted
}

async function draft() {
  const submit = byId("draft", HTMLButtonElement);
  if (submit.disabled) return;
  submit.disabled = true;
  byId("own-notes").replaceChildren(element("p", {}, t("초안을 만드는 중…", "drafting…")));
  try {
    for await (const message of job("POST", "drafts", { body: statement.value })) {
      if (!message.drafted) continue;
      await openDraft(message.drafted);
      showNotes(message.notes ?? []);
      script.focus();
      script.setSelectionRange(0, 0);
    }
  } catch (error) {
    showNotes([wordsOf(error)]);
  }
  submit.disabled = false;
}

async function checkOnIt() {
  if (!(await saved())) return;
  const isForAnotherProblem = isCodeChecked() && state.problem !== open;
  choose(open);
  const switched = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.hash = "";
  await switched;
  byId("code").focus();
  if (state.code.trim() && !isForAnotherProblem) await check();
}

/** A file that is dropped on this screen is the statement or, once there is a draft, the right solution. @param {File} file */
export async function takeDropped(file) {
  const content = await ask("POST", "decode", { body: file });
  const field = open ? reference : statement;
  if (field.value.trim() && !confirmed("지금 내용을 이 파일로 바꿀까요?", "Replace what is there with this file?")) return;
  field.value = content;
  if (!open) return;
  language.value = "";
  editReference();
}

/** What Ctrl-Enter does on this screen. */
export function goOn() {
  if (open) checkOnIt();
  else byId("new-draft", HTMLFormElement).requestSubmit();
}

function editReference() {
  Object.assign(unsaved, { reference: reference.value, language: language.value });
  save();
}

byId("new-draft").addEventListener("submit", (event) => {
  event.preventDefault();
  draft();
});
script.addEventListener("input", () => {
  unsaved.script = script.value;
  save();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => previewing.start(preview), TYPING_PAUSE_MS);
});
reference.addEventListener("input", editReference);
language.addEventListener("change", editReference);
drafts.addEventListener("change", () => openDraft(drafts.value));
addEventListener("beforeunload", (event) => {
  if (Object.keys(unsaved).length > 0) event.preventDefault();
});
document.addEventListener("edit-problem", async (event) => {
  await openDraft(/** @type {CustomEvent<string>} */ (event).detail);
  location.hash = "own";
});
byId("check-own").addEventListener("click", checkOnIt);
byId("delete-draft").addEventListener("click", async () => {
  if (!confirmed("이 문제의 폴더를 통째로 지울까요?", "Delete this problem's whole folder?")) return;
  previewing.cancel();
  unsaved = {};
  await request("DELETE", "draft", { query: { name: open } });
  await openDraft("");
  drafts.focus();
});
