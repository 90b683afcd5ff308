import { dealShoe, pairOf, resultsOf } from '@sabot/engine';
import { describe, expect, it } from 'vitest';
import { refusal } from '../testing/refusal.ts';
import { parseCodeMap } from '../words/winners.ts';
import { readNotation, writeNotation } from './index.ts';

const results = (text, options?) => readNotation(text, options).map(resultsOf);

describe('readNotation', () => {
  it.each([
    ['BPPTB', ['BPPTB']],
    ['b, p;t  B', ['BPTB']],
    ['Banker PLAYER tie', ['BPT']],
    ['庄闲和\n莊 閒 和', ['BPT', 'BPT']],
    ['Banco Punto Égalité E', ['BPTT']],
    ['뱅커 플레이어 타이 ﾊﾞﾝｶｰ プレイヤー タイ', ['BPTBPT']],
    ['Ｂ，Ｐ　Ｔ２', ['BPTT']],
    ['B3 P2\nB2P1T', ['BBBPP', 'BBPT']],
    ['B-P-P-T B/P', ['BPPTBP']],
    ['Banker wins, Player wins, 庄赢', ['BPB']],
    ['9-K/4-3 9h-Kd/4s-5c 1-T-2/10-q-4', ['PTB']],
    ['\ufeff# Friday\r\nBP # late\r\n\r\nTT\rPB', ['BP', 'TT', 'PB']],
    ['B\nP\n\n9-K/4-3\nT[b]\n', ['BPPT']],
    ['B\nPP', ['B', 'PP']],
    [' \n# nothing', []],
  ])('reads %j', (text, expected) => expect(results(text)).toEqual(expected));

  it('knows pairs only in a shoe with a bracket or cards', () => {
    const pairs = readNotation('B[b] P[P] T[p, b] B\nB[] P\nB 4-4/K-8').map((shoe) =>
      shoe.coups.map((coup) => `${pairOf(coup, 'banker', shoe)}/${pairOf(coup, 'player', shoe)}`),
    );
    expect(pairs).toEqual([
      ['true/false', 'false/true', 'true/true', 'false/false'],
      ['false/false', 'false/false'],
      ['null/null', 'false/true'],
    ]);
  });

  it.each([
    ['BP\nBPPXB', 'unreadable-result', 2, 4],
    ['B P Bankr', 'unreadable-result', 1, 5],
    ['B 9-K/4-X', 'unreadable-card', 1, 9],
    ['B 9-K/4-13', 'unreadable-card', 1, 9],
    ['9/4-3', 'unreadable-hand', 1, 1],
    ['9-K/4-3-2-2', 'unreadable-hand', 1, 5],
    ['P B[x]', 'unreadable-pair', 1, 4],
    ['P B[b', 'unreadable-pair', 1, 4],
    ['P B3[b]', 'unreadable-pair', 1, 5],
    ['P B0', 'bad-run', 1, 3],
    ['B999999999', 'bad-run', 1, 1],
  ])('refuses %j with its place', (text, code, line, column) => {
    expect(refusal(() => readNotation(text))).toMatchObject({ code, details: { line, column } });
  });

  it('limits the coups of all runs together', () => {
    expect(refusal(() => readNotation('B1000000 P1000000 T')).code).toBe('file-too-large');
    expect(refusal(() => readNotation('B5', { maxCoups: 4 })).details.max).toBe(4);
  });

  it.each([
    ['B R B B G', 'B,G,R'],
    ['BBRB', 'B,R'],
    ['B3 R2 B1', 'B,R'],
    ['1 2 2 3\n2121', '1,2,3'],
    ['red blue blue', 'BLUE,RED'],
    ['红蓝蓝红', '红,蓝'],
  ])('never guesses what %j means', (text, codes) => {
    const { code, details } = refusal(() => readNotation(text));
    expect([code, details.codes]).toEqual(['ambiguous-codes', codes]);
  });

  it('takes a mapping, which must name B beside colours', () => {
    expect(results('B R2 G', { map: parseCodeMap('r=Banker, B=player, G=T') })).toEqual(['PBBT']);
    expect(results('1223', { map: { 1: 'player', 2: 'banker', 3: 'tie' } })).toEqual(['PBBT']);
    const partial = () => readNotation('B R G', { map: { R: 'banker', G: 'tie' } });
    expect(refusal(partial).code).toBe('ambiguous-codes');
  });

  it.each(['', '1', '1=dealer', '=banker', '1=banker,1=player'])('refuses the map %j', (text) => {
    expect(refusal(() => parseCodeMap(text)).code).toBe('bad-map');
  });

  it('reverses each shoe that is written newest first', () => {
    expect(results('BPP\nTB', { newestFirst: true })).toEqual(['PPB', 'BT']);
  });
});

describe('writeNotation', () => {
  it.each([
    'B P T\n',
    'B[] P\nB[b] P T[bp]\n',
    '9h-Kd/4s-3c B\n',
    '9-K/4-3=B 0-0-5/4-3[p]\n',
    'B\nP\n# one shoe a line\n',
  ])('writes %j back as it was', (text) => expect(writeNotation(readNotation(text))).toBe(text));

  it('writes a dealt shoe as plain cards', () => {
    const { record, coups } = dealShoe({ seed: 1 });
    const text = writeNotation([record]);
    expect(text).not.toMatch(/[[=]/);
    expect(readNotation(text)[0].coups.map((coup) => coup.banker)).toEqual(
      coups.map((coup) => coup.banker),
    );
  });
});
