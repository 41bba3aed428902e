// The screen for a problem of one's own: choosing, drafting, naming and deleting it, its statement and its brute force.
import { ask, job, request, wordsOf } from "./api.js";
import "./chat.js";
import { check } from "./check.js";
import "./checker.js";
import { byId, confirmed, element, t } from "./dom.js";
import { draft, edit, isUnsaved, onDraft, open, rename, saved, showIn, showNotes } from "./draft.js";
import { Editor } from "./editor.js";
import { Field } from "./field.js";
import { editor as format, setTitle } from "./format.js";
import { choose, described, describeAgain } from "./problem.js";
import { isCodeChecked, restoreResult } from "./result.js";
import "./samples.js";
import { differ } from "./shared.js";
import { change, changeByTyping, showState, state } from "./state.js";

/** @import {Words} from "./dom.js" */

const drafts = byId("drafts", HTMLSelectElement);
const language = byId("reference-language", HTMLSelectElement);
const title = new Field(byId("draft-title", HTMLInputElement));
const newStatement = new Field(byId("statement", HTMLTextAreaElement), () => changeByTyping({ statement: newStatement.text }));
const statement = new Field(byId("kept-statement", HTMLTextAreaElement), () => edit({ "statement.txt": statement.text }));
const reference = new Editor(byId("reference", HTMLTextAreaElement), () => edit({ reference: reference.text }));
showState("statement", newStatement);
showIn("statement.txt", statement);
showIn("reference", reference);

/** @type {{name: string, title: Words, dir: string}[]} */
let all = [];

async function listDrafts() {
  const found = await ask("GET", "drafts");
  if (differ(found, all)) {
    all = found;
    drafts.replaceChildren(drafts.options[0], ...all.map(({ name, title }) => new Option(title.ko ? `${title.ko} (${name})` : name, name)));
  }
  drafts.value = draft.name;
  sessionStorage.setItem("draft", draft.name);
  const listed = all.find(({ name }) => name === draft.name);
  if (document.activeElement !== title.input) title.load(listed ? listed.title.ko || listed.name.replace("my/", "") : "");
  byId("draft-folder").textContent = listed?.dir ?? "";
}

/** @param {string} name of a problem, or "" for a new one */
export async function openDraft(name) {
  const mayLeave = (await saved()) || name === draft.name || confirmed("저장되지 않은 수정을 버릴까요?", "Discard the edits that could not be saved?");
  if (mayLeave && name !== draft.name) await open(name);
  await listDrafts();
}

/** Opens the problem that was being edited before a reload. */
export async function openLastDraft() {
  await openDraft(sessionStorage.getItem("draft") ?? "").catch(listDrafts); // it has been deleted
}

/** Takes over what has changed in another tab, or in the problem's folder. */
export async function refreshDraft() {
  await listDrafts();
  const isGone = draft.name !== "" && !all.some(({ name }) => name === draft.name);
  await (isGone && !isUnsaved() ? open("").then(listDrafts) : saved());
}

async function draftStatement() {
  const submit = byId("draft", HTMLButtonElement);
  if (submit.disabled) return;
  submit.disabled = true;
  byId("own-notes").replaceChildren(element("p", {}, t("초안을 만드는 중…", "drafting…")));
  try {
    for await (const message of job("POST", "drafts", { body: newStatement.text })) {
      if (!message.drafted) continue;
      await openDraft(message.drafted);
      change({ statement: "" });
      showNotes(message.notes ?? []);
      format.input.focus();
    }
  } catch (error) {
    showNotes([wordsOf(error)]);
  }
  submit.disabled = false;
}

/** Gives the problem another title, and its folder a name after that. */
async function renameDraft() {
  const [wanted, name] = [title.text.trim(), draft.name];
  const wasChosen = described()?.problem?.name === name;
  if (wanted) await setTitle(wanted);
  if (wanted && (await saved())) {
    const renamed = await ask("POST", "draft/rename", { query: { name, to: wanted } });
    if (draft.name === name) rename(renamed);
    if (wasChosen) choose(renamed);
    await restoreResult();
  }
  await listDrafts();
}

/** What is done with a problem waits until it has its new name. @type {Promise<void>} */
let renaming = Promise.resolve();

async function deleteDraft() {
  if (!confirmed("이 문제의 폴더를 통째로 지울까요?", "Delete this problem's whole folder?")) return;
  await renaming;
  await request("DELETE", "draft", { query: { name: draft.name } });
  await open("");
  await Promise.all([listDrafts(), describeAgain()]);
  drafts.focus();
}

async function checkOnIt() {
  title.input.blur();
  await renaming;
  if (!(await saved()) || location.hash !== "#own") return;
  const isForAnotherProblem = isCodeChecked() && state.problem !== draft.name;
  choose(draft.name);
  const switched = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.hash = "";
  await switched;
  byId("code").focus();
  if (state.code.trim() && !isForAnotherProblem) await check();
}

/** A file that is dropped on this screen is the statement or, once there is a draft, the right solution. @param {File} file */
export async function takeDropped(file) {
  const content = await ask("POST", "decode", { body: file });
  const field = draft.name ? reference : newStatement;
  field.replace(content);
  field.input.focus(); // where it can be undone
}

/** What Ctrl-Enter does on this screen. */
export function goOn() {
  if (document.activeElement === byId("reply")) byId("read-reply").click();
  else if (draft.name) checkOnIt();
  else byId("new-draft", HTMLFormElement).requestSubmit();
}

byId("new-draft").addEventListener("submit", (event) => {
  event.preventDefault();
  draftStatement();
});
title.input.addEventListener("change", () => {
  renaming = renaming.then(renameDraft).catch((error) => showNotes([wordsOf(error)]));
});
language.addEventListener("change", () => edit({ language: language.value }));
drafts.addEventListener("change", () => openDraft(drafts.value));
document.addEventListener("edit-problem", async (event) => {
  await openDraft(/** @type {CustomEvent<string>} */ (event).detail);
  location.hash = "own";
});
byId("check-own").addEventListener("click", checkOnIt);
byId("delete-draft").addEventListener("click", deleteDraft);
onDraft(() => {
  byId("new-draft").hidden = draft.name !== "";
  for (const id of ["old-draft", "draft-tools"]) byId(id).hidden = draft.name === "";
  language.value = draft.texts.language ?? "";
  language.hidden = language.value === "";
  reference.language = language.value;
});
