<!-- The start of a big road in miniature. Banker is solid and Player hollow, for want of letters. -->
<script lang="ts">
  import { buildRoads, createShoe, ROAD_ROWS, type Cell, type Winner } from '@sabot/engine';
  import { t } from '../i18n/i18n.svelte.ts';
  import { useApp } from '../shell/app.svelte.ts';

  const { results }: { results: string } = $props();
  const app = useApp();

  const WINNERS: Readonly<Record<string, Winner>> = { B: 'banker', P: 'player', T: 'tie' };
  const CELL = 8;
  const COLUMNS = 44;

  const marks = $derived.by(() => {
    const shown = results.slice(0, ROAD_ROWS * COLUMNS);
    const coups = [...shown].map((letter) => ({ winner: WINNERS[letter] ?? 'tie' }));
    const { bigRoad, openingTies } = buildRoads(createShoe({ coups }), app.settings);
    const onlyTies = { col: 0, row: 0, winner: 'tie', ties: openingTies };
    return bigRoad.length === 0 && openingTies > 0 ? [onlyTies] : bigRoad;
  });

  const trace = (cells: readonly Cell[], shape: string): string =>
    cells.map(({ col, row }) => `M${col * CELL} ${row * CELL}${shape}`).join('');
  const rings = (side: Winner): string =>
    trace(
      marks.filter(({ winner }) => winner === side),
      'm1.4 4a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0',
    );
  const tied = $derived(marks.filter(({ winner, ties }) => ties > 0 || winner === 'tie'));
</script>

<svg
  viewBox="-2 -2 {COLUMNS * CELL + 4} {ROAD_ROWS * CELL + 4}"
  preserveAspectRatio="xMinYMid slice"
  role="img"
  aria-label={t('road.bigRoad')}
>
  <path class="banker solid" d={rings('banker')} />
  <path class="player" d={rings('player')} />
  <path class="tie" d={trace(tied, 'm.8 7.2 6.4-6.4')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 358px;
    height: 54px;
    border: 1px solid var(--grid);
    border-radius: 5px;
    background: var(--paper);
  }
  path {
    fill: none;
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-width: 1.3;
  }
  .solid {
    fill: var(--tone);
  }
</style>
