/* A strategy's tables and the state of its visit. The loader fills in the tables. */

/** One pay line of one bet. The loader writes these, 64 bytes apart. */
@unmanaged
export class PayLine {
  /** The net of one base stake, where `Strategy.scales`. */
  perUnit: i64;
  paid: i64;
  staked: i64;
  /** In millionths of the winnings. */
  commission: i64;
  /** The bet's expected value and variance for each unit, from a full shoe. */
  expected: f64;
  variance: f64;
  result: i32;
}

@unmanaged
export class Strategy {
  selector: i32;
  /** A pattern's automaton, or a count's tags by rank followed by its running counts. */
  selectorTable: usize;
  lookBack: i32;
  aim: i32;
  trigger: f64;
  /** A bit for each pick that a tie locks on the layout. */
  locked: i32;
  /** By pick and key, the index of the pay line. Pick 0, and line 0, mean no bet. */
  lineIndices: usize;
  lines: usize;
  /** No pay-out rounds, so a multiple of the base stake wins the same multiple. */
  scales: bool;
  roundUpTo: i64;

  progression: i32;
  /** A ladder's steps, or the Labouchère line to start from, followed by room for the live one. */
  steps: usize;
  stepCount: i32;
  base: i64;
  maxUnits: i64;
  maxStake: i64;
  maxTurnover: i64;
  bankroll: i64;
  allIn: bool;
  stopLoss: i64;
  stopWin: i64;

  sums: usize;
  highs: usize;
  histograms: usize;
  /** The net and the expected net at each mark passed. */
  trail: usize;

  ending: i32;
  shoes: i32;
  coups: i32;
  bets: i32;
  marks: i32;
  net: i64;
  wagered: i64;
  peak: i64;
  drawdown: i64;
  largestStake: i64;
  expected: f64;
  risk: f64;
  /** The next stake, and what else the progression remembers. */
  units: i64;
  memo: i64;
  head: i32;
  tail: i32;
}
