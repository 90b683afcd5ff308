import { readFile } from 'node:fs/promises';
import { extname, isAbsolute, join, relative, sep } from 'node:path';

export const SCHEME = 'sabot';
const HOST = 'app';
export const BUNDLE_URL = `${SCHEME}://${HOST}/`;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** The file that an address names; null if that is not inside `root`. */
export function bundlePath(root: string, address: string): string | null {
  const { protocol, host, pathname } = new URL(address);
  if (protocol !== `${SCHEME}:` || host !== HOST) return null;
  let name: string;
  try {
    name = pathname === '/' ? 'index.html' : decodeURIComponent(pathname);
  } catch {
    return null;
  }
  if (/[\\:\0]/.test(name)) return null;
  const path = join(root, name);
  const inside = relative(root, path);
  return isAbsolute(inside) || inside.split(sep)[0] === '..' ? null : path;
}

export async function serveBundle(
  root: string,
  policy: string,
  request: Request,
): Promise<Response> {
  const path = request.method === 'GET' ? bundlePath(root, request.url) : null;
  if (path === null) return new Response(null, { status: 403 });
  const body = await readFile(path).catch(() => null);
  if (body === null) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      // As a header it also binds the workers, which the page's own tag does not.
      'Content-Security-Policy': `${policy}; frame-ancestors 'none'`,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
