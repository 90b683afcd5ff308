import { expect, test } from 'vitest';
import { resolveRules } from '../bets/rules.ts';
import { SIDE_BETS } from '../bets/catalogue.ts';
import { nextToDraw } from '../drawing.ts';
import { seededRandom } from '../random.ts';
import { buildRoads } from '../roads/roads.ts';
import { errorOf, throughJson } from '../testing/helpers.ts';
import { plainPayoffs } from '../testing/plain-bets.ts';
import {
  answerQuestion,
  drillSummary,
  nextQuestion,
  NO_PROGRESS,
  readProgress,
} from './progress.ts';
import { drillTopics, makeQuestion } from './questions.ts';
import { DRILLS, type Question } from './types.ts';

const RULES = resolveRules({ sideBets: SIDE_BETS.map(({ id }) => id) });

function answerOf(question: Question) {
  if (question.drill === 'total') return question.explanation.sum % 10;
  if (question.drill === 'draw') return nextToDraw(question.hands) ?? 'nobody';
  if (question.drill === 'payout') {
    if (question.asks === 'commission') return question.stake / 20;
    return Math.round(question.stake * plainPayoffs(question.coup)[question.bet]!);
  }
  const { road, coups, next } = question;
  if (road === 'beadPlate') return coups.length % 6 === 0 ? 'new-column' : 'down';
  if (next === 'tie') return 'tie';
  const roads = buildRoads({ coups });
  if (road !== 'bigRoad') return roads.ask[next][road]!.colour;
  if (next !== coups.at(-1)!.winner) return 'new-column';
  return roads.ask[next].bigRoad.col === roads.bigRoad.at(-1)!.col ? 'down' : 'right';
}

test.each(DRILLS)('every topic of the %s drill has the right answer among its choices', (drill) => {
  const random = seededRandom(4);
  for (const topic of drillTopics(drill, RULES)) {
    for (let round = 0; round < 5; round++) {
      const question = makeQuestion(drill, topic, random, RULES);
      expect(question).toMatchObject({ topic, answer: answerOf(question) });
      expect(question.choices).toContain(question.answer);
      expect(new Set<unknown>(question.choices).size).toBe(question.choices.length);
    }
  }
});

test('a seed repeats its questions', () => {
  const ask = (seed: number) => nextQuestion('road', NO_PROGRESS, seededRandom(seed));
  expect(ask(1)).toEqual(ask(1));
  expect(ask(1)).not.toEqual(ask(2));
});

test('a wrong answer comes back more often, and a right one less', () => {
  const random = seededRandom(1);
  const question = makeQuestion('total', '3/7', random);
  const share = (given: number | null) => {
    const { progress } = answerQuestion(NO_PROGRESS, question, given);
    const asked = Array.from({ length: 2000 }, () => nextQuestion('total', progress, random));
    return asked.filter(({ topic }) => topic === '3/7').length / 2000;
  };
  expect(share(null)).toBeCloseTo(9 / 28, 1);
  expect(share(7)).toBeLessThan(0.03);
});

test('progress is summed, stored and checked', () => {
  const question = makeQuestion('draw', 'banker/3/8', seededRandom(1));
  const first = answerQuestion(NO_PROGRESS, question, 'nobody', 1000);
  const { progress } = answerQuestion(first.progress, question, 'banker', 3000);
  expect(drillSummary('draw', readProgress(throughJson(progress)))).toMatchObject({
    asked: 2,
    right: 1,
    meanMilliseconds: 2000,
    weak: ['banker/3/8'],
  });
  expect(errorOf(() => readProgress({ version: 1, topics: { x: {} } })).message).toContain(
    'x.asked',
  );
});
