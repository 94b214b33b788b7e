import { strict as assert } from 'node:assert';
import { FRESH_MS } from '#electron/spotify/source/webCatalogue.ts';
import { HOUR, MINUTE } from '#shared/calendar.ts';
import { signInParent } from '#tests/support/people.ts';
import type { Bench } from './figure.ts';
import { openListeningRoom, TRACK_MS } from './spotifyHour.ts';

const PLAY = /PUT .*\/play$/;

const bench: Bench = async ({ quick, scratch }) => {
  const count = quick ? 2 : HOUR / TRACK_MS;
  const { standIn, call, album, tracks, callsDuring, pass, listenOnPage, close } = await openListeningRoom(
    scratch,
    count,
  );
  try {
    const onPage = await callsDuring(() => listenOnPage({ from: album.uri }));
    const idle = await callsDuring(() => pass(HOUR, MINUTE));

    await pass(FRESH_MS.thing, FRESH_MS.thing);
    await signInParent(call);
    const expired = await callsDuring(() => listenOnPage({ list: tracks.map(({ uri }) => uri) }));

    await call('spotify.chooseOutput', { device: { ...standIn.stream.speaker, forChildren: false } });
    const started = standIn.received(PLAY).length;
    const onDevice = await callsDuring(async () => {
      await call('player.play', { from: album.uri });
      await pass(count * TRACK_MS);
    });
    assert.deepEqual(
      standIn
        .received(PLAY)
        .slice(started)
        .map(({ body }) => body),
      tracks.map(({ uri }) => ({ uris: [uri], position_ms: 0 })),
    );

    const common = { unit: 'calls', baseline: { name: 'one call a track', value: count } } as const;
    const listening = `Spotify calls, ${count} tracks of 3 minutes`;
    return [
      { ...common, name: `${listening}, player page`, value: onPage, target: { atMost: 30 } },
      { ...common, name: `${listening}, player page, each last seen over a week ago`, value: expired },
      { ...common, name: `${listening}, Connect device`, value: onDevice },
      { name: 'Spotify calls, an idle hour', value: idle, unit: 'calls', target: { atMost: 0 } },
    ];
  } finally {
    await close();
  }
};

export default bench;
