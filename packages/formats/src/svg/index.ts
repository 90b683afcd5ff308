export { scoreboardsSvg, scoreboardSvg, type Board } from './scoreboard.ts';
export { scorecardSvg, type Paper, type ScorecardOptions } from './scorecard.ts';
export {
  DARK_PALETTE,
  ENGLISH_LABELS,
  LIGHT_PALETTE,
  type Palette,
  type SheetLabels,
  type SheetOptions,
} from './style.ts';
