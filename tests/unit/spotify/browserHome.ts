import { onTestFinished } from 'vitest';
import type { Desktop } from '#electron/platform/desktop.ts';
import type { SoundTest } from '#shared/spotify.ts';
import { type ComputerOptions, standInComputer } from '#tests/spotify/browser/computer.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { keepPaceUntil } from '#tests/spotify/passTime.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { signUpParent } from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

/** A parent who has connected Spotify, on a computer whose browsers are stand-ins. */
export async function homeWith(options: ComputerOptions, desktop: Partial<Desktop> = {}) {
  const computer = standInComputer(options);
  const standIn = await startStandIn();
  onTestFinished(standIn.close);
  const { dataDir, host } = computer;
  const app = await startApp({
    dataDir,
    desktop,
    environment: { spotifyUrl: standIn.url, browserHost: host },
  });
  const { call } = app;
  await signUpParent(call);
  await connectSpotify(call, { dataDir });
  const until = (done: () => boolean | Promise<boolean>) => keepPaceUntil(app.clock, done);

  return {
    ...computer,
    app,
    call,
    standIn,
    until,
    programs: () => computer.launched.map(({ program }) => program),
    /** Resolves with the player's state once a track has sounded, or failed. */
    play: async () => {
      void call('player.play', { uri: standIn.catalogue.track('Une souris verte').uri }).catch(() => {});
      await until(async () => {
        const { positionMs, failure } = await call('player.state');
        return positionMs > 0 || failure !== null;
      });
      return call('player.state');
    },
    soundTestUntil: async <State extends SoundTest['state']>(state: State) => {
      await until(async () => [state, 'failed', 'idle'].includes((await call('spotify.soundTest')).state));
      const test = await call('spotify.soundTest');
      if (test.state !== state) throw new Error(`The sound test came to ${JSON.stringify(test)}`);
      return test as SoundTest & { state: State };
    },
  };
}
