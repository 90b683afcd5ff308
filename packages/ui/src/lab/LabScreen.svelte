<script lang="ts">
  import { t } from '../i18n/i18n.svelte.ts';
</script>

<div class="page"><h1>{t('nav.lab')}</h1></div>
