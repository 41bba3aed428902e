// What happens outside the page: a followed file is saved, or Competitive Companion sends a problem.
import { lines, Newest, Refusal, UNREACHABLE } from "./api.js";
import { check, dropCheck, isChecking } from "./check.js";
import { setProgram } from "./code.js";
import { byId, say } from "./dom.js";
import { openDraft } from "./own.js";
import { change, changeHere, onChange, state } from "./state.js";

/** @import {Words} from "./dom.js" */

const listening = new Newest();
const followers = new BroadcastChannel("followers");
/** @type {string | undefined} */
let followed;
/** How many problems had come when the page last heard. */
let receivedCount = Number(byId("companion").dataset.received);

/** @param {{count: number, problem?: string, error?: Words}} latest */
async function receive({ count, problem, error }) {
  const isNew = count > receivedCount;
  receivedCount = count;
  if (!isNew) return;
  say(byId("notice"), error && { ko: `Competitive Companion: ${error.ko}`, en: `Competitive Companion: ${error.en}` });
  if (!problem) return;
  await openDraft(problem);
  location.hash = "own";
}

/** @param {string} code @param {boolean} isFirst whether this is how the file was found, and no save */
async function takeFile(code, isFirst) {
  const { file } = state;
  const name = file.split(/[\\/]/).at(-1);
  const isKnown = state.name === name && state.code === code;
  if (isFirst && isKnown && (state.check || isChecking())) return;
  if (isFirst && !isKnown) await setProgram(code, { name, file });
  else change({ code });
  check();
}

/** A browser opens only six connections to a host, so a tab that is hidden and follows nothing gives its own up. */
export function listen() {
  followed = state.file;
  if (document.hidden && !followed) {
    listening.cancel();
    return;
  }
  if (followed) followers.postMessage(followed);
  listening.start(async (signal) => {
    let isFirst = true;
    for await (const event of lines("GET", "events", { query: { follow: state.file }, signal })) {
      if (event.received) receive(event.received);
      if (event.error) {
        dropCheck();
        say(byId("check-error"), event.error);
      }
      if (!event.code) continue;
      await takeFile(event.code, isFirst);
      isFirst = false;
    }
    throw new Refusal(UNREACHABLE);
  });
}

export function stopListening() {
  listening.cancel();
  followed = undefined;
}

// Only the newest tab follows a file, or each save would start several checks.
followers.addEventListener("message", ({ data: file }) => {
  if (file === state.file) changeHere({ file: "" });
});
document.addEventListener("visibilitychange", () => {
  if (!state.file && followed !== undefined) listen();
});
onChange(() => {
  if (followed !== undefined && followed !== state.file) listen();
});
