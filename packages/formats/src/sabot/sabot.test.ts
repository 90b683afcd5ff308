import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { format, resolveConfig } from 'prettier';
import { describe, expect, it } from 'vitest';
import { readShoes, writeShoes } from '../index.ts';
import { RUNS, savedShoes } from '../testing/arbitraries.ts';
import { refusal } from '../testing/refusal.ts';
import { fileSchema, SCHEMA_PARTS } from './schema.ts';

const SCHEMA = new URL('../../schema/sabot-1.schema.json', import.meta.url);
const frozen = readFileSync(new URL('../fixtures/format-1.sabot', import.meta.url), 'utf8');
const validator = () => new Ajv().compile(JSON.parse(readFileSync(SCHEMA, 'utf8')));

describe('the published schema', () => {
  it('is the one that the reader enforces', async () => {
    const { $schema, ...schema } = toJsonSchema(fileSchema(SCHEMA_PARTS.shoe), {
      definitions: SCHEMA_PARTS,
    });
    const text = JSON.stringify({ $schema, title: 'Sabot shoe file, format 1', ...schema });
    const formatted = await format(text, { ...(await resolveConfig(SCHEMA)), parser: 'json' });
    await expect(formatted).toMatchFileSnapshot('../../schema/sabot-1.schema.json');
  });

  it('accepts whatever the writer writes', () => {
    const validate = validator();
    fc.assert(
      fc.property(savedShoes(0), (shoes) => validate(JSON.parse(writeShoes(shoes, 'sabot')))),
      RUNS,
    );
  });
});

describe('format 1', () => {
  it('is read and written as it was frozen', () => {
    const { shoes, problems } = readShoes(frozen);
    expect(shoes).toEqual(JSON.parse(frozen).shoes);
    expect(problems).toMatchObject([{ shoe: 1, coup: 4, code: 'must-stand' }]);
    expect(JSON.parse(writeShoes(shoes, 'sabot'))).toEqual(JSON.parse(frozen));
  });

  it.each([
    ['"winner":"tie"', '"winner":"draw"', 'shoes[0].record.coups[2].winner'],
    ['"9h"', '"11h"', 'shoes[0].record.coups[0].player[0]'],
    ['"misdeal"', '"misdealt"', 'shoes[0].record.coups[3].misdealt'],
    ['"decks":3', '"decks":13', 'shoes[1].record.decks'],
    ['"source":"played",', '', 'shoes[1].source'],
  ])('refuses %s changed to %s, as the schema does', (from, to, path) => {
    const text = frozen.replace(from, to);
    expect(refusal(() => readShoes(text))).toMatchObject({
      code: 'bad-sabot-field',
      details: { path },
    });
    expect(validator()(JSON.parse(text))).toBe(false);
  });

  it('loses nothing when an editor has left a comment and a comma', () => {
    const edited = `// mine\n${frozen.replace('"tags":["trip"]', '"tags":["trip",]')}`;
    expect(readShoes(edited)).toEqual(readShoes(frozen));
  });

  it('has its rules checked by the engine', () => {
    const text = frozen.replace('"variant":"ez"', '"variant":"easy"');
    expect(refusal(() => readShoes(text)).details.path).toBe('shoes[0].record.rules');
  });

  it('refuses a newer version, whatever it holds', () => {
    const error = refusal(() => readShoes('{"version": 2, "tables": [], "format": "sabot"}'));
    expect(error).toMatchObject({
      code: 'newer-sabot-file',
      details: { version: 2, supported: 1 },
    });
  });

  it('refuses a file that was cut short', () => {
    expect(refusal(() => readShoes(frozen.slice(0, -40))).code).toBe('bad-json');
  });
});
