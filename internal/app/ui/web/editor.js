// The code editor. The browser's own text area takes the keys, the selection and compositions, and
// its text is transparent. Behind it the lines that can be seen are painted in colour.
import { element, t } from "./dom.js";
import { Field } from "./field.js";
import { lineCommentOf, tokensOf } from "./highlight.js";
import { breakLine, closeBlock, dedent, deleteLevel, indent, lineStart, toggleComment } from "./indent.js";
import { followLine } from "./lines.js";

/** @import {Cause, Edit} from "./field.js" */
/** @typedef {{text: string, line: number, kind: "fault" | "suspect" | "guess"}} Mark a line of the text as it was then */

/** What is in view beyond these is painted plain. */
const MOST_TOKENS = 4000;

/** Leaves alone the rows that are as they were, which after a key is all but one. @param {HTMLElement} parent @param {HTMLElement[]} rows */
function setRows(parent, rows) {
  const old = [...parent.children];
  for (const [index, row] of rows.entries()) {
    if (index >= old.length) parent.append(row);
    else if (!row.isEqualNode(old[index])) old[index].replaceWith(row);
  }
  for (const row of old.slice(rows.length)) row.remove();
}

export class Editor extends Field {
  #numbers = element("div", {});
  #painted = element("div", { className: "painted", inert: true });
  /** Has the size of a line that the browser really uses, which a zoom rounds. */
  #ruler = element("div", { className: "ruler", inert: true }, " ");
  #frame;
  #language = "";
  /** @type {Mark[]} */
  #marks = [];
  /** @type {{text: string, starts: number[], kinds: Map<number, string>} | undefined} where the lines of a text start, and how they are marked */
  #layout;
  #isDrawPending = false;

  /** @param {HTMLTextAreaElement} area @param {(cause: Cause) => void} onEdit */
  constructor(area, onEdit) {
    super(area, onEdit);
    Object.assign(area, { spellcheck: false, wrap: "off", autocapitalize: "off", autocomplete: "off" });
    area.setAttribute("autocorrect", "off");
    const hint = element(
      "small",
      { id: `${area.id}-keys`, className: "keys-hint" },
      element("span", {}, t("나가려면 Esc, Tab", "To leave: Esc, Tab")),
      element("span", {}, t("이제 Tab을 누르면 나갑니다", "Tab now leaves")),
    );
    area.setAttribute("aria-describedby", hint.id);
    this.#frame = /** @type {HTMLElement} */ (area.parentElement);
    const sheet = element("div", { className: "sheet" }, this.#painted, this.#ruler, area, hint);
    this.#frame.append(element("div", { className: "gutter", inert: true }, this.#numbers), sheet);

    area.addEventListener("keydown", (event) => this.#takeKey(event));
    area.addEventListener("beforeinput", (event) => this.#takeTyping(event));
    area.addEventListener("blur", () => this.#frame.classList.remove("leaving"));
    for (const type of ["scroll", "selectionchange"]) area.addEventListener(type, () => this.draw());
    new ResizeObserver(() => this.draw()).observe(area);
  }

  /** @param {string} name */
  set language(name) {
    if (name !== this.#language) this.draw();
    this.#language = name;
  }

  /** @param {Mark[]} marks of which the first wins on a line */
  set marks(marks) {
    [this.#marks, this.#layout] = [marks, undefined];
    this.draw();
  }

  /** Selects a line, without its indent. @param {number} number @param {string} text in which it had that number */
  goTo(number, text = this.text) {
    const { starts } = this.#lines;
    const line = Math.min(followLine(text, number, this.text) || number, starts.length - 1);
    const content = this.text.slice(starts[line - 1], starts[line] - 1);
    this.input.focus();
    this.select(starts[line] - 1 - content.trimStart().length, starts[line] - 1);
  }

  /** Also scrolls there, unless some of it is in view. @param {number} start @param {number} end */
  select(start, end) {
    super.select(start, end);
    const { input } = this;
    const column = this.text.slice(lineStart(this.text, start), start);
    this.#ruler.textContent = column || " ";
    const { width, height } = this.#ruler.getBoundingClientRect();
    const [top, bottom] = [this.#lineAt(start) * height, (this.#lineAt(end) + 2) * height];
    const beyond = Math.max(top + 2 * height - input.scrollTop - input.clientHeight, 0) || Math.min(bottom - 2 * height - input.scrollTop, 0);
    input.scrollTop += Math.abs(beyond) > 2 * height ? beyond + (Math.sign(beyond) * input.clientHeight) / 2 : beyond;
    if (width < input.scrollLeft || width > input.scrollLeft + input.clientWidth - height) input.scrollLeft = width - input.clientWidth / 2;
  }

  draw() {
    if (this.#isDrawPending) return;
    this.#isDrawPending = true;
    requestAnimationFrame(() => {
      this.#isDrawPending = false;
      this.#paint();
    });
  }

  /** The last of the starts is that of a line after the end. */
  get #lines() {
    const { text } = this;
    if (this.#layout?.text === text) return this.#layout;
    const starts = [0];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
    starts.push(text.length + 1);
    const kinds = new Map(this.#marks.toReversed().map((mark) => [followLine(mark.text, mark.line, text) - 1, mark.kind]));
    this.#layout = { text, starts, kinds };
    return this.#layout;
  }

  /** Counts from 0. @param {number} offset */
  #lineAt(offset) {
    return this.#lines.starts.findLastIndex((start) => start <= offset);
  }

  #paint() {
    const { input, text } = this;
    const { height } = this.#ruler.getBoundingClientRect();
    if (height === 0) return; // it is hidden
    const { starts, kinds } = this.#lines;
    const first = Math.min(Math.max(0, Math.floor(input.scrollTop / height) - 1), starts.length - 2);
    const end = Math.min(starts.length - 1, first + Math.ceil(input.clientHeight / height) + 3);
    const selected = this.selected;
    const current = selected.start === selected.end ? this.#lineAt(selected.start) : -1;
    const tokens = tokensOf(text, starts[first], starts[end] - 1, this.#language);
    let [token, tokensLeft] = [tokens.next().value, MOST_TOKENS];

    const [rows, numbers] = /** @type {HTMLElement[][]} */ ([[], []]);
    for (let line = first; line < end; line++) {
      const className = `${kinds.has(line) ? `marked-${kinds.get(line)}` : ""} ${line === current ? "current" : ""}`;
      const row = element("div", { className });
      let at = starts[line];
      const lineEnd = starts[line + 1] - 1;
      while (token && token.start < lineEnd && tokensLeft-- > 0) {
        const [from, to] = [Math.max(at, token.start), Math.min(lineEnd, token.end)];
        row.append(text.slice(at, from), element("span", { className: token.kind }, text.slice(from, to)));
        at = to;
        if (token.end > lineEnd) break;
        token = tokens.next().value;
      }
      row.append(text.slice(at, lineEnd));
      rows.push(row);
      numbers.push(element("div", { className }, String(line + 1)));
    }
    const top = first * height - input.scrollTop;
    Object.assign(this.#painted.style, { top: `${top}px`, left: `${-input.scrollLeft}px` });
    this.#numbers.style.top = `${top}px`;
    this.#frame.style.setProperty("--digits", String(Math.max(2, String(starts.length - 1).length)));
    setRows(this.#painted, rows);
    setRows(this.#numbers, numbers);
  }

  /** @param {Event} event @param {Edit | undefined} edit to make in place of what the browser would do */
  #applyFor(event, edit) {
    if (!edit) return;
    event.preventDefault();
    this.apply(edit);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (event.key === "Shift" || this.input.readOnly) return;
    if (event.isComposing) {
      if (event.key === "Tab") event.preventDefault(); // it comes again once the syllable is complete
      return;
    }
    const isLeaving = this.#frame.classList.contains("leaving");
    this.#frame.classList.toggle("leaving", event.key === "Escape");
    const [isCommand, comment] = [event.ctrlKey || event.metaKey, lineCommentOf(this.#language)];
    if (event.key === "Escape" && !isLeaving) {
      event.stopPropagation(); // so that leaving does not cancel a check
    } else if (event.key === "Tab" && !isLeaving && !isCommand && !event.altKey) {
      this.#applyFor(event, (event.shiftKey ? dedent : indent)(this.selected));
    } else if (event.key === "/" && isCommand && comment) {
      this.#applyFor(event, toggleComment(this.selected, comment));
    }
  }

  /** These are not taken as keys, since an input method may want a key first. @param {InputEvent} event */
  #takeTyping(event) {
    if (event.isComposing || !event.cancelable || this.input.readOnly) return;
    if (event.inputType === "insertLineBreak") this.#applyFor(event, breakLine(this.selected, lineCommentOf(this.#language)));
    else if (event.inputType === "deleteContentBackward") this.#applyFor(event, deleteLevel(this.selected));
    else if (event.inputType === "insertText" && event.data === "}") this.#applyFor(event, closeBlock(this.selected));
  }
}
