import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveSite } from '#electron/shell/site.ts';
import { scratchFolder } from '#tests/support/services.ts';

function site() {
  const root = scratchFolder();
  const folder = join(root, 'renderer');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), 'page');
  writeFileSync(join(folder, 'assets', 'app.js'), 'script');
  writeFileSync(join(root, 'secret.js'), 'secret');
  writeFileSync(join(root, 'song.mp3'), '0123456789');
  const serve = serveSite({
    folder,
    cover: async (_, key) => ({ bytes: Buffer.from(key), mime: key === 'page' ? 'text/html' : 'image/png' }),
    audio: async (token) =>
      token === 'permitted' ? { path: join(root, 'song.mp3'), mime: 'audio/mpeg' } : null,
  });
  return {
    root,
    get: (path: string, init?: RequestInit) => serve(new Request(`ritournelle://${path}`, init)),
  };
}

test('any route is the page, under a policy that allows no script or connection but its own', async () => {
  const response = await site().get('app/parent/playlists/12');
  expect(await response.text()).toBe('page');
  expect(response.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'; script-src 'self';/);
});

test('no path or address reaches a file that was not offered', async () => {
  const { root, get } = site();
  expect(await (await get('app/assets/app.js')).text()).toBe('script');
  const tries = [
    'app/assets/../../secret.js',
    'app/assets/..%2F..%2Fsecret.js',
    'app/assets/%2e%2e/%2e%2e/secret.js',
    'app/assets/..\\..\\secret.js',
    `app/${root}/secret.js`,
    `app/audio/${encodeURIComponent(join(root, 'secret.js'))}`,
  ];
  for (const path of tries) expect(await (await get(path)).text(), path).toMatch(/^(page)?$/);
  for (const path of [
    'other/assets/app.js',
    'app/audio/stale',
    'app/covers/local/page',
    'app/covers/local/%E0%A4%A',
  ]) {
    expect((await get(path)).status, path).toBe(404);
  }
});

test.each([
  ['bytes=0-', 206, '0123456789'],
  ['bytes=4-6', 206, '456'],
  ['bytes=8-99', 206, '89'],
  ['bytes=10-', 416, ''],
])('the permitted file answers %s', async (range, status, body) => {
  const response = await site().get('app/audio/permitted', { headers: { Range: range } });
  expect([response.status, await response.text()]).toEqual([status, body]);
});
