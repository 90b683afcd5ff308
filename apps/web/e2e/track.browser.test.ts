import { computeOdds, fullShoe, removeCards } from '@sabot/engine';
import { expect, test } from 'vitest';
import { openWeb } from '../../../tooling/testing/fixtures.ts';
import { keyResults, shownResults, waitUntilSaved } from '../../../tooling/testing/tracker.ts';
import { button, choose, expectText, marks, restart } from './testing/page.ts';

const expectResults = (page) => expect.poll(() => shownResults(page));

test('a shoe is keyed, edited, undone and resumed, all on one 1280×720 screen', async () => {
  const { page, errors } = await openWeb({ viewport: { width: 1280, height: 720 } });
  await keyResults(page, 'BBPTPPB[');
  const counts = await Promise.all(
    ['bead-plate', 'big-road', 'big-eye-boy', 'small-road', 'cockroach-pig'].map((road) =>
      marks(page, road).count(),
    ),
  );
  expect(counts).toEqual([7, 6, 3, 0, 0]);
  await expectText(page.locator('[data-announcer]')).toBe('Coup 7: Banker wins · Player pair');
  const boxes = await Promise.all(
    [button(page, 'Undo'), page.locator('[data-road="bead-plate"]')].map((part) =>
      part.boundingBox(),
    ),
  );
  for (const { y, height } of boxes) expect(y + height).toBeLessThanOrEqual(720);

  await marks(page, 'big-eye-boy').nth(1).hover();
  await expectText(page.locator('[data-caption]')).toMatch(
    /^Coup 6: Player wins · Blue: run 2 reached 3/,
  );

  await marks(page, 'big-road').nth(2).click();
  await choose(page, 'Banker');
  await button(page, 'Save').click();
  await marks(page, 'bead-plate').nth(0).click();
  await button(page, 'Insert before').click();
  await choose(page, 'Tie');
  await button(page, 'Save').click();
  await marks(page, 'bead-plate').nth(4).click();
  await button(page, 'Delete').click();
  await expectResults(page).toBe('TBBBPPB');
  await button(page, 'New shoe').click();
  await expectResults(page).toBe('');

  for (const expected of ['TBBBPPB', 'TBBBTPPB', 'BBBTPPB', 'BBPTPPB']) {
    await page.keyboard.press('Control+z');
    await expectResults(page).toBe(expected);
  }
  await page.keyboard.press('Control+Shift+z');
  await restart(page);
  await expectResults(page).toBe('BBBTPPB');
  expect(errors).toEqual([]);
});

test('tables keep their own name, rules and shoe; pasting joins mid-shoe; the keypad waits', async () => {
  const { page } = await openWeb();
  await keyResults(page, 'T');
  await button(page, 'New table').click();
  await button(page, 'Table and rules').click();
  await page.getByLabel('Name').fill('<b>Salon</b>');
  await page.getByLabel('Rules', { exact: true }).selectOption('French');
  await button(page, 'Save').click();

  await button(page, 'Paste results').click();
  await page.getByRole('textbox').fill('B3 P Z');
  await expectText(page.getByRole('alert')).toMatch(/line 1, column 6/i);
  await page.getByRole('textbox').fill('莊 B2 P[p]');
  await page.keyboard.press('Enter');
  await choose(page, 'Keypad');
  await page.keyboard.type('34');
  await expectText(page.locator('[data-pending]')).toMatch(/^Tie \+ Banker pair\?/);
  await expectResults(page).toBe('BBBP');
  await page.keyboard.press('Enter');
  // A second Enter must not press the button that was clicked last.
  await button(page, 'Undo').click();
  await page.keyboard.type('3\n\n');

  await restart(page);
  await expectResults(page).toBe('BBBPT');
  await expectText(page.getByRole('tab', { selected: true })).toBe('<b>Salon</b>');
  await page.keyboard.press('o');
  await page.getByText('312 cards unseen').waitFor();
  await page.getByRole('tab', { name: 'Table 1' }).click();
  await expectResults(page).toBe('T');
  await page.getByText('416 cards unseen').waitFor();
});

test('cards: a half-entered coup survives, odds follow, and a misdeal is kept as dealt', async () => {
  const { page } = await openWeb();
  await keyResults(page, 'B');
  await choose(page, 'Cards');
  await page.keyboard.type('x52h');
  await restart(page);
  await expectText(page.locator('[data-pending]')).toBe('Next: Banker’s first card');
  await page.keyboard.type('o232');
  await expectText(page.locator('[data-pending]')).toBe('Next: Player’s third card');
  await page.keyboard.press('k');
  await expectResults(page).toBe('BP');

  const { ev } = computeOdds(removeCards(fullShoe(8), ['5', '2h', '2', '3', '2', 'K'])).bets.tie;
  await expectText(page.locator('[data-bet="tie"]')).toContain(
    `−${(-100 * ev).toFixed(2)}% −14.36%`,
  );
  await expectText(page.locator('[data-odds-basis]')).toContain('1 of 2 coups');
  await expectText(page.locator('[data-rank="2"]')).toBe('29');
  await expectText(page.locator('[data-count="dragon7"]')).toBe('Dragon 7 −1 −0.13 +4');
  expect(await page.getByText('positive', { exact: true }).count()).toBe(0);

  await button(page, 'Misdeal').click();
  await page
    .getByRole('group', { name: 'Banker', exact: true })
    .getByLabel('Cards', { exact: true })
    .fill('2 2 5');
  await expectText(page.getByRole('alert')).toBe('Banker drew on 4 but had to stand.');
  await button(page, 'Record as a misdeal').click();
  await expectResults(page).toBe('BB');
  expect(await marks(page, 'bead-plate').last().getAttribute('aria-label')).toContain('Misdeal');
});

test('a bet is marked once its value is positive, and a card that has run out is refused', async () => {
  const { page } = await openWeb();
  await button(page, 'Table and rules').click();
  await page.getByLabel('Decks').selectOption('1');
  await button(page, 'Save').click();
  await choose(page, 'Cards');
  // Whole ranks leave the shoe, which makes pairs likelier among the rest.
  await page.keyboard.type('o99994444aaaa22223333');
  await page.locator('[data-bet="player-pair"]').getByText('positive').waitFor();
  await page.keyboard.press('9');
  await page.getByText('No 9 is left').waitFor();
});

test('stakes are settled, re-settled after an edit, and ask for what is missing', async () => {
  const { page } = await openWeb();
  await page.clock.install();
  await page.reload();
  await button(page, 'Table and rules').click();
  await page.getByLabel('Rules', { exact: true }).selectOption('Super 6');
  await button(page, 'Save').click();
  await button(page, 'Odds').click();
  await choose(page, 'My bets');
  await page.getByLabel('Loss limit').pressSequentially('0.5');
  expect(await page.getByLabel('Loss limit').inputValue()).toBe('0.5');
  await page.getByLabel('Loss limit').fill('80');
  await page.getByLabel('Remind me').fill('30');
  await page.getByRole('spinbutton', { name: 'Banker', exact: true }).fill('100');
  await page.keyboard.press('Enter');
  await page.keyboard.press('b');
  await page.getByText('To settle your Banker bet, record Banker’s total.').waitFor();
  await page.keyboard.press('6');
  await expectText(page.locator('[data-result="net"]')).toBe('+50');
  await expectText(page.locator('[data-result="expected-loss"]')).toBe('1.46');

  await page.keyboard.press('e');
  await choose(page, 'Player');
  await button(page, 'Save').click();
  await waitUntilSaved(page, 1);
  await expectText(page.locator('[data-result="net"]')).toBe('−100');
  await page.getByText('reaches your loss limit of 80').waitFor();
  await page.clock.fastForward('31:00');
  await page.getByText(/Your reminder: 3\d minutes/).waitFor();
});
