<!-- A ring, disc or slash. Blue ones are marked at the centre, so colour is not the only sign. -->
<script lang="ts">
  import type { Colour, DerivedRoad } from '@sabot/engine';

  const { road, colour }: { road: DerivedRoad; colour: Colour } = $props();
</script>

<g class={colour}>
  {#if road === 'bigEyeBoy'}
    <circle class="line" r="8.2" />
    {#if colour === 'blue'}<circle class="solid" r="2" />{/if}
  {:else if road === 'smallRoad'}
    <circle class="solid" r="9.4" />
    {#if colour === 'blue'}<circle class="hole" r="2.2" />{/if}
  {:else}
    <path
      class="line slash"
      d={colour === 'red' ? 'M-7.5 7.5 7.5-7.5' : 'M-7.5 7.5-2.2 2.2M2.2-2.2 7.5-7.5'}
    />
  {/if}
</g>

<style>
  .line {
    fill: none;
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-width: 3.6;
  }
  .slash {
    stroke-width: 4.2;
  }
  .solid {
    fill: var(--tone);
  }
  .hole {
    fill: var(--paper);
  }
</style>
