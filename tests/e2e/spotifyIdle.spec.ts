import { IDLE_MS } from '#electron/spotify/outputs/pageKeeper.ts';
import { HOUR, MINUTE } from '#shared/calendar.ts';
import { keepPaceUntil } from '#tests/spotify/passTime.ts';
import { signInParent } from '#tests/support/people.ts';
import { openListeningRoom } from '../../scripts/bench/spotifyHour.ts';
import { expect, test } from './support/index.ts';

test('the hidden browser ends when idle, costs no call, and comes back to play', async ({
  scratch,
  speaker,
}) => {
  const { clock, standIn, call, album, tracks, isSounding, callsDuring, pass, listenOnPage, close } =
    await openListeningRoom(scratch, 2);
  const { stream } = standIn;
  const { uri, tone } = tracks[0]!;
  const hearIt = (): Promise<void> => {
    speaker.mark();
    return keepPaceUntil(clock, () => speaker.heardMs(tone) > 500);
  };
  try {
    // The album, its tracks, then one call each, once Spotify knows the new device.
    const calls = await callsDuring(() => listenOnPage({ from: album.uri }));
    const early = standIn.received().filter(({ status }) => status === 404).length;
    expect(early).toBeLessThanOrEqual(2);
    expect(calls - early).toBe(2 + tracks.length);

    await call('player.play', { uri });
    await keepPaceUntil(clock, () => isSounding(uri));
    await call('player.pause', undefined);
    await call('player.seek', { positionMs: MINUTE });
    expect(await callsDuring(() => pass(IDLE_MS, MINUTE))).toBe(0);
    await expect.poll(stream.browser).toBeUndefined();
    await call('player.resume', undefined);
    await hearIt();
    expect(stream.current()?.positionMs).toBeGreaterThanOrEqual(MINUTE);

    await call('player.pause', undefined);
    expect(await callsDuring(() => pass(10 * HOUR, HOUR))).toBe(0);
    await signInParent(call);
    await call('player.play', { uri });
    await hearIt();
  } finally {
    await close();
  }
});
