import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bundlePath } from './bundle.ts';

const ROOT = resolve('bundle', 'page');

test.for([
  ['sabot://app/?scoreboard', 'index.html'],
  ['sabot://app/assets/a%20b.js', 'assets/a b.js'],
  ['sabot://app/../../a.js', 'a.js'],
  ['sabot://app/..hidden', '..hidden'],
] as const)('%s is %s in the bundle', ([address, name]) => {
  expect(bundlePath(ROOT, address)).toBe(join(ROOT, name));
});

test.for([
  'sabot://app/..%2Fmain.js',
  'sabot://app/..%2Fpage-other%2Fa.js',
  'sabot://app/..%5Cmain.js',
  'sabot://app/C:/a.js',
  'sabot://app/a%00.js',
  'sabot://app/%E0',
  'sabot://other/a.js',
])('%s is refused', (address) => {
  expect(bundlePath(ROOT, address)).toBeNull();
});
