<script lang="ts">
  import type { Component } from 'svelte';
  import Loaded from '../design/Loaded.svelte';
  import type { Host } from '../host.ts';
  import { openApp, type App } from './app.svelte.ts';

  const { host, View }: { host: Host; View: Component<{ app: App }> } = $props();
</script>

<div class="root">
  <Loaded load={() => openApp(host)}>
    {#snippet children(app)}<View {app} />{/snippet}
  </Loaded>
</div>

<style>
  .root {
    height: 100dvh;
  }
</style>
