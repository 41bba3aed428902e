// The calls under way in a replay, and the variables: the globals, the current call's, and those of the callers that were asked for.

/** @import {List} from "./list.js" */
/** @import {Recording, Value, Variable} from "./recording.js" */
/** @typedef {{name: string, depth: number, at: string}} WrongCell */
/** @typedef {{names: string[], value: Value}} Shown a variable's value, and every name that it has here */

// Of a deep recursion, the outermost and the innermost calls are listed.
const OUTER_CALLS = 2;
const INNER_CALLS = 4;

/** Leaves alone the children that are in their place. @param {Element} parent @param {Element[]} children */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const old of [...parent.children]) if (!wanted.has(old)) old.remove();
  for (const [index, child] of children.entries()) if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
}

/** @param {Element} parent @param {string} selector @param {string} text */
function write(parent, selector, text) {
  const element = /** @type {HTMLElement} */ (parent.querySelector(selector));
  if (element.textContent !== text) element.textContent = text;
  return element;
}

export class Variables extends HTMLElement {
  /** @type {Set<number>} the depths of the callers whose variables were asked for */
  opened = new Set();
  /** @type {Map<string, HTMLElement>} the copies of templates for the step that is shown */
  made = new Map();
  /** @type {Map<string, HTMLElement>} those for the step that is being drawn */
  shownNow = new Map();

  /** The copy of a template that stands for a thing. @param {string} template @param {string} thing */
  copyOf(template, thing) {
    const key = `${template} ${thing}`;
    const { content } = /** @type {HTMLTemplateElement} */ (this.querySelector(`template.${template}`));
    const copy = this.made.get(key) ?? /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
    this.shownNow.set(key, copy);
    return copy;
  }

  /** @param {number} depth */
  toggleCaller(depth) {
    if (!this.opened.delete(depth)) this.opened.add(depth);
  }

  /** @param {Recording} recording @param {number} since the step after which writes are lit @param {WrongCell} [wrong] */
  show(recording, since, wrong) {
    this.showCalls(recording);
    /** @type {HTMLElement[][]} */
    const [plain, lists] = [[], []];
    for (const [variable, { names, value }] of this.visible(recording)) {
      const wrongAt = variable.depth === wrong?.depth && names.includes(wrong.name) ? wrong.at : undefined;
      const isPlain = value.kind === "text";
      const element = this.copyOf(isPlain ? "plain" : "list", `${variable.depth} ${variable.name}`);
      const step = recording.lastChangeOf(value);
      write(element, ".name", names.join(" = "));
      element.dataset.variable = names[0];
      if (isPlain) {
        write(element, ".value", value.text);
        element.dataset.step = String(step);
        element.classList.toggle("differs", wrongAt !== undefined);
      } else {
        /** @type {HTMLElement} */ (element.querySelector(".name")).dataset.step = String(step);
        element.ariaLabel ??= names[0];
        element.classList.toggle("is-cut", Boolean(variable.isCut));
        element.classList.toggle("is-constant", variable.writes === 1);
        /** @type {List} */ (element).show(value, { recording, since, wrongAt });
      }
      element.classList.toggle("changed", step > since);
      element.classList.toggle("now", step === recording.step);
      element.classList.toggle("of-call", variable.depth > 0);
      (isPlain ? plain : lists).push(element);
    }
    arrange(/** @type {Element} */ (this.querySelector(".plain-variables")), plain);
    arrange(/** @type {Element} */ (this.querySelector(".lists")), lists);
    [this.made, this.shownNow] = [this.shownNow, new Map()];
  }

  /** A list that has several names is there once, under its owner. @param {Recording} recording */
  visible(recording) {
    const current = recording.run.depths[recording.step];
    /** @type {Map<Variable, Shown>} */
    const shown = new Map();
    for (const depth of [...new Set([0, ...this.opened, current])].filter((depth) => depth <= current).sort((a, b) => a - b)) {
      // Undoing changes the order in a frame, so that of the first writes is taken.
      for (const [variable, held] of [...(recording.frames[depth] ?? [])].sort(([a], [b]) => a.order - b.order)) {
        const owner = held.owner ?? variable;
        const value = recording.held(owner);
        if (value && !value.owner) shown.set(owner, { value, names: [...new Set([...(shown.get(owner)?.names ?? []), variable.name])] });
      }
    }
    return shown;
  }

  /** @param {Recording} recording */
  showCalls({ run, callers, step }) {
    const current = run.depths[step];
    /** @type {number[]} the latest step of each call, by its depth */
    const steps = [];
    for (let at = step; at >= 0; at = callers[at]) steps[run.depths[at]] = at;
    const calls = [];
    for (let depth = steps[0] === undefined ? Math.min(1, current) : 0; depth <= current; depth++) {
      const hidden = current - INNER_CALLS - depth + 1;
      if (depth > OUTER_CALLS && hidden > 1) {
        calls.push(this.copyOf("more-calls", ""));
        write(calls[calls.length - 1], ".count", hidden.toLocaleString("en"));
        depth += hidden;
      }
      const call = this.copyOf("call", String(depth));
      const at = steps[depth];
      // A call that began among the steps that were left out has no name.
      write(call, ".name", at === undefined ? "?" : run.functionNames[run.functions[at]]);
      write(call, ".at", at === undefined ? "" : `:${run.lines[at]}`);
      const button = /** @type {HTMLButtonElement} */ (call.firstElementChild);
      button.dataset.caller = String(depth);
      button.disabled = depth === 0 || depth === current;
      button.ariaPressed = button.disabled ? null : String(this.opened.has(depth));
      button.ariaCurrent = depth === current ? "true" : null;
      calls.push(call);
    }
    arrange(/** @type {Element} */ (this.querySelector(".calls")), calls);
  }
}
customElements.define("banrye-variables", Variables);
