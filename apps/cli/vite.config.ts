import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defaultServerConditions, defineConfig } from 'vite';
import root from '../../package.json' with { type: 'json' };

const COMMAND = 'sabot.js';

// One file with every dependency inside, so that the command needs nothing but Node.
export default defineConfig({
  define: { SABOT_VERSION: JSON.stringify(root.version) },
  ssr: { noExternal: true, resolve: { conditions: ['sabot-source', ...defaultServerConditions] } },
  build: {
    ssr: 'src/main.ts',
    target: 'node20.19',
    minify: true,
    rolldownOptions: {
      output: { entryFileNames: COMMAND, codeSplitting: false, postBanner: '#!/usr/bin/env node' },
    },
  },
  plugins: [
    { name: 'executable', writeBundle: ({ dir = '' }) => chmodSync(join(dir, COMMAND), 0o755) },
  ],
});
