<script lang="ts">
  import Loaded from '../design/Loaded.svelte';
  import { useApp } from '../shell/app.svelte.ts';
  import Bench from './Bench.svelte';
  import { openLab } from './lab.svelte.ts';

  const app = useApp();
</script>

<Loaded load={() => app.feature(openLab)}>
  {#snippet children(lab)}<Bench {lab} />{/snippet}
</Loaded>
