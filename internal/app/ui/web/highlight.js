// Tells the kinds of a program's tokens, for their colours.

/** @typedef {{LineComment: string, BlockComments: boolean, Quotes: string[]}} Syntax as banrye's own lexer has it */
/** @typedef {{kind: string, start: number, end: number}} Token */

/** @type {Record<string, Syntax | undefined>} */
const SYNTAXES = JSON.parse(document.body.dataset.syntaxes ?? "{}");

const CONTROL = "if else for while do break continue return switch case default try catch finally throw true false";
const C = `${CONTROL} auto const enum extern goto inline register sizeof static struct typedef union volatile NULL`;
const PYTHON = "and as assert break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield True False None";

/** @type {Record<string, string | undefined>} */
const KEYWORDS = {
  C,
  "C++": `${C} class constexpr delete friend namespace new nullptr operator private protected public template this typename using virtual`,
  Java: `${CONTROL} abstract assert class enum extends final implements import instanceof interface new null package private protected public record static super this throws var`,
  Kotlin: `${CONTROL} as class companion data enum fun import in interface is lateinit null object override package private this val var when`,
  JavaScript: `${CONTROL} async await class const delete extends function import in instanceof let new null of static this typeof undefined var yield`,
  Go: `${CONTROL} chan const defer func go import interface map nil package range select struct type var`,
  Rust: `${CONTROL} as const enum fn impl in let loop match mod move mut pub ref self static struct trait type use where`,
  Python: PYTHON,
  PyPy: PYTHON,
};

const TYPE = /^(?:[A-Z][A-Z\d_]*[a-z]\w*|bool|boolean|byte|char|double|float|int|long|short|signed|unsigned|void|str|string|vector|pair|[iuf](?:8|16|32|64|128|size)|u?int\d+(?:_t)?)$/;
const WORD = /#[a-z]+|\d[\w.]*|[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** @param {string} language */
export const lineCommentOf = (language) => SYNTAXES[language]?.LineComment ?? "";

/** Matches a comment, as its group, or a string. One that is not closed ends with its line or, if it may have several, with the text. @param {Syntax} syntax */
function commentOrString({ LineComment, BlockComments, Quotes }) {
  const comments = BlockComments ? String.raw`${LineComment}.*|/\*[^]*?(?:\*/|$)` : `${LineComment}.*`;
  const strings = Quotes.map((quote) => {
    if (quote.length > 1 || quote === "`") return String.raw`${quote}(?:\\[^]|[^])*?(?:${quote}|$)`;
    return String.raw`(?<!\d)${quote}(?:\\.|[^${quote}\\\n])*${quote}?`; // 1'000 is a number in C++
  });
  return new RegExp(`(${comments})|${strings.join("|")}`, "g");
}

/** @param {string} word @param {string} next the character after it @param {Set<string>} keywords */
function kindOf(word, next, keywords) {
  if (keywords.has(word) || word.startsWith("#")) return "keyword";
  if (/^\d/.test(word)) return "number";
  if (TYPE.test(word)) return "type";
  return next === "(" ? "call" : "";
}

/**
 * Yields the tokens with a colour in a part of a text, cut to that part. Before it, only comments and strings are looked for.
 * @param {string} text @param {number} from @param {number} to @param {string} language @returns {Generator<Token>}
 */
export function* tokensOf(text, from, to, language) {
  const syntax = SYNTAXES[language];
  if (!syntax) return;
  const keywords = new Set((KEYWORDS[language] ?? CONTROL).split(" "));
  /** @param {number} start @param {number} end */
  function* words(start, end) {
    for (const { 0: word, index } of text.slice(start, end).matchAll(WORD)) {
      const wordEnd = start + index + word.length;
      const kind = kindOf(word, text[wordEnd], keywords);
      if (kind) yield { kind, start: start + index, end: wordEnd };
    }
  }
  let at = from;
  for (const match of text.slice(0, to).matchAll(commentOrString(syntax))) {
    const [start, end] = [Math.max(from, match.index), match.index + match[0].length];
    if (end <= from) continue;
    yield* words(at, start);
    yield { kind: match[1] ? "comment" : "string", start, end };
    at = end;
  }
  yield* words(at, to);
}
