import { IntlMessageFormat } from 'intl-messageformat';

const [LITERAL, ARGUMENT, NUMBER, SELECT, PLURAL, POUND] = [0, 1, 2, 5, 6, 7];

function* walk(elements) {
  for (const element of elements) {
    yield element;
    for (const option of Object.values(element.options ?? {})) yield* walk(option.value);
  }
}

const partsOf = (message) => [
  ...walk(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst()),
];

function describeArgument({ type, value, style, options }) {
  const cases = Object.keys(options ?? {}).sort();
  if (type === ARGUMENT) return [value];
  if (type === SELECT) return [`${value}: select ${cases.join(' ')}`];
  // A language without plurals writes a plain number, but keeps exact cases such as =0.
  if (type === PLURAL)
    return [`${value}: number`, ...cases.filter((c) => c[0] === '=').map((c) => `${value} ${c}`)];
  const kind = type === NUMBER ? 'number' : 'date';
  return [`${value}: ${kind}${style ? ` ${JSON.stringify(style.parsedOptions ?? style)}` : ''}`];
}

/** What a message asks of its values, which every translation must ask too. Throws on bad ICU. */
export function argumentsOf(message) {
  const parts = partsOf(message).filter(({ type }) => type !== LITERAL && type !== POUND);
  return [...new Set(parts.flatMap(describeArgument))].sort();
}

/** The runs of text that a reader sees, in every case of the message. */
export function textsOf(message) {
  return partsOf(message).flatMap(({ type, value }) => (type === LITERAL ? [value] : []));
}

export function pluralCasesOf(message) {
  return partsOf(message).flatMap(({ type, options }) =>
    type === PLURAL ? Object.keys(options).filter((name) => name[0] !== '=') : [],
  );
}
