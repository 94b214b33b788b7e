import { describe, expect, test } from 'vitest';
import { LIMITS } from '#electron/podcasts/limits.ts';
import { createWeb } from '#electron/podcasts/network/web.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';

const PUBLIC = '93.184.216.34';
const redirect = (location: string, status = 302) => new Response(null, { status, headers: { location } });

/** Both the resolver and the transport are made up: nothing here reaches a socket. */
function madeUpWeb(
  answer: (url: string, init: RequestInit) => Response | Promise<Response>,
  hosts: Record<string, string[]> = {},
) {
  const asked: string[] = [];
  const clock = fakeClock();
  const web = createWeb({
    fetch: async (url, init) => (asked.push(url as string), answer(url as string, init!)),
    resolveHost: async (host) => hosts[host] ?? [PUBLIC],
    clock,
    closing: new AbortController().signal,
    standIn: null,
  });
  const read = (url: string, mayBeLocal = false) => web.read({ url, mayBeLocal }, { bytes: 100, ms: 1000 });
  return { read, asked, clock };
}

const leadingTo = (to: string) => (url: string) =>
  url.includes('editeur') ? redirect(to) : new Response('flux');

describe('the address guard', () => {
  const hosts = {
    'nas.example': ['192.168.1.20', 'fe80::1'],
    'deux.example': [PUBLIC, '10.0.0.1'],
    localhost: ['::1'],
  };

  test.each([
    '127.0.0.1',
    'localhost',
    '2130706433',
    '0x7f.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '100.64.0.1',
    '169.254.1.1',
    '[::1]',
    '[::]',
    '[::ffff:192.168.1.1]',
    '[64:ff9b::10.0.0.1]',
    '[fd00::1]',
    '[fe80::1]',
    'nas.example',
    'deux.example',
  ])('the internet never leads to %s, even from an address that a parent typed', async (host) => {
    const { read, asked } = madeUpWeb(leadingTo(`http://${host}/`), hosts);
    await expect(read('https://editeur.example/', true)).rejects.toThrow('adresse privée');
    await expect(read(`http://${host}/`)).rejects.toThrow('adresse privée');
    expect(asked).toEqual(['https://editeur.example/']);
  });

  test('an address that a parent typed may be at home, but not by way of the internet', async () => {
    const ways: Record<string, string> = {
      'http://nas.example/a': '/b',
      'http://nas.example/c': 'https://editeur.example/',
      'https://editeur.example/': 'http://nas.example/b',
    };
    const { read } = madeUpWeb((url) => (ways[url] ? redirect(ways[url]) : new Response('flux')), hosts);
    expect(await read('http://nas.example/a', true)).toMatchObject({
      local: true,
      url: 'http://nas.example/b',
    });
    await expect(read('http://nas.example/c', true)).rejects.toThrow('adresse privée');
    await expect(read('http://169.254.1.1/', true)).rejects.toThrow('adresse privée');
  });

  test.each(['file:///flux.xml', 'ftp://ailleurs.example/flux', 'data:text/xml,<rss/>'])(
    '%s is not followed',
    async (to) => {
      await expect(madeUpWeb(leadingTo(to)).read('https://editeur.example/')).rejects.toThrow('http://');
    },
  );

  test('a DNS filter is named', async () => {
    const { read } = madeUpWeb(leadingTo('https://mesure.example/'), { 'mesure.example': ['0.0.0.0'] });
    await expect(read('https://editeur.example/')).rejects.toThrow('filtre DNS');
  });
});

describe('limits', () => {
  test('redirects', async () => {
    const { read } = madeUpWeb((url) => {
      const left = Number(new URL(url).pathname.slice(1));
      return left > 0 ? redirect(`/${left - 1}`) : new Response('flux');
    });
    expect((await read(`https://e.example/${LIMITS.redirects}`)).bytes.toString()).toBe('flux');
    await expect(read(`https://e.example/${LIMITS.redirects + 1}`)).rejects.toThrow('redirections');
  });

  test('size, announced or not', async () => {
    const announced = madeUpWeb(() => new Response('', { headers: { 'content-length': '101' } }));
    await expect(announced.read('https://e.example')).rejects.toThrow('trop gros');
    await expect(madeUpWeb(() => new Response('x'.repeat(101))).read('https://e.example')).rejects.toThrow(
      'trop gros',
    );
  });

  test('time', async () => {
    const { read, clock } = madeUpWeb(
      (_, { signal }) => new Promise((_, reject) => signal?.addEventListener('abort', reject)),
    );
    await Promise.all([
      expect(read('https://e.example')).rejects.toThrow('trop de temps'),
      clock.advance(1000),
    ]);
  });
});

test('only the moves that are permanent from the start are remembered', async () => {
  const ways: Record<string, Response> = {
    '/a': redirect('b', 301),
    '/b': redirect('c', 302),
    '/c': redirect('d', 308),
  };
  const { read } = madeUpWeb((url) => ways[new URL(url).pathname] ?? new Response('flux'));
  expect(await read('https://e.example/a')).toMatchObject({
    url: 'https://e.example/d',
    permanent: { url: 'https://e.example/b' },
  });
});

test('a private feed’s password goes to its host alone', async () => {
  const sent: unknown[] = [];
  const { read, asked } = madeUpWeb(
    (url, { headers }) => (sent.push(headers), leadingTo('https://autre.example/')(url)),
  );
  await read('https://lea:100%@editeur.example/');
  expect(asked[0]).toBe('https://editeur.example/');
  expect(sent).toEqual([{ authorization: `Basic ${btoa('lea:100%')}` }, undefined]);
});

test.each([
  [new Error('net::ERR_CERT_AUTHORITY_INVALID'), 'certificat'],
  [
    new TypeError('fetch failed', {
      cause: Object.assign(new Error(), { code: 'DEPTH_ZERO_SELF_SIGNED_CERT' }),
    }),
    'certificat',
  ],
  [new Error('net::ERR_PROXY_CONNECTION_FAILED'), 'proxy'],
  [new Error('net::ERR_INTERNET_DISCONNECTED'), 'connexion à Internet'],
])('%s is named', async (error, words) => {
  await expect(madeUpWeb(() => Promise.reject(error)).read('https://e.example')).rejects.toThrow(words);
});
