import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  resolve: { conditions: ['sabot-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['sabot-source', ...defaultServerConditions] } },
  test: { include: ['{packages,apps,tooling}/**/*.test.ts'], testTimeout: 60_000 },
});
