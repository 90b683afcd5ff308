import { join } from 'node:path';
import { app, protocol, session } from 'electron';
import { BUNDLE_URL, SCHEME, serveBundle } from './bundle.ts';

const developmentUrl = app.isPackaged ? undefined : process.env.SABOT_DEV_URL;

/** Where the page comes from: the bundle or, under `npm run dev`, Vite. */
export const PAGE_URL: string = developmentUrl ?? BUNDLE_URL;

const PERMISSIONS = new Set(['fullscreen', 'clipboard-sanitized-write']);
const LOCAL_PREFIXES = [PAGE_URL, PAGE_URL.replace(/^http/, 'ws'), 'blob:', 'data:', 'devtools:'];

export function isOurPage(url: string): boolean {
  return url.split(/[?#]/)[0] === PAGE_URL;
}

/** What has to be set before the app is ready. */
export function lockDownApp(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
  // Chromium's own services can then neither look up a host nor search for a proxy.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', (created) => {
    // The spelling checker downloads its dictionaries.
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const reloading = event.isMainFrame && event.url === contents.getURL();
      if (!reloading) event.preventDefault();
    });
  });
}

export function lockDownSession(): void {
  const { defaultSession } = session;
  const root = join(import.meta.dirname, 'page');
  protocol.handle(SCHEME, (request) => serveBundle(root, import.meta.env.SABOT_POLICY, request));
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !LOCAL_PREFIXES.some((prefix) => url.startsWith(prefix)) }),
  );
  defaultSession.setPermissionRequestHandler((_, name, answer) => answer(PERMISSIONS.has(name)));
  defaultSession.setPermissionCheckHandler((_, name) => PERMISSIONS.has(name));
  defaultSession.on('will-download', (event) => event.preventDefault());
}
