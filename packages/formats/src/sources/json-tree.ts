import { printParseErrorCode, visit } from 'jsonc-parser';
import { checkLimit } from '../limits.ts';
import { refuseAt } from '../refusals.ts';

/** A list, or an object if it has keys. Unlike `JSON.parse`, it keeps lines and repeated keys. */
export interface JsonNode {
  readonly line: number;
  readonly keys: string[] | null;
  readonly values: JsonValue[];
}

export type JsonValue = JsonNode | string | number | boolean | null;

export function isNode(value: JsonValue | undefined): value is JsonNode {
  return typeof value === 'object' && value !== null;
}

function syntaxError(line: number, column: number, name: string): Error {
  const fault = name.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
  return refuseAt({ line, column }, 'bad-json', `this is not valid JSON (${fault})`);
}

function parseInto(
  root: JsonNode,
  text: string,
  firstLine: number,
  report?: (offset: number) => void,
): void {
  const stack = [root];
  let top = root;
  const open = (keys: string[] | null, offset: number, line: number): void => {
    const node = { line: firstLine + line, keys, values: [] };
    top.values.push(node);
    checkLimit('nesting', stack.push((top = node)) - 1);
    report?.(offset);
  };
  const close = (): void => {
    stack.pop();
    top = stack.at(-1) ?? root;
  };
  const names = new Map<string, string>();
  visit(
    text,
    {
      onObjectBegin: (offset, _, line) => open([], offset, line),
      onArrayBegin: (offset, _, line) => open(null, offset, line),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(key) {
        // A million records share one copy of each key.
        if (!names.has(key)) names.set(key, key);
        top.keys?.push(names.get(key) ?? key);
      },
      onLiteralValue: (value: JsonValue) => checkLimit('cells', top.values.push(value)),
      onError(code, _, __, line, character) {
        throw syntaxError(firstLine + line, character + 1, printParseErrorCode(code));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
}

const COMMENT_LINES = /^[ \t]*(?:#|\/\/).*/gm;

/** A title such as "[Friday]" starts with a bracket too. */
export function looksLikeJson(text: string): boolean {
  const head = text.slice(0, 4096).replace(COMMENT_LINES, '').trimStart();
  return /^(?:\{|\[\s*(?:[[{"\]/]|$|(?:-?\d+|null|true|false)\s*(?:,|\]\s*$)))/.test(head);
}

/** Python writes these where a number is missing. Each becomes a null in its place. */
function replaceNonNumbers(text: string): string {
  if (!/NaN|Infinity/.test(text)) return text;
  return text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?|NaN|-?Infinity/g, (token) =>
    token.startsWith('"') ? token : 'null',
  );
}

/** In JSON Lines the first line is a whole value, and more follow. */
function isJsonLines(text: string): boolean {
  const first = /^\s*([^\r\n]*[\]}])[ \t]*,?[ \t]*[\r\n]\s*[[{]/.exec(text.slice(0, 1 << 24))?.[1];
  const brackets = first?.replace(/"(?:[^"\\]|\\.)*"|[^[\]{}]/g, '') ?? '[';
  return brackets.replace(/[[{]/g, '').length * 2 === brackets.length;
}

/** Parses JSON, with comments and trailing commas. JSON Lines gives the list of its lines. */
export function parseJson(source: string, report: (fraction: number) => void): JsonValue {
  const text = replaceNonNumbers(source.replace(COMMENT_LINES, ''));
  const root: JsonNode = { line: 1, keys: null, values: [] };
  if (!isJsonLines(text)) {
    parseInto(root, text, 1, (offset) => report(offset / text.length));
    return root.values[0] ?? null;
  }
  let line = 0;
  for (const { 1: content = '', index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    checkLimit('rows', ++line);
    parseInto(root, content.trimEnd().replace(/,$/, ''), line);
    report(index / text.length);
  }
  return root;
}
