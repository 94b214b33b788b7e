import { createServer, request } from 'node:http';
import { listenOnLoopback } from '#electron/spotify/loopback.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { signUpParent } from '#tests/support/people.ts';
import { expect, test } from './support/index.ts';

test('requests go through Chromium’s proxy settings, and say when the proxy is at fault', async ({ app }) => {
  const standIn = await startStandIn();
  const relayed: string[] = [];
  const proxy = createServer((asked, answer) => {
    const { method, headers, url = '' } = asked;
    if (!url.startsWith(standIn.url)) return void answer.writeHead(403).end();
    relayed.push(`${method} ${new URL(url).pathname} ${headers['user-agent']}`);
    const onward = request(url, { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  const port = await listenOnLoopback(proxy, 0);
  app.switches.push(`--proxy-server=127.0.0.1:${port}`, '--proxy-bypass-list=<-loopback>');
  await app.launch({ RITOURNELLE_SPOTIFY_URL: standIn.url });
  await signUpParent(app.call);
  await connectSpotify(app.call, { dataDir: app.dataDir });
  const search = (text: string) =>
    app.call('music.search', { text, kind: 'track', page: 0, where: 'remote' });

  const shortLink = `https://spotify.link/track-${standIn.catalogue.track('Confettis').id}`;
  expect((await search(shortLink)).entries).toMatchObject([{ title: 'Confettis' }]);
  expect(relayed).toContainEqual(expect.stringMatching(/^POST \/api\/token Ritournelle\/\d/));

  standIn.fail(FAULTS.offline, { on: /search/ });
  expect((await search('berceuse')).failure?.message).toContain('connexion internet');
  proxy.close().closeAllConnections();
  expect((await search('comptine')).failure?.message).toContain('proxy');
  await standIn.close();
});
