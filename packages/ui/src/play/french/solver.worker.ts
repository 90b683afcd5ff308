import {
  coachAdvice,
  computerAction,
  solveBanque,
  solveChemin,
  type Advice,
  type FrenchAction,
  type FrenchView,
} from '@sabot/engine';
import { expose } from 'comlink';

/** These solve the game when they need to, which is why they run off the page's thread. */
const solver = {
  move: (view: FrenchView): FrenchAction => computerAction(view, Math.random),
  advise: (view: FrenchView): Advice | null => coachAdvice(view),
  solveChemin,
  solveBanque,
};

export type Solver = typeof solver;
expose(solver);
