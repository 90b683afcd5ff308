/** How much of a frame a key press takes at coup 80, in the real desktop app. */

import { dealOrder, dealShoe, resultsOf } from '@sabot/engine';
import type { Page } from 'playwright-core';
import { launchDesktop } from '../testing/electron.ts';
import { keyResults, waitUntilSaved } from '../testing/tracker.ts';

const FRAME_MS = 16;
const COUPS = 80;
const PRESSES = 60;

interface Timing {
  /** The key's handlers, then the frame's style, layout and paint. */
  readonly work: number;
  readonly inFirstFrame: boolean;
}

// A string, because the page cannot run what the TypeScript loader makes of a function.
const TIME_NEXT_KEY = `window.timing = new Promise((resolve) => {
  let start;
  addEventListener('keydown', () => (start = performance.now()), { capture: true, once: true });
  addEventListener('keydown', () => {
    const handled = performance.now();
    requestAnimationFrame(() => {
      const frame = performance.now();
      const inFirstFrame = !!document.querySelector('[data-road="bead-plate"] [data-coup="${COUPS}"]');
      const painted = new MessageChannel();
      painted.port1.onmessage = () => resolve({ work: handled - start + performance.now() - frame, inFirstFrame });
      painted.port2.postMessage(0);
    });
  }, { once: true });
}); 0`;

async function timeKey(page: Page, name: string, key: string): Promise<Record<string, string>> {
  const timings: Timing[] = [];
  for (let press = 0; press < PRESSES; press++) {
    await waitUntilSaved(page, COUPS - 1);
    await page.waitForTimeout(50);
    await page.evaluate(TIME_NEXT_KEY);
    await page.keyboard.press(key);
    timings.push(await page.evaluate<Timing>('window.timing'));
    await page.keyboard.press('ControlOrMeta+z');
  }
  const work = timings.map((timing) => timing.work).sort((first, second) => first - second);
  const at = (share: number): number => work[Math.floor(share * (PRESSES - 1))] ?? NaN;
  return {
    entry: name,
    median: `${at(0.5).toFixed(1)} ms`,
    '95th percentile': `${at(0.95).toFixed(1)} ms`,
    'of a frame': `${(at(0.95) / FRAME_MS).toFixed(2)}×`,
    'in the first frame': `${timings.filter((timing) => timing.inFirstFrame).length} of ${PRESSES}`,
  };
}

export async function run(): Promise<void> {
  let shoe = 0;
  while (dealShoe({ seed: 1, shoe }).coups.length < COUPS) shoe++;
  const coups = dealShoe({ seed: 1, shoe }).coups.slice(0, COUPS);
  const cardKeys = coups
    .flatMap(dealOrder)
    .map(({ card }) => (card.startsWith('10') ? 't' : card.charAt(0).toLowerCase()));

  const app = await launchDesktop();
  try {
    const { page } = app;
    await keyResults(page, resultsOf({ coups }).slice(0, -1));
    const results = await timeKey(page, 'a result', 'b');
    await page.getByRole('button', { name: 'New shoe' }).click();
    await page.keyboard.type(`mm${cardKeys.slice(0, -1).join('')}o`);
    const cards = await timeKey(page, 'a last card, odds open', cardKeys.at(-1) ?? '');
    console.table([results, cards]);
  } finally {
    await app.close();
  }
}
