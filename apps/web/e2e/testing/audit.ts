import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A wide window in the light theme, and a phone in the dark one. */
export const LOOKS = [
  { colorScheme: 'light', viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' },
  { colorScheme: 'dark', viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' },
] as const;

/** Expects axe to find nothing serious on screen, and nothing to overflow sideways. */
export async function audit(page, name) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  expect.soft(faults, name).toEqual([]);
  const overflows = await page.evaluate(() =>
    [...document.querySelectorAll('html, .screen, dialog .body')].some(
      (box) => box.scrollWidth > box.clientWidth + 1,
    ),
  );
  expect.soft(overflows, name).toBe(false);
}
