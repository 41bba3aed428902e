// Having a chat model write a draft's files: the prompt, the reply and its test.
import { job, Newest, wordsOf } from "./api.js";
import { both, byId, element, t, warnings } from "./dom.js";
import { draft, onDraft, saved } from "./draft.js";
import { Field } from "./field.js";

/** @import {Message, Sent} from "./api.js" */
/** @import {Words} from "./dom.js" */

const forModel = byId("for-model", HTMLTextAreaElement);
const reply = new Field(byId("reply", HTMLTextAreaElement), forgetReply);
const work = new Newest();

/** @param {Node[]} content */
const showStatus = (...content) => byId("chat-status").replaceChildren(...content);

/** Code may run only while it is the code that is shown. */
function forgetReply() {
  work.cancel();
  byId("reply-review").hidden = true;
  showStatus();
}

/** @param {string} path @param {Sent} sent @param {(message: Message) => unknown} take */
function runJob(path, sent, take) {
  return work.start(async (signal) => {
    if (!(await saved())) return;
    try {
      for await (const message of job("POST", path, { ...sent, signal })) {
        if (message.progress) showStatus(both(message.progress));
        else await take(message);
      }
    } catch (error) {
      if (!signal.aborted) showStatus(...warnings([wordsOf(error)]));
    }
  });
}

/** A browser may refuse the clipboard, so the text is also left selected. @param {Words} words @param {Node} advice */
async function offerToModel(words, advice) {
  forModel.value = document.documentElement.lang === "ko" ? words.ko : words.en;
  forModel.hidden = false;
  forModel.focus();
  forModel.select();
  forModel.scrollTop = 0;
  const copying = await navigator.clipboard.writeText(forModel.value).then(
    () => t("복사했습니다.", "It is copied."),
    () => t("Ctrl+C로 복사하세요.", "Copy it with Ctrl+C."),
  );
  showStatus(element("p", { className: "note" }, advice, " ", copying));
}

/** @param {Message} message */
async function takePrompt({ forModel: prompt }) {
  if (prompt) await offerToModel(prompt, t("이 프롬프트를 채팅에 붙여 넣으세요.", "Paste this prompt into the chat."));
}

/** @param {Message} message */
function showFiles({ files }) {
  if (!files) return;
  const shown = files.flatMap(({ name, content }) => [element("p", { className: "caption" }, name), element("pre", { tabIndex: 0 }, content)]);
  byId("reply-files").replaceChildren(...shown);
  byId("reply-review").hidden = false;
  showStatus();
}

/** @param {Message} message */
async function takeOutcome({ forModel: correction, passed, notes }) {
  if (correction) {
    const advice = t("시험을 통과하지 못했습니다. 이 내용을 채팅에 붙여 넣고 새 답변을 받아 오세요.", "The files failed their test. Paste this into the chat, and bring the new reply.");
    await offerToModel(correction, advice);
  }
  if (!passed) return;
  await saved(); // which puts the files into the editors
  forModel.hidden = true;
  const next = t("이제 아래 형식을 지문과 맞춰 보세요.", "Now hold the format below against the statement.");
  showStatus(element("p", { className: "note" }, both(passed), " ", next), ...warnings(notes ?? []));
}

byId("copy-prompt").addEventListener("click", () => runJob("draft/prompt", { query: { name: draft.name } }, takePrompt));
byId("read-reply").addEventListener("click", () => runJob("draft/reply", { query: { name: draft.name }, body: reply.text }, showFiles));
byId("run-reply").addEventListener("click", () => {
  byId("reply-review").hidden = true;
  byId("read-reply").focus();
  runJob("draft/reply", { query: { name: draft.name, run: "" }, body: reply.text }, takeOutcome);
});
onDraft((isOpened) => {
  if (!isOpened) return;
  forgetReply();
  reply.load("");
  forModel.hidden = true;
});
