import { SabotError } from '@sabot/engine';

/** The `SabotError` that `action` throws. Anything else fails the test. */
export function refusal(action: () => unknown): SabotError {
  try {
    action();
  } catch (error) {
    if (error instanceof SabotError) return error;
    throw error;
  }
  throw new Error('the input was accepted');
}
