export type ErrorDetails = Readonly<Record<string, string | number>>;

/**
 * Bad input. `code` is stable and `details` holds the values that the English `message` quotes,
 * so that a program can word the error in its own language.
 */
export class SabotError extends Error {
  override readonly name: string = 'SabotError';
  readonly code: string;
  readonly details: ErrorDetails;

  constructor(code: string, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function requireInteger(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new SabotError(
    'out-of-range',
    `${name} must be a whole number from ${min} to ${max}, not ${value}`,
    { name, min, max, value: String(value) },
  );
}

export function requireOneOf<T extends string>(
  name: string,
  value: string,
  choices: readonly T[],
): T {
  const found = choices.find((choice) => choice === value);
  if (found !== undefined) return found;
  const list = choices.join(', ');
  throw new SabotError('unknown-choice', `${name} must be one of ${list}, not "${value}"`, {
    name,
    value: String(value),
    choices: list,
  });
}
