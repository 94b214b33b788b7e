import { MINUTE, SECOND } from '#shared/calendar.ts';
import type { PlayRequest } from '#shared/contract/player.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { keepPaceUntil, passTime } from '#tests/spotify/passTime.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';
import { signUpParent } from '#tests/support/people.ts';
import { openBackstage } from '../demo/backstage.ts';

export const TRACK_MS = 3 * MINUTE;

/** The real services and the real hidden browser, on a fake clock, with an album of 3-minute tracks on the stand-in. */
export async function openListeningRoom(dataDir: string, trackCount: number) {
  const clock = fakeClock();
  const standIn = await startStandIn({ now: clock.wall });
  const { services, call } = await openBackstage(dataDir, { spotifyUrl: standIn.url, scryptCost: 16 }, clock);
  const { catalogue, stream } = standIn;
  const album = catalogue.addAlbum({ name: 'Une heure' });
  const tracks = Array.from({ length: trackCount }, (_, at) =>
    catalogue.addTrack({ album, name: `Piste ${at + 1}`, durationMs: TRACK_MS }),
  );
  await signUpParent(call);
  await connectSpotify(call, { dataDir });
  const pass = (ms: number, stepMs?: number): Promise<void> => passTime({ clock, services }, ms, stepMs);
  const state = () => call('player.state', undefined);

  const isSounding = async (uri: string): Promise<boolean> => {
    const { item, positionMs } = await state();
    return item?.uri === uri && positionMs > 0;
  };

  return {
    clock,
    standIn,
    call,
    album,
    tracks,
    isSounding,
    pass,
    /** The calls to the Web API that `work` causes. */
    callsDuring: async (work: () => Promise<unknown>): Promise<number> => {
      const before = standIn.received().length;
      await work();
      return standIn.received().length - before;
    },
    /** Each track is heard to start, has its minutes pass on the fake clock, and ends by itself. */
    listenOnPage: async (request: PlayRequest): Promise<void> => {
      await call('player.play', request);
      for (const { uri } of tracks) {
        await keepPaceUntil(clock, () => isSounding(uri));
        await pass(TRACK_MS - 2 * SECOND, 10 * SECOND);
        stream.seek(TRACK_MS - SECOND);
      }
      await keepPaceUntil(clock, async () => (await state()).status === 'idle');
    },
    close: async (): Promise<void> => {
      await services.close();
      await standIn.close();
    },
  };
}
