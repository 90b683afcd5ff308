import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../tooling/testing/fixtures.ts';
import { fitToDisplays, readPlacement } from './placement.ts';

const LAPTOP = { x: 0, y: 0, width: 1440, height: 900 };
const LEFT = { x: -1920, y: 0, width: 1920, height: 1080 };

test('a window returns to its display only while that is plugged in', () => {
  const bounds = { x: -1500, y: 50, width: 1200, height: 800 };
  expect(fitToDisplays(bounds, [LAPTOP, LEFT])).toEqual(bounds);
  expect(fitToDisplays(bounds, [LAPTOP])).toBeNull();
  expect(fitToDisplays({ ...LAPTOP, y: -300 }, [LAPTOP])).toBeNull();
});

test('a window larger than its display shrinks', () => {
  expect(fitToDisplays({ x: 200, y: 0, width: 2400, height: 1300 }, [LAPTOP])).toEqual(LAPTOP);
});

test('a missing or damaged file is ignored', () => {
  const path = join(tempFolder(), 'window.json');
  expect(readPlacement(path)).toBeNull();
  writeFileSync(path, '{"version":1,"bounds":{"x":"left"}}');
  expect(readPlacement(path)).toBeNull();
});
