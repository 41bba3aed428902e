// Adding and removing collections.
import { ask, job, Newest, wordsOf } from "./api.js";
import { both, button, byId, confirmed, element, say, t } from "./dom.js";
import { describeAgain } from "./problem.js";
import { differ } from "./shared.js";

/** @import {Words} from "./dom.js" */
/** @import {Sent} from "./api.js" */

const status = byId("collecting");
/** It is disabled while a change is under way. */
const controls = byId("collection-controls", HTMLFieldSetElement);
const collecting = new Newest();
/** @type {{name: string, summary: Words}[] | undefined} */
let listed;

export async function listCollections() {
  /** @type {NonNullable<typeof listed>} */
  const collections = await ask("GET", "collections");
  if (!differ(collections, listed)) return;
  listed = collections;
  const rows = collections.map(({ name, summary }) => element("li", {}, element("span", {}, both(summary)), button("small", () => remove(name), t("지우기", "Remove"))));
  byId("collections").replaceChildren(...rows);
  byId("no-collection").hidden = collections.length > 0;
  if (collections.length === 0) byId("collections-details", HTMLDetailsElement).open = true;
}

const showProblemsAgain = () => Promise.all([listCollections(), describeAgain()]);

/** @param {string} method @param {string} path @param {Sent} sent */
async function changeCollections(method, path, sent) {
  // A collection is gone long before its files are, so there is nothing to cancel.
  const isRemoving = method === "DELETE";
  status.replaceChildren(t("준비 중…", "getting ready…"));
  controls.disabled = true;
  byId("cancel-collecting").hidden = isRemoving;
  await collecting.start(async (signal) => {
    /** @type {Words[]} */
    const notes = [];
    try {
      for await (const message of job(method, path, { ...sent, signal })) {
        if (message.progress) status.replaceChildren(both(message.progress), "…");
        if (isRemoving && listed?.some(({ name }) => pathOf(name) === path)) await showProblemsAgain();
        notes.push(...(message.notes ?? []));
      }
    } catch (error) {
      notes.push(signal.aborted ? { ko: "취소했습니다.", en: "Cancelled." } : wordsOf(error));
    }
    status.replaceChildren(...notes.flatMap((note) => [both(note), " "]));
  });
  controls.disabled = false;
  byId("cancel-collecting").hidden = true;
  say(byId("check-error")); // it may have been about a problem that was missing
  await showProblemsAgain();
}

/** @param {string} name */
const pathOf = (name) => `collections/${encodeURIComponent(name)}`;

/** @param {string} name */
function remove(name) {
  if (confirmed(`${name} 문제 모음을 지울까요?`, `Remove the collection ${name}?`)) changeCollections("DELETE", pathOf(name), {});
}

/** @param {File} file */
const upload = (file) => changeCollections("PUT", pathOf(file.name), { body: file });

/** Asks first, since one that is dropped has not been beside the warning. @param {File} file */
export function offerArchive(file) {
  if (controls.disabled) {
    say(byId("notice"), { ko: "문제 모음을 고치는 중입니다. 끝난 뒤에 다시 놓아 주세요.", en: "The collections are being changed. Drop it again when that is done." });
    return;
  }
  const ko = `${file.name} 파일을 문제 모음으로 추가할까요? 그 안의 프로그램은 검사할 때 내 권한으로 실행됩니다.`;
  if (!confirmed(ko, `Add ${file.name} as a collection? Its programs will run with your rights when you check.`)) return;
  location.hash = "";
  byId("collections-details", HTMLDetailsElement).open = true;
  status.scrollIntoView({ block: "nearest" });
  upload(file);
}

const archive = byId("archive", HTMLInputElement);
byId("choose-archive").addEventListener("click", () => archive.click());
archive.addEventListener("change", () => {
  const file = archive.files?.[0];
  if (file) upload(file);
  archive.value = "";
});
byId("add-collection").addEventListener("submit", (event) => {
  event.preventDefault();
  changeCollections("POST", "collections", { json: byId("archive-address", HTMLInputElement).value });
});
byId("cancel-collecting").addEventListener("click", () => collecting.cancel());
