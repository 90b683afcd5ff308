import { once } from 'node:events';
import { rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeEach, describe, expect, it } from 'vitest';
import { builtCommand } from './testing/command.ts';

const { folder, write, run, start } = builtCommand();

async function serve() {
  const child = start('serve --port 0');
  const [line] = await once(child.stdout, 'data');
  const port = Number(/http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(line))[1]);
  // Unlike fetch, this sends the path exactly as it is written.
  const get = async (path, method = 'GET') => {
    const [response] = await once(
      request({ host: '127.0.0.1', port, path, method }).end(),
      'response',
    );
    return {
      status: response.statusCode,
      type: response.headers['content-type'],
      body: await text(response),
    };
  };
  return { child, port, get };
}

describe('serve', () => {
  beforeEach(() => void write('web/dist/index.html', '<p>Sabot'));

  it('serves the web app that lies beside the command', async () => {
    write('web/dist/assets/a b.js', 'let 莊');
    const { get } = await serve();
    expect(await get('/?scoreboard')).toEqual({
      status: 200,
      type: 'text/html; charset=utf-8',
      body: '<p>Sabot',
    });
    expect(await get('/assets/a%20b.js')).toEqual({
      status: 200,
      type: 'text/javascript; charset=utf-8',
      body: 'let 莊',
    });
    expect(await get('/', 'HEAD')).toMatchObject({ status: 200, body: '' });
    expect((await get('/', 'POST')).status).toBe(405);
  });

  it('serves nothing outside its folder', async () => {
    write('web/dist-other/outside.txt', 'outside');
    symlinkSync(join(folder, 'web/dist-other'), join(folder, 'web/dist/link'), 'junction');
    const { get } = await serve();
    const ways = [
      '/../dist-other/',
      '/%2e%2e%2fdist-other/',
      '/..%5cdist-other%5c',
      '/link/',
      '/%00',
      '/%zz',
      '/absent/',
    ];
    for (const way of ways) expect((await get(`${way}outside.txt`)).status, way).toBe(404);
  });

  it('refuses a busy port, and stops when asked', async () => {
    const { child, port } = await serve();
    expect(run(`serve --port ${port}`)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`port ${port} is in use`),
    });
    child.kill('SIGTERM');
    expect(await once(child, 'close')).toEqual(
      process.platform === 'win32' ? [null, 'SIGTERM'] : [0, null],
    );
  });

  it('says so when the web app is not built', () => {
    rmSync(join(folder, 'web/dist/index.html'));
    expect(run('serve --port 0')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('npm run build'),
    });
  });
});
