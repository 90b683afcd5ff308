import { isNode, type JsonNode, type JsonValue } from './json-tree.ts';

const CARD_KEY = /^(rank|value|face|code|card)$/i;

export const isList = (value: JsonValue | undefined): value is JsonNode =>
  isNode(value) && !value.keys;
export const isScalarList = (value: JsonValue | undefined): value is JsonNode =>
  isList(value) && !value.values.some(isNode);

export function field({ keys, values }: JsonNode, name: RegExp): JsonValue | undefined {
  return values[keys?.findIndex((key) => name.test(key)) ?? -1];
}

/** A scalar, a card such as `{ "rank": "K", "suit": "hearts" }`, or a list of either, as a cell. */
export function cellText(value: JsonValue | undefined): string | null {
  if (!isNode(value)) return value === null ? '?' : String(value ?? '').trim();
  if (!value.keys) {
    const parts = value.values.map((item) => (item === null ? '' : cellText(item)));
    return parts.includes(null) ? null : parts.join(value.values.every(isList) ? ' / ' : ', ');
  }
  const rank = field(value, /^rank$/i) ?? field(value, CARD_KEY);
  const suit = field(value, /^suit$/i) ?? '';
  const isCard = rank !== undefined && !isNode(rank) && !isNode(suit) && !value.values.some(isNode);
  return isCard && (suit !== '' || value.values.length === 1 || field(value, /^rank$/i))
    ? `${rank}${suit}`
    : null;
}

export function indicesOf(
  { keys, values }: JsonNode,
  test: (key: string, value: JsonValue) => boolean,
): number[] {
  return (keys ?? []).flatMap((key, index) => (test(key, values[index] ?? null) ? [index] : []));
}
