<!-- A bead or a big-road ring, with its pairs and ties, centred in a 24-unit square. -->
<script lang="ts">
  import type { Winner } from '@sabot/engine';

  interface Props {
    /** Null for opening ties that wait for their decision. */
    winner: Winner | null;
    shape: 'bead' | 'ring';
    text?: string;
    ties?: number;
    bankerPair?: boolean | null;
    playerPair?: boolean | null;
    flagged?: boolean;
  }
  const { winner, shape, text = '', ties = 0, bankerPair, playerPair, flagged }: Props = $props();
</script>

{#if winner}
  <g class="{winner} {shape}">
    <circle r={shape === 'bead' ? 10.4 : 8.9} />
    {#if ties < 2}<text>{text}</text>{/if}
  </g>
{/if}
{#if ties > 0}
  <path
    class="stroke"
    d={ties === 1 && !text ? 'M-9 9 9-9' : 'M-9.5 9.5-4.2 4.2M4.2-4.2 9.5-9.5'}
  />
  {#if ties > 1}<text class="count">{ties}</text>{/if}
{/if}
{#if bankerPair}<circle class="pair banker" cx="-7.6" cy="-7.6" r="3.4" />{/if}
{#if playerPair}<circle class="pair player" cx="7.6" cy="7.6" r="3.4" />{/if}
{#if flagged}<path class="flag" d="M4-12h8v8Z" />{/if}

<style>
  text {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .bead circle {
    fill: var(--tone);
  }
  .bead text {
    fill: var(--on-mark);
    font-size: 12px;
  }
  .ring circle {
    fill: none;
    stroke: var(--tone);
    stroke-width: 2.8;
  }
  .ring text {
    fill: var(--tone);
    font-size: 8px;
  }
  .stroke {
    stroke: var(--tie);
    stroke-linecap: round;
    stroke-width: 2.8;
  }
  .count {
    fill: var(--tie);
    font-size: 10.5px;
  }
  .pair {
    fill: var(--tone);
    stroke: var(--paper);
    stroke-width: 1.3;
  }
  .flag {
    fill: var(--warn);
  }
</style>
