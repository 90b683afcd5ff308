import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, type Plugin, type UserConfig } from 'vite';

const { version } = JSON.parse(
  readFileSync(new URL('../package.json', import.meta.url), 'utf8'),
) as { version: string };

/** Nothing may be fetched from anywhere but the app's own files. */
export const CONTENT_SECURITY_POLICY: string = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

function contentSecurityPolicy(): Plugin {
  return {
    name: 'sabot:content-security-policy',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
        injectTo: 'head-prepend',
      },
    ],
  };
}

export const SOURCE_CONDITION = 'sabot-source';

/** What the web app and the desktop app's page have in common. */
export function appConfig(): UserConfig {
  return {
    base: './',
    plugins: [svelte({ configFile: false }), contentSecurityPolicy()],
    resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
    define: { 'import.meta.env.SABOT_VERSION': JSON.stringify(version) },
    worker: { format: 'es' },
    server: { host: '127.0.0.1' },
    build: { target: 'es2023', emptyOutDir: true, reportCompressedSize: false },
  };
}
