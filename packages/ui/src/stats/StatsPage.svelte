<script lang="ts">
  import { packShoe } from '@sabot/store';
  import { onMount } from 'svelte';
  import Notice from '../design/Notice.svelte';
  import Placeholder from '../design/Placeholder.svelte';
  import Segmented from '../design/Segmented.svelte';
  import JobStatus from '../files/JobStatus.svelte';
  import { t } from '../i18n/i18n.svelte.ts';
  import { shoeTitle } from '../library/labels.ts';
  import type { Library, Scope } from '../library/library.svelte.ts';
  import PageHeading from '../library/PageHeading.svelte';
  import { useApp } from '../shell/app.svelte.ts';
  import { Analysis } from './analysis.svelte.ts';
  import Report from './Report.svelte';
  import RoadsAnswer from './RoadsAnswer.svelte';
  import Unusual from './Unusual.svelte';

  const { library }: { library: Library } = $props();
  const app = useApp();
  const analysis = new Analysis();
  const { report, comparison, partial, job } = $derived(analysis);

  const scope = $derived(library.scope ?? 'library');
  const scopes = $derived(
    [library.shoe && 'shoe', library.selection && 'selection', 'library'].filter(
      Boolean,
    ) as Scope[],
  );
  const subtitle = $derived(
    [
      scope === 'shoe' && library.shoe && shoeTitle(library.shoe.value),
      report && t('library.size', { shoes: report.shoes, coups: report.coups }),
    ].filter(Boolean),
  );

  function count(chosen: Scope = scope): void {
    library.scope = chosen;
    const { shoe, selection } = library;
    void analysis.run(
      chosen === 'shoe' && shoe
        ? [{ shoes: [packShoe(shoe.value)], done: 1, total: 1 }]
        : app.store.scanShoes(chosen === 'selection' && selection ? selection : {}),
    );
  }

  onMount(() => {
    count();
    return () => job.stop();
  });

  async function showShoe(id: string): Promise<void> {
    if (scope === 'library' && library.query.bin) library.reset();
    await library.open(id);
    library.scope = null;
  }
</script>

{#snippet retry()}<button class="btn" onclick={() => count()}>{t('common.retry')}</button>{/snippet}

<div class="page" data-statistics={job.running || partial ? undefined : report?.shoes}>
  <PageHeading
    title={t('stats.title')}
    subtitle={subtitle.join(' · ')}
    onback={() => (library.scope = null)}
  >
    {#if scopes.length > 1}
      <Segmented
        label={t('label.shoes')}
        options={scopes}
        value={scope}
        name={(one) => t(`scope.${one}`)}
        onchange={count}
      />
    {/if}
  </PageHeading>
  {#if job.running && partial}
    <div class="panel padded"><JobStatus {job} label={t('stats.counting')} /></div>
  {/if}
  {#if job.error}
    <Placeholder kind="error" title={t('common.cannotOpen')} text={job.error}>
      {@render retry()}
    </Placeholder>
  {:else if report === null && job.running}
    <Placeholder kind="loading" title={t('stats.counting')} />
  {:else if report === null}
    <Placeholder title={t('lab.stopped')}>{@render retry()}</Placeholder>
  {:else if report.coups === 0}
    <Placeholder title={t('library.empty')} text={t('library.emptyHint')} />
  {:else}
    {#if partial && !job.running}
      <Notice kind="warning" actions={retry}>{t('lab.stopped')}</Notice>
    {/if}
    <p class="hint">{t('stats.how')}</p>
    {#if scope === 'selection' && library.query.pattern}
      <Notice kind="warning">{t('stats.chosen')}</Notice>
    {/if}
    {#if report.frenchCoups > 0}
      <Notice>{t('stats.french', { count: report.frenchCoups })}</Notice>
    {/if}
    {#if comparison}<Unusual {comparison} />{/if}
    <RoadsAnswer following={report.following} />
    <Report {report} onshow={(id) => library.attempt(showShoe(id))} />
  {/if}
</div>

<style>
  .page {
    gap: 12px;
  }
</style>
