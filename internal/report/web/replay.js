// The controls of a replay, and its code. At each step it shows the line that has just run, and the variables after it.

/** @import {Printed} from "./printed.js" */
/** @import {Recording, Run, Write} from "./recording.js" */
/** @import {Variables} from "./variables.js" */
/** @typedef {(run: Run, from: number, direction: number) => number} Move finds a step, or -1 */

const MOST_TOLD_WRITES = 3;
const LONGEST_TOLD_VALUE = 40;

/** @param {Run} run @param {number} from @param {number} direction @param {(step: number) => boolean} isWanted */
function nearest(run, from, direction, isWanted) {
  for (let step = from + direction; step >= 0 && step < run.lines.length; step += direction) if (isWanted(step)) return step;
  return -1;
}

/** Goes to a turn of the innermost loop around a step, or on to the line after that loop. @type {Move} */
function turn(run, from, direction) {
  const { depths, loops, turns } = run;
  const [depth, level] = [depths[from], loops[from]];
  /** @param {number} step */
  const isTurn = (step) => turns[step] === 1 && (depths[step] < depth || (depths[step] === depth && loops[step] <= Math.max(1, level)));
  /** @param {number} step */
  const isAfterLoop = (step) => direction > 0 && level > 0 && (depths[step] < depth || (depths[step] === depth && loops[step] < level));
  const found = nearest(run, from, direction, (step) => isTurn(step) || isAfterLoop(step));
  return found < 0 && level === 0 ? nearest(run, from, direction, (step) => turns[step] === 1) : found;
}

/** @type {Record<string, Move>} */
const MOVES = {
  line: (run, from, direction) => nearest(run, from, direction, () => true),
  turn,
  over: (run, from, direction) => nearest(run, from, direction, (step) => run.depths[step] <= run.depths[from]),
  out: (run, from, direction) => nearest(run, from, direction, (step) => run.depths[step] < run.depths[from]),
  end: (run, from, direction) => nearest(run, from, direction, (step) => step === 0 || step === run.lines.length - 1),
};

/** Scrolls a box, and never the page, until something in it is seen. @param {Element} box @param {Element | null} inner */
function reveal(box, inner) {
  if (!inner) return;
  const [outer, place] = [box.getBoundingClientRect(), inner.getBoundingClientRect()];
  const margin = Math.min(28, outer.height / 8);
  if (place.top < outer.top + margin || place.bottom > outer.bottom - margin) box.scrollTop += place.top - outer.top - outer.height / 3;
  if (place.left < outer.left || place.right > outer.right) box.scrollLeft += place.left - outer.left - outer.width / 2;
}

/** @param {Recording} recording @param {Write} write */
function tell(recording, { variable, operation, at, value }) {
  const place = variable.name + at.map((index) => `[${index}]`).join("");
  const text = value.owner?.name ?? recording.textOf(value);
  const shown = text.length > LONGEST_TOLD_VALUE ? `${text.slice(0, LONGEST_TOLD_VALUE)}…` : text;
  return { insert: `+ ${place} = ${shown}`, remove: `− ${place}` }[operation] ?? `${place} = ${shown}`;
}

class Replay extends HTMLElement {
  removal = new AbortController();
  recording = /** @type {Recording} */ (this.find("banrye-recording"));
  variables = /** @type {Variables} */ (this.find("banrye-variables"));
  slider = /** @type {HTMLInputElement} */ (this.find("input"));
  /** Writes after this step are lit. */
  since = -1;

  /** @param {string} selector */
  find(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  async connectedCallback() {
    customElements.upgrade(this); // its parts would become elements only after this call
    try {
      await this.recording.load();
    } catch {
      this.dataset.state = "failed";
      return;
    }
    const { signal } = this.removal;
    this.slider.max = String(this.recording.lastStep);
    this.slider.addEventListener("input", () => this.show(Number(this.slider.value)));
    this.addEventListener("click", (event) => this.choose(event));
    document.addEventListener("keydown", (event) => this.press(event), { signal });
    document.addEventListener("click", (event) => this.followLink(event), { signal });
    if (this.dataset.wrongName) this.variables.opened.add(Number(this.dataset.wrongDepth));
    this.dataset.state = "ready";
    this.show(Number(this.dataset.start));
    // On a screen that is hidden it has no size yet, and so nothing could be scrolled to.
    new ResizeObserver(() => this.revealChanges()).observe(this.find(".code"));
  }

  disconnectedCallback() {
    this.removal.abort();
  }

  /** @param {number} step @param {number} since */
  show(step, since = step - 1) {
    const { recording, dataset } = this;
    const { lines, skipped, skippedAt } = recording.run;
    recording.seek(step);
    this.since = since;
    const isAtDivergence = step >= Number(dataset.wrongFrom) && step <= Number(dataset.start);
    const wrong = { name: dataset.wrongName ?? "", depth: Number(dataset.wrongDepth), at: dataset.wrongAt ?? "" };
    this.variables.show(recording, since, isAtDivergence ? wrong : undefined);
    /** @type {Printed} */ (this.find("banrye-printed")).show(recording);

    const old = this.querySelector(".code .current");
    const line = this.find(".code").children[lines[step] - 1];
    old?.classList.remove("current");
    old?.removeAttribute("aria-current");
    line?.classList.add("current");
    line?.setAttribute("aria-current", "step");

    const writes = recording.writes[step].filter((write) => write.operation !== "drop");
    const told = writes.slice(0, MOST_TOLD_WRITES).map((write) => tell(recording, write));
    const numbers = [step + 1 + (step >= skippedAt ? skipped : 0), lines.length + skipped];
    this.find(".position").textContent = numbers.map((number) => number.toLocaleString("en")).join(" / ");
    for (const number of this.querySelectorAll(".told .number")) number.textContent = String(lines[step]);
    this.find(".told code").textContent = [...told, ...(writes.length > told.length ? ["…"] : [])].join(", ");
    this.find(".told .gap").hidden = skipped === 0 || step !== skippedAt;
    this.find(".told .last").hidden = step !== recording.lastStep;
    this.slider.value = String(step);
    this.slider.ariaValueText = this.find(".position").textContent;
    for (const button of /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll("[data-move]"))) button.ariaDisabled = String(this.targetOf(button, step) < 0);
    this.revealChanges();
  }

  revealChanges() {
    reveal(this.find(".code"), this.querySelector(".code .current"));
    const cell = this.querySelector(".sheets .differs") ?? this.querySelector(".sheets .now");
    if (cell) reveal(/** @type {Element} */ (cell.closest(".sheets")), cell);
    reveal(this.find(".lists"), cell);
  }

  /** @param {HTMLElement} button @param {number} from */
  targetOf({ dataset }, from) {
    return MOVES[dataset.move ?? ""](this.recording.run, from, Number(dataset.direction));
  }

  /** Lights all that was written in the turn or the call before the step that it comes to. @param {HTMLElement} button */
  move(button) {
    const from = this.recording.step;
    const target = this.targetOf(button, from);
    if (target < 0) return;
    const earlier = target > from ? from : this.targetOf(button, target);
    this.show(target, earlier < 0 || button.dataset.move === "end" ? target - 1 : earlier);
  }

  /** After a line's last run comes its first again. @param {number} line @param {number} direction */
  goToLine(line, direction) {
    const { run, step } = this.recording;
    const isOnLine = (/** @type {number} */ other) => run.lines[other] === line;
    const next = nearest(run, step, direction, isOnLine);
    const target = next >= 0 ? next : nearest(run, direction > 0 ? -1 : run.lines.length, direction, isOnLine);
    if (target >= 0) this.show(target);
  }

  toggleFullWindow() {
    this.find(".enlarge").ariaPressed = String(this.classList.toggle("full-window"));
  }

  /** @param {MouseEvent} event */
  choose(event) {
    const target = /** @type {Element} */ (event.target);
    const chosen = /** @type {HTMLElement | null} */ (target.closest("[data-move], [data-step], [data-number], [data-caller], .enlarge"));
    const isSelecting = !target.closest("button") && event.isTrusted && !getSelection()?.isCollapsed && !event.shiftKey;
    if (!chosen || isSelecting) return;
    const { move, step, number, caller } = chosen.dataset;
    // What was clicked may be gone after the step, and the keys are to go on working.
    if (step || (number && event.isTrusted)) this.focus({ preventScroll: true });
    if (move) this.move(chosen);
    else if (step) this.show(Number(step));
    else if (number) this.goToLine(Number(number), event.shiftKey ? -1 : 1);
    else if (caller) {
      this.variables.toggleCaller(Number(caller));
      this.show(this.recording.step, this.since);
    } else this.toggleFullWindow();
  }

  /** For the buttons elsewhere in a result that lead to a step. @param {MouseEvent} event */
  followLink(event) {
    const step = /** @type {Element} */ (event.target).closest("[data-replay-step]")?.getAttribute("data-replay-step");
    if (!step) return;
    this.show(Number(step));
    this.focus({ preventScroll: true });
    this.scrollIntoView({ block: "nearest" });
  }

  /** Until it has the focus, a replay takes only ← and →, and none if there is a player. @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    const isFree = target === document.body && /Left|Right/.test(event.key) && this.checkVisibility() && !document.querySelector("banrye-player");
    if (event.altKey || event.ctrlKey || event.metaKey || !(this.contains(target) || isFree)) return;
    if (event.key === "Escape" && this.classList.contains("full-window")) this.toggleFullWindow();
    const keys = (event.shiftKey ? "Shift+" : "") + event.key;
    const button = [...this.querySelectorAll("button")].find((other) => other.getAttribute("aria-keyshortcuts") === keys);
    if (!button) return;
    event.preventDefault();
    this.move(button);
  }
}
customElements.define("banrye-replay", Replay);
