<script lang="ts">
  import type { DerivedRoad } from '@sabot/engine';
  import { t } from '../i18n/i18n.svelte.ts';
  import type { Board } from './board.svelte.ts';
  import DerivedGlyph from './DerivedGlyph.svelte';
  import { explainMark } from './describe.ts';
  import RoadGrid from './RoadGrid.svelte';

  const { board, road }: { board: Board; road: DerivedRoad } = $props();

  const NAMES: Record<DerivedRoad, string> = {
    bigEyeBoy: 'big-eye-boy',
    smallRoad: 'small-road',
    cockroachPig: 'cockroach-pig',
  };
  const ghost = $derived(
    board.preview === null || board.preview === 'tie' ? null : board.roads.ask[board.preview][road],
  );
</script>

<RoadGrid
  {board}
  {road}
  name={NAMES[road]}
  label={t(`road.${road}`)}
  marks={board.roads[road]}
  {ghost}
  describe={explainMark}
>
  {#snippet draw({ colour })}<DerivedGlyph {road} {colour} />{/snippet}
  {#snippet drawGhost()}{#if ghost}<DerivedGlyph {road} colour={ghost.colour} />{/if}{/snippet}
</RoadGrid>
