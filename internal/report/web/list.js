// One list of a replay: a row of items, a grid, or several grids. Only the cells that differ from what is shown are touched.

/** @import {Recording, Value} from "./recording.js" */
/** @typedef {{element: HTMLElement, text: string, step: number, look: string}} Cell */
/**
 * What is to be lit: the cells that were written after the step since, and the cell that differs from the reference's.
 * @typedef {{recording: Recording, since: number, wrongAt?: string}} Lighting
 */

const MOST_GRIDS = 12;
const WIDEST_CELL = 32;
const WIDEST_EVEN_CELL = 6;
const BLANKS = new Set(["0", "false", "False", "null", "None", "[]", "0.0"]);

/** @param {string} tag @param {string} [className] @param {string} [textContent] */
const make = (tag, className = "", textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

/** A style could clip it too, but clipping each of many cells makes drawing slow. @param {string} text */
const shortened = (text) => (text.length > WIDEST_CELL ? { textContent: `${text.slice(0, WIDEST_CELL - 1)}…`, title: text } : { textContent: text, title: "" });

/** @param {string} scope @param {number} index */
const heading = (scope, index) => Object.assign(make("th", "", String(index)), { scope });

/** @param {number} index */
function tableRow(index) {
  const row = make("tr");
  row.append(heading("row", index));
  return row;
}

/** Gives an element a number of children, after some that are fixed. @param {Element} parent @param {number} count @param {(index: number) => Element} child */
function resize(parent, count, child, fixed = 0) {
  for (let has = parent.childElementCount - fixed; has > count; has--) parent.lastElementChild?.remove();
  for (let has = parent.childElementCount - fixed; has < count; has++) parent.append(child(has));
}

/** @param {Value} value */
const isGrid = (value) => value.kind === "array" && value.items.some((item) => item.kind !== "text");

/** Tells a[k][row][column] from a grid with a few values in each cell. @param {Value} value */
function isListOfGrids(value) {
  const rows = value.items[0]?.items ?? [];
  const width = rows[0]?.items.length ?? 0;
  const isWide = width > 4 || (width > 2 && width === rows.length);
  return isWide && value.items.every((grid) => isGrid(grid) && grid.items.every((row) => row.kind === "array" && row.items.length === width));
}

/** Cells in a line or in a table. */
class Sheet {
  /** @type {Cell[][]} */
  rows = [];
  /** @type {number[]} Columns never narrow again, so that a grid stays where the eye left it. */
  widths = [];

  /** @param {boolean} isTable @param {number} [index] of one grid among several */
  constructor(isTable, index) {
    this.isTable = isTable;
    this.element = make(isTable ? "table" : "ol");
    if (!isTable) return;
    if (index !== undefined) this.element.append(make("caption", "", `[${index}]`));
    this.columns = this.element.appendChild(make("thead")).appendChild(make("tr"));
    this.columns.append(make("td", "corner"));
    this.body = this.element.appendChild(make("tbody"));
  }

  /** @param {Value[][]} rows */
  fit(rows) {
    this.rows.length = Math.min(this.rows.length, rows.length);
    if (this.columns && this.body) {
      resize(this.columns, Math.max(0, ...rows.map((row) => row.length)), (column) => heading("col", column), 1);
      resize(this.body, rows.length, tableRow);
    }
    for (const [index, row] of rows.entries()) {
      this.rows[index] ??= [];
      const cells = this.rows[index];
      for (const { element } of cells.splice(row.length)) element.remove();
      while (cells.length < row.length) {
        const element = (this.body?.children[index] ?? this.element).appendChild(make(this.isTable ? "td" : "li"));
        cells.push({ element, text: "", step: -1, look: "" });
      }
    }
  }

  /** @param {Value[][]} rows @param {Lighting} lighting */
  show(rows, { recording, since, wrongAt }) {
    const hasNewCells = rows.some((row, index) => row.length > (this.rows[index]?.length ?? 0));
    this.fit(rows);
    const widths = [...this.widths];
    for (const [row, values] of rows.entries()) {
      for (const [column, value] of values.entries()) {
        const [cell, text, step] = [this.rows[row][column], recording.textOf(value), recording.lastChangeOf(value)];
        let look = BLANKS.has(text) ? "blank" : "";
        if (step > since) look = step === recording.step ? "changed now" : "changed";
        if (wrongAt && (this.isTable ? [`${row},${column}`, `${row}`] : [`${column}`]).includes(wrongAt)) look += " differs";
        if (cell.text !== text) Object.assign(cell.element, shortened(text));
        if (cell.step !== step) cell.element.dataset.step = String(step);
        if (cell.look !== look) cell.element.className = look;
        cell.text = text;
        cell.step = step;
        cell.look = look;
        widths[column] = Math.max(widths[column] ?? 2, Math.min(text.length, WIDEST_CELL));
      }
    }
    if (this.isTable && (hasNewCells || widths.some((width, column) => width !== this.widths[column]))) this.setWidths(widths);
  }

  /** Narrow columns are all alike, and one with a long text has a width of its own. @param {number[]} widths */
  setWidths(widths) {
    this.widths = widths;
    this.element.style.setProperty("--cell", `${Math.max(2, ...widths.filter((width) => width <= WIDEST_EVEN_CELL))}ch`);
    for (const [column, width] of widths.entries()) {
      if (width <= WIDEST_EVEN_CELL) continue;
      for (const row of this.element.querySelectorAll("tr")) /** @type {HTMLElement | undefined} */ (row.children[column + 1])?.style.setProperty("--cell", `${width}ch`);
    }
  }
}

export class List extends HTMLElement {
  /** @type {Sheet[]} */
  sheets = [];

  /** @param {Value} value @param {Lighting} lighting */
  show(value, lighting) {
    const hasGrids = isListOfGrids(value);
    const layout = hasGrids ? "grids" : isGrid(value) ? "grid" : value.kind;
    const parts = hasGrids ? value.items.slice(0, MOST_GRIDS) : [value];
    const place = /** @type {HTMLElement} */ (this.querySelector(".sheets"));
    if (layout !== this.dataset.layout || parts.length !== this.sheets.length) {
      this.dataset.layout = layout;
      this.sheets = parts.map((_, index) => new Sheet(layout.startsWith("grid"), hasGrids ? index : undefined));
      place.replaceChildren(...this.sheets.map((sheet) => sheet.element));
    }
    for (const [index, sheet] of this.sheets.entries()) {
      const { items } = parts[index];
      sheet.show(sheet.isTable ? items.map((row) => (row.kind === "text" ? [row] : row.items)) : [items], hasGrids ? { ...lighting, wrongAt: undefined } : lighting);
    }
    this.classList.toggle("is-empty", value.items.length === 0);
    this.classList.toggle("has-more", hasGrids && value.items.length > MOST_GRIDS);
    const size = /** @type {HTMLElement} */ (this.querySelector(".count"));
    const sides = [value.items.length, ...(layout.startsWith("grid") ? [Math.max(...value.items.map((row) => row.items.length))] : [])];
    const written = (hasGrids ? [...sides, value.items[0].items[0].items.length] : sides).join(" × ");
    if (size.textContent !== written) size.textContent = written;
  }
}
customElements.define("banrye-list", List);
