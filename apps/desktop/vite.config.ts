import { builtinModules } from 'node:module';
import {
  defaultServerConditions,
  mergeConfig,
  type EnvironmentOptions,
  type ViteBuilder,
} from 'vite';
import { appConfig, CONTENT_SECURITY_POLICY, SOURCE_CONDITION } from '../../tooling/vite-app.ts';

/** One file with everything but Electron and Node inside it, so the package needs no modules. */
function script(input: string, fileName: string): EnvironmentOptions {
  const format = fileName.endsWith('.cjs') ? 'cjs' : 'es';
  return {
    consumer: 'server',
    resolve: { noExternal: true, conditions: [SOURCE_CONDITION, ...defaultServerConditions] },
    build: {
      outDir: 'dist',
      emptyOutDir: false,
      copyPublicDir: false,
      rolldownOptions: {
        input,
        external: ['electron', /^node:/, ...builtinModules],
        output: { format, entryFileNames: fileName, codeSplitting: false },
      },
    },
  };
}

export default mergeConfig(appConfig(), {
  builder: {
    async buildApp(builder: ViteBuilder) {
      for (const environment of Object.values(builder.environments)) {
        // Vite always adds an "ssr" environment, which has nothing to build here.
        if (environment.name !== 'ssr') await builder.build(environment);
      }
    },
  },
  define: { 'import.meta.env.SABOT_POLICY': JSON.stringify(CONTENT_SECURITY_POLICY) },
  environments: {
    client: { build: { outDir: 'dist/page' } },
    main: script('src/main/index.ts', 'main.js'),
    store: script('src/store-process.ts', 'store-process.js'),
    // A sandboxed preload script must be CommonJS.
    preload: script('src/preload.ts', 'preload.cjs'),
  },
});
