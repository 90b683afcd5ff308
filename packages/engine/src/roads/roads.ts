import { requireOneOf } from '../errors.ts';
import { pairOf, type Coup, type ShoeRecord } from '../record.ts';
import { WINNERS, type Side, type Winner } from '../types.ts';
import {
  DERIVED_ROADS,
  deriveMark,
  type Colour,
  type DerivedReason,
  type DerivedRoad,
} from './derived.ts';
import { ROAD_ROWS, RunGrid, TAIL_RULES, type Cell, type TailRule } from './grid.ts';

/** Ties before the first decision join that decision's mark, or keep a column of their own. */
export const OPENING_TIE_RULES = ['attach', 'column'] as const;
export type OpeningTieRule = (typeof OPENING_TIE_RULES)[number];

export interface RoadOptions {
  /** Default `'attach'`. */
  readonly openingTie?: OpeningTieRule;
  /** Default `'straight'`. */
  readonly tail?: TailRule;
}

export interface Bead extends Cell {
  /** The index of the coup that made this mark. */
  readonly coup: number;
  readonly winner: Winner;
  readonly bankerPair: boolean | null;
  readonly playerPair: boolean | null;
}

/** Its winner is `'tie'` only for an opening tie under `'column'`. */
export interface BigRoadMark extends Bead {
  /** The ties counted on this mark; on an opening tie's own mark, the further ones. */
  readonly ties: number;
  /** The logical column: which run this mark belongs to, wherever it is drawn. */
  readonly run: number;
}

export interface AskMark extends Cell {
  readonly colour: Colour;
}

export interface DerivedMark extends AskMark {
  readonly coup: number;
  readonly reason: DerivedReason;
}

/** What each road would gain if one side won next. It previews the drawing and forecasts nothing. */
export interface AskRoad extends Readonly<Record<DerivedRoad, AskMark | null>> {
  readonly beadPlate: Cell;
  readonly bigRoad: Cell;
}

/** Every road of a shoe, with its marks in the order dealt. */
export interface Roads extends Readonly<Record<DerivedRoad, readonly DerivedMark[]>> {
  /** Ties before the first decision. Under `'attach'` they have no mark until it comes. */
  readonly openingTies: number;
  readonly beadPlate: readonly Bead[];
  readonly threeRowPlate: readonly Bead[];
  readonly bigRoad: readonly BigRoadMark[];
  readonly ask: Readonly<Record<Side, AskRoad>>;
}

function plateCell(index: number, rows: number): Cell {
  return { col: Math.floor(index / rows), row: index % rows };
}

function eachDerivedRoad<T>(make: (road: DerivedRoad) => T): Record<DerivedRoad, T> {
  return {
    bigEyeBoy: make('bigEyeBoy'),
    smallRoad: make('smallRoad'),
    cockroachPig: make('cockroachPig'),
  };
}

/** Draws the roads of a shoe, or of any list of coups. */
export function buildRoads(
  shoe: Pick<ShoeRecord, 'coups'> & Partial<Pick<ShoeRecord, 'pairsRecorded'>>,
  options: RoadOptions = {},
): Roads {
  const openingTie = requireOneOf('openingTie', options.openingTie ?? 'attach', OPENING_TIE_RULES);
  const tail = requireOneOf('tail', options.tail ?? 'straight', TAIL_RULES);
  const pairs = { pairsRecorded: shoe.pairsRecorded ?? false };

  const beadPlate: Bead[] = [];
  const threeRowPlate: Bead[] = [];
  const bigRoad: (Bead & { ties: number; run: number })[] = [];
  const bigGrid = new RunGrid<Winner>(tail);
  const derived = eachDerivedRoad((): DerivedMark[] => []);
  const derivedGrids = eachDerivedRoad(() => new RunGrid<Colour>(tail));
  const runLengths: number[] = [];
  let openingTies = 0;

  const logicalPlace = (winner: Winner): { run: number; depth: number } => {
    const last = bigRoad.at(-1);
    if (last?.winner !== winner) return { run: runLengths.length, depth: 0 };
    return { run: last.run, depth: runLengths[last.run] ?? 0 };
  };

  const addMark = (bead: Bead, ties: number): void => {
    const { run, depth } = logicalPlace(bead.winner);
    bigRoad.push({ ...bead, ...bigGrid.place(bead.winner), ties, run });
    for (const road of DERIVED_ROADS) {
      const verdict = deriveMark(road, runLengths, run, depth);
      if (verdict === null) continue;
      const { col, row } = derivedGrids[road].place(verdict.colour);
      derived[road].push({ col, row, coup: bead.coup, ...verdict });
    }
    runLengths[run] = depth + 1;
  };

  shoe.coups.forEach((coup: Coup, index) => {
    const { col, row } = plateCell(index, ROAD_ROWS);
    const bead: Bead = {
      col,
      row,
      coup: index,
      winner: requireOneOf('winner', coup.winner, WINNERS),
      bankerPair: pairOf(coup, 'banker', pairs),
      playerPair: pairOf(coup, 'player', pairs),
    };
    beadPlate.push(bead);
    const last = bigRoad.at(-1);
    if (coup.winner !== 'tie') {
      threeRowPlate.push({ ...bead, ...plateCell(threeRowPlate.length, 3) });
      addMark(bead, last ? 0 : openingTies);
      return;
    }
    if (threeRowPlate.length === 0) openingTies++;
    if (last) last.ties++;
    else if (openingTie === 'column') addMark(bead, 0);
  });

  const askFor = (side: Side): AskRoad => {
    const { run, depth } = logicalPlace(side);
    return {
      beadPlate: plateCell(beadPlate.length, ROAD_ROWS),
      bigRoad: bigGrid.peek(side),
      ...eachDerivedRoad((road): AskMark | null => {
        const verdict = deriveMark(road, runLengths, run, depth);
        return verdict && { ...derivedGrids[road].peek(verdict.colour), colour: verdict.colour };
      }),
    };
  };

  const ask = { banker: askFor('banker'), player: askFor('player') };
  return { openingTies, beadPlate, threeRowPlate, bigRoad, ...derived, ask };
}
