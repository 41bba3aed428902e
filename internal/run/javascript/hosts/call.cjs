// Calls a solution that is a function, with the JSON values on standard input as its arguments.
// The protocol is described in internal/run/program/call.go.
const fs = require("node:fs");

const MOST_NODES = 1_000_000;
const SHOWN_OF_ENDLESS = 20;

/** @typedef {Record<string, unknown>} LinkedNode */
/** @typedef {Record<string, new (value: unknown) => LinkedNode>} Classes */

/** @type {Record<string, string[]>} */
const LINKS = { ListNode: ["next"], TreeNode: ["left", "right"] };

/** @this {LinkedNode} */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

/** @this {LinkedNode} */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/**
 * Goes by its properties, since a plain object may stand in for a node. What is no node has none.
 * @type {(value: unknown) => string[] | undefined}
 */
function linksOf(value) {
  if (typeof value !== "object" || value === null || !("val" in value)) return undefined;
  return "left" in value || "right" in value ? LINKS.TreeNode : LINKS.ListNode;
}

/** @type {(value: unknown, kind: string) => boolean} */
function fits(value, kind) {
  return !kind || (Array.isArray(value) && (!kind.endsWith("[]") || value.every((item) => fits(item, kind.slice(0, -2)))));
}

/**
 * Takes a kind such as ListNode[], or an empty one for a value that stays as it is.
 * @type {(value: unknown, kind: string, classes: Classes) => unknown}
 */
function built(value, kind, classes) {
  if (!kind || !Array.isArray(value)) return value;
  if (kind.endsWith("[]")) return value.map((item) => built(item, kind.slice(0, -2), classes));
  const nodes = value.map((item) => (item === null ? null : new classes[kind](item)));
  let child = 1;
  for (const node of nodes) {
    if (node === null) continue;
    for (const link of LINKS[kind]) node[link] = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/** @type {(first: unknown, links: string[]) => unknown[]} */
function valuesOf(first, links) {
  const values = [];
  /** @type {{node: unknown, above: unknown, depth: number}[]} */
  const queue = [{ node: first, above: null, depth: 1 }];
  for (const { node, above, depth } of queue) {
    if (node === null || node === undefined) {
      values.push(null);
      continue;
    }
    const fields = /** @type {LinkedNode} */ (node);
    values.push(typeof fields.val === "number" || typeof fields.val === "bigint" ? fields.val : typeof fields.val);
    if (node === above || values.length > MOST_NODES) return [...values.slice(0, SHOWN_OF_ENDLESS), "..."];
    for (const link of links) queue.push({ node: fields[link], above: depth & (depth - 1) ? above : node, depth: depth + 1 });
  }
  while (values[values.length - 1] === null) values.pop();
  return values;
}

/** @type {(value: unknown) => boolean} */
function hasTree(value) {
  return Array.isArray(value) ? value.some(hasTree) : linksOf(value) === LINKS.TreeNode;
}

/** @type {(value: unknown, nullIsEmpty: boolean) => string} */
function written(value, nullIsEmpty) {
  if (typeof value === "bigint" || typeof value === "number") return String(value);
  if (value === null && nullIsEmpty) return "[]";
  const links = linksOf(value);
  if (links) return written(valuesOf(value, links), false);
  if (typeof value === "object" && value !== null && Symbol.iterator in value) {
    return `[${Array.from(/** @type {Iterable<unknown>} */ (value), (item) => written(item, nullIsEmpty)).join(",")}]`;
  }
  return JSON.stringify(value) ?? "null";
}

/** @type {(inPlace: string, first: unknown, result: unknown) => unknown} */
function answerOf(inPlace, first, result) {
  // LeetCode accepts a function that shortens the array and returns no count.
  const isCount = result === undefined || typeof result === "number";
  if (inPlace === "first-k" && isCount && Array.isArray(first)) return first.slice(0, result);
  return inPlace === "all" ? first : result;
}

/** @type {(solution: (...values: unknown[]) => unknown, inPlace: string, types: string, nullIsEmpty: boolean, classes: Classes) => void} */
function banryeCall(solution, inPlace, types, nullIsEmpty, classes) {
  const kinds = types.split(",");
  let answer;
  for (const [number, call] of fs.readFileSync(0, "utf8").split("\n\n").entries()) {
    const lines = call.split("\n").filter(Boolean);
    const values = lines.map((/** @type {string} */ line) => JSON.parse(line));
    // JavaScript passes any number of arguments, so only a parameter that would get none is a sign.
    const unfit = values.findIndex((value, at) => !fits(value, kinds[at]));
    if (solution.length > values.length || unfit >= 0) {
      process.stdout.write(`\x02banrye unfit ${number} ${unfit + 1}\x03`);
      return;
    }
    const passed = values.map((value, at) => built(value, kinds[at], classes));
    answer = answerOf(inPlace, passed[0], solution(...passed));
  }
  process.stdout.write(`\x02banrye ${hasTree(answer) ? "tree" : "result"} ${written(answer, nullIsEmpty)}\x03`);
}

Object.assign(globalThis, { banryeCall, ListNode, TreeNode });
