import { mountApp, mountScoreboard } from '@sabot/ui';
import { createWebHost, SCOREBOARD_QUERY } from './host.ts';

const mount = location.search === SCOREBOARD_QUERY ? mountScoreboard : mountApp;
mount(document.getElementById('app') as HTMLElement, createWebHost());

// Browsers offer service workers only over HTTPS and on localhost.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  addEventListener('load', () => {
    navigator.serviceWorker
      .register('./service-worker.js')
      .catch((error: unknown) => console.warn('Sabot will not work offline:', error));
  });
}
