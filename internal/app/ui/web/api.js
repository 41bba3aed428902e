// Requests to banrye. Every address is relative, and so has the secret.

/** @import {Words} from "./dom.js" */
/** @typedef {{progress?: Words, check?: string, drafted?: string, inputs?: string, forModel?: Words, files?: {name: string, content: string}[], passed?: Words, notes?: Words[], error?: Words}} Message */
/** @typedef {{query?: Record<string, string> | string[][], json?: unknown, body?: BodyInit, signal?: AbortSignal}} Sent */

/** An error that banrye has put into words. */
export class Refusal extends Error {
  /** @param {Words} words */
  constructor(words) {
    super(words.en);
    this.words = words;
  }
}

export const UNREACHABLE = {
  ko: "banrye에 연결할 수 없습니다. 종료되었다면 다시 실행해 주세요. 새 탭이 열립니다.",
  en: "banrye cannot be reached. If it has ended, start it again, and it opens a new tab.",
};

/** @param {unknown} error @returns {Words} */
export function wordsOf(error) {
  if (error instanceof Refusal) return error.words;
  return { ko: String(error), en: String(error) };
}

/** @param {string} method @param {string} path @param {Sent} sent */
export async function request(method, path, { query, json, body, signal } = {}) {
  const address = `api/${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
  const response = await fetch(address, { method, signal, body: json === undefined ? body : JSON.stringify(json) }).catch(() => null);
  if (response?.ok) return response;
  const refused = await response?.json().catch(() => null);
  throw new Refusal(refused?.error ?? UNREACHABLE);
}

/** @param {string} method @param {string} path @param {Sent} [sent] */
export const ask = async (method, path, sent) => (await request(method, path, sent)).json();

/** Yields each line of JSON as it comes. @param {string} method @param {string} path @param {Sent} sent */
export async function* lines(method, path, sent) {
  const response = await request(method, path, sent);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk) throw new Refusal(UNREACHABLE);
    if (chunk.done) return;
    const complete = (rest + chunk.value).split("\n");
    rest = complete.pop() ?? "";
    yield* complete.map((line) => JSON.parse(line));
  }
}

/** Yields a job's messages, and throws the one that is an error. @param {string} method @param {string} path @param {Sent} sent @returns {AsyncGenerator<Message>} */
export async function* job(method, path, sent) {
  for await (const message of lines(method, path, sent)) {
    if (message.error) throw new Refusal(message.error);
    yield message;
  }
}

/** Work of which only the newest matters: each start cancels the one before. */
export class Newest {
  #running = new AbortController();

  cancel() {
    this.#running.abort();
  }

  /** A cancelled work's error is dropped. @param {(signal: AbortSignal) => Promise<void>} work */
  async start(work) {
    this.cancel();
    this.#running = new AbortController();
    const { signal } = this.#running;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

/**
 * Returns a function that asks for some work to be done again. It never runs twice at once, and
 * all that ask meanwhile share the next run. So saves arrive in order, and the last is not late.
 * @param {() => Promise<unknown>} work
 */
export function inTurn(work) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let isWaiting = false;
  const run = () => {
    isWaiting = false;
    return work();
  };
  return () => {
    if (!isWaiting) last = last.then(run, run);
    isWaiting = true;
    return last;
  };
}

const TYPING_PAUSE_MS = 300;

/** Returns a function that has some work done once it has not been called for a moment. @param {() => unknown} work */
export function afterPause(work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, TYPING_PAUSE_MS);
  };
}
