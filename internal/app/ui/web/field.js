// A text field with an undo history of its own. The browser's knows nothing of a text that a script
// has put in, and splices old pieces into it.

/** @typedef {{text: string, start: number, end: number}} Selected a whole text, and what is selected in it */
/** @typedef {{from: number, to: number, insert: string, start?: number, end?: number}} Edit with the selection after it, which is else at its end */
/** @typedef {"edit" | "replaceAll" | "history"} Cause */
/** @typedef {{text: string, start?: number, end?: number}} Step */

/** The oldest steps are dropped when all have more characters than this. */
const HISTORY_CHARACTERS = 30e6;
/** An edit of more characters is quicker set than typed. */
const LONGEST_TYPED = 200;

/** The kinds of input of which a run is undone as one. @type {Record<string, string>} */
const RUNS = { insertText: "typing", insertCompositionText: "typing", deleteContentBackward: "backspace", deleteContentForward: "delete" };

/** The shortest edit that turns one text into another. @param {string} before @param {string} after @returns {Edit} */
export function editBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** @param {KeyboardEvent} event @returns {"undo" | "redo" | undefined} */
export function historyKeyOf(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // With a Korean layout the key is ㅋ, and with a German one the code is KeyY.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : { KeyZ: "z", KeyY: "y" }[event.code];
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" && event.ctrlKey ? "redo" : undefined;
}

export class Field {
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];
  /** @type {Selected | undefined} before the input that is under way */
  #before;
  /** The run that the next input may go on with. */
  #run = { kind: "", caret: 0, isComposing: false };
  #isWriting = false;
  #onEdit;

  /** @param {HTMLInputElement | HTMLTextAreaElement} input @param {(cause: Cause) => void} onEdit is called after each change by the user */
  constructor(input, onEdit = () => {}) {
    this.input = input;
    this.text = input.value;
    this.#onEdit = onEdit;
    const target = /** @type {HTMLElement} */ (input);
    target.addEventListener("beforeinput", (event) => this.#prepare(event));
    target.addEventListener("input", (event) => this.#takeInput(/** @type {InputEvent} */ (event)));
    target.addEventListener("compositionend", () => {
      this.#run.isComposing = false;
    });
    target.addEventListener("keydown", (event) => {
      const wanted = historyKeyOf(event);
      if (!wanted) return;
      event.preventDefault();
      if (!event.isComposing) this[wanted]();
    });
  }

  /** @returns {Selected} */
  get selected() {
    return { text: this.text, start: this.input.selectionStart ?? 0, end: this.input.selectionEnd ?? 0 };
  }

  get canUndo() {
    return this.#past.length > 0 && !this.input.readOnly;
  }

  get canRedo() {
    return this.#future.length > 0 && !this.input.readOnly;
  }

  /** Puts in another document, which has no history. @param {string} text */
  load(text) {
    this.show(text);
    [this.#past, this.#future] = [[], []];
    this.select(0, 0);
  }

  /** Puts in a text that has changed elsewhere, as one step that can be undone. @param {string} text */
  show(text) {
    if (text === this.text) return;
    if (this.#run.isComposing) {
      // That ends the composition, whose syllable would else be added to the new text.
      this.input.blur();
      this.input.focus();
    }
    const edit = editBetween(this.text, text.replace(/\r\n?/g, "\n"));
    if (edit.from === edit.to && edit.insert === "") return;
    this.#remember({ text: this.text });
    this.#write({ ...edit, start: edit.from });
  }

  /** Is `show` for a text that the user has asked for here. @param {string} text @param {Cause} cause */
  replace(text, cause = "edit") {
    this.show(text);
    this.#onEdit(cause);
  }

  /** Makes an edit for a key that the user has pressed. @param {Edit} edit */
  apply(edit) {
    if (this.text.slice(edit.from, edit.to) === edit.insert) return;
    this.#remember(this.selected);
    this.#write(edit);
    this.#onEdit("edit");
  }

  undo() {
    if (this.canUndo) this.#move(this.#past, this.#future);
  }

  redo() {
    if (this.canRedo) this.#move(this.#future, this.#past);
  }

  /** @param {number} start @param {number} end */
  select(start, end) {
    this.input.setSelectionRange(start, end);
  }

  /** Is called whenever the text has changed. */
  draw() {}

  /** @param {Step[]} from @param {Step[]} to */
  #move(from, to) {
    const { text, start, end } = /** @type {Step} */ (from.pop());
    to.push({ text: this.text });
    this.#run.kind = "";
    const edit = editBetween(this.text, text);
    this.#write({ ...edit, start: start ?? (edit.insert.includes("\n") ? edit.from : undefined), end });
    this.#onEdit("history");
  }

  /** @param {Edit} edit */
  #write({ from, to, insert, start = from + insert.length, end = start }) {
    const { input } = this;
    this.text = this.text.slice(0, from) + insert + this.text.slice(to);
    // Chromium lays out a text that is set all anew, and of one that is typed only the lines that change.
    if (document.activeElement === input && insert.length + to - from < LONGEST_TYPED && (insert || from < to)) {
      this.#isWriting = true;
      input.setSelectionRange(from, to);
      document.execCommand(insert ? "insertText" : "delete", false, insert);
      this.#isWriting = false;
    }
    if (input.value !== this.text) input.value = this.text;
    this.select(start, end);
    this.draw();
  }

  /** @param {Step} step */
  #remember(step) {
    this.#future = [];
    this.#run.kind = "";
    this.#past.push(step);
    let characters = this.#past.reduce((sum, { text }) => sum + text.length, 0);
    while (characters > HISTORY_CHARACTERS && this.#past.length > 1) characters -= this.#past.shift()?.text.length ?? 0;
  }

  /** @param {InputEvent} event */
  #prepare(event) {
    this.#before = this.selected;
    if (!event.inputType.startsWith("history")) return;
    // This is the menu's Undo. Chromium has one history for all fields, so it may come while another has the focus.
    event.preventDefault();
    if (document.activeElement === this.input) this[event.inputType === "historyUndo" ? "undo" : "redo"]();
  }

  /** The browser makes these edits itself, and a composition is never touched. @param {InputEvent} event */
  #takeInput(event) {
    const text = this.input.value;
    if (text === this.text || this.#isWriting) return;
    const before = this.#before?.text === this.text ? this.#before : this.selected;
    const kind = RUNS[event.inputType] ?? "";
    const isNextKey = before.start === before.end && before.start === this.#run.caret && event.data !== " ";
    const goesOn = kind !== "" && kind === this.#run.kind && (isNextKey || this.#run.isComposing);
    if (!goesOn) this.#remember(before);
    const coversAll = before.end - before.start >= this.text.trim().length;
    this.text = text;
    this.#run = { kind, caret: this.selected.end, isComposing: event.isComposing };
    this.draw();
    this.#onEdit(coversAll && !goesOn ? "replaceAll" : "edit");
  }
}
