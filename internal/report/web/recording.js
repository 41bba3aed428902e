// A program's run, as report/replay/pack.go packs it, and its variables after any step. Each write keeps
// what it replaced, so going back costs as little as going on.

/** @typedef {{name: string, depth: number, isCut?: boolean, order: number, writes: number}} Variable */
/** @typedef {string | [kind: string, ...items: any[]]} PackedValue */
/** @typedef {[stepsSince: number, variable: number, operation: string, at: number[], value: PackedValue | number]} PackedWrite */
/**
 * @typedef {object} Run
 * @property {number[]} lines @property {number[]} functions @property {number[]} depths @property {number[]} loops @property {number[]} turns
 * @property {string[]} functionNames @property {Variable[]} variables @property {PackedWrite[]} writes
 * @property {[step: number, text: string][]} printed @property {number} skipped @property {number} skippedAt
 */
/**
 * A text, or a list with its items, or another name for the list of an owner.
 * @typedef {{kind: string, text: string, items: Value[], step: number, owner?: Variable}} Value step is the one that wrote it
 */
/** @typedef {{variable: Variable, operation: string, at: number[], value: Value, undo?: () => void}} Write */
/** @typedef {Map<Variable, Value>} Frame the variables of one call */

/** @type {Value[]} */
const NO_ITEMS = [];

/** @param {PackedValue} packed @param {number} step @returns {Value} */
function unpack(packed, step) {
  if (typeof packed === "string") return { kind: "text", text: packed, items: NO_ITEMS, step };
  return { kind: packed[0], text: "", items: packed.slice(1).map((item) => unpack(item, step)), step };
}

/** Where a whole list is replaced, the cells that stay as they were keep their writes. @param {Value} value @param {Value} [old] */
function keepUnchanged(value, old) {
  if (old?.kind !== value.kind) return;
  if (value.text === old.text && value.items.length === old.items.length) value.step = old.step;
  for (const [index, item] of value.items.entries()) keepUnchanged(item, old.items[index]);
}

/** @param {Frame} frame @param {Write} write @returns {() => void} what undoes it */
function writeVariable(frame, { variable, operation, value }) {
  const old = frame.get(variable);
  if (operation === "drop") frame.delete(variable);
  else frame.set(variable, value);
  if (value.items.length > 0) keepUnchanged(value, old);
  return () => (old ? frame.set(variable, old) : frame.delete(variable));
}

/** A place that does not exist is ignored. @param {Frame} frame @param {Write} write @returns {(() => void) | undefined} what undoes it */
function writeItem(frame, { variable, operation, at, value }) {
  let list = frame.get(variable);
  for (let axis = 0; axis < at.length - 1; axis++) list = list?.items[at[axis]];
  const index = at[at.length - 1];
  if (!list || list.items === NO_ITEMS || index >= list.items.length + (operation === "insert" ? 1 : 0)) return undefined;
  const { items, step } = list;
  const added = operation === "remove" ? [] : [value];
  const removed = items.splice(index, operation === "insert" ? 0 : 1, ...added);
  if (operation !== "set") list.step = value.step;
  else if (value.items.length > 0) keepUnchanged(value, removed[0]);
  return () => {
    items.splice(index, added.length, ...removed);
    list.step = step;
  };
}

/** For each step, the latest step of the call that it was called from, or -1. @param {Run} run */
function callersOf({ depths, skipped, skippedAt }) {
  /** @type {number[]} */
  const latest = [];
  return depths.map((depth, step) => {
    if (skipped > 0 && step === skippedAt) latest.length = 0;
    latest.length = depth;
    latest.push(step);
    return latest[depth - 1] ?? -1;
  });
}

export class Recording extends HTMLElement {
  /** The variables are as this step left them. */
  step = -1;
  /** @type {Frame[]} by the depth of their call */
  frames = [];
  /** @type {Map<number, Frame[]>} the calls that each step ended */
  ended = new Map();
  /** @type {Write[][]} by their step */
  writes = [];
  /** @type {number[]} */
  callers = [];
  run = /** @type {Run} */ ({});

  async load() {
    const response = await fetch(this.dataset.source ?? "");
    if (!response.ok) throw new Error(response.statusText);
    this.run = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).json();
    for (const [order, variable] of this.run.variables.entries()) Object.assign(variable, { order, writes: 0 });
    this.callers = callersOf(this.run);
    this.writes = this.run.lines.map(() => []);
    let step = 0;
    for (const [stepsSince, variable, operation, at, packed] of this.run.writes.splice(0)) {
      step += stepsSince;
      this.run.variables[variable].writes++;
      const value = typeof packed === "number" ? { ...unpack("", step), owner: this.run.variables[packed] } : unpack(packed, step);
      this.writes[step].push({ variable: this.run.variables[variable], operation, at, value, undo: undefined });
    }
  }

  get lastStep() {
    return this.run.lines.length - 1;
  }

  /** @param {number} target */
  seek(target) {
    while (this.step < target) this.advance();
    while (this.step > target) this.retreat();
  }

  advance() {
    const { depths } = this.run;
    const step = ++this.step;
    if (depths[step] < depths[step - 1]) this.ended.set(step, this.frames.splice(depths[step] + 1));
    for (const write of this.writes[step]) {
      const { depth } = write.variable;
      while (this.frames.length <= depth) this.frames.push(new Map());
      write.undo = write.at.length === 0 ? writeVariable(this.frames[depth], write) : writeItem(this.frames[depth], write);
    }
  }

  retreat() {
    const step = this.step--;
    const writes = this.writes[step];
    for (let index = writes.length - 1; index >= 0; index--) writes[index].undo?.();
    const ended = this.ended.get(step);
    if (!ended?.length) return;
    this.frames.length = this.run.depths[step] + 1;
    for (const frame of ended) this.frames.push(frame);
  }

  /** @param {Variable} variable */
  held(variable) {
    return this.frames[variable.depth]?.get(variable);
  }

  /** A value on one line. @param {Value} value @returns {string} */
  textOf(value) {
    return value.kind === "text" ? value.text : `[${value.items.map((item) => this.textOf(item)).join(", ")}]`;
  }

  /** The latest step that changed a value or anything in it. @param {Value} value @returns {number} */
  lastChangeOf(value) {
    return value.items.reduce((latest, item) => Math.max(latest, this.lastChangeOf(item)), value.step);
  }
}
customElements.define("banrye-recording", Recording);
