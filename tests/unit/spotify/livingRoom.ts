import { MINUTE } from '#shared/calendar.ts';
import { household } from './household.ts';

/** A household that plays a three-track album on a Connect device, which its children may use too. */
export async function livingRoom(deviceName = 'Enceinte du salon') {
  const home = await household();
  const { call, standIn, catalogue } = home;
  const devices = await call('spotify.devices');
  const device = devices.find(({ name }) => name === deviceName)!;
  await call('spotify.chooseOutput', { device: { ...device, forChildren: true } });
  const album = catalogue.addAlbum({ name: 'Salon', artists: ['Les Essais'] });
  const tracks = ['Un', 'Deux', 'Trois'].map((name) =>
    catalogue.addTrack({ album, name, durationMs: MINUTE }),
  );
  return {
    ...home,
    devices,
    album,
    tracks,
    plays: () => standIn.received(/player\/play/).map(({ body }) => body),
    state: () => call('player.state'),
    usedMs: async () => (await call('allowance.get')).usedMs,
    play: () => call('player.play', { from: album.uri }),
    /** What the account is sounding, and where. */
    sounding: () => {
      const playing = standIn.stream.current();
      return playing && !playing.paused && !playing.stuck
        ? `${playing.recording.name} @ ${playing.device.name}`
        : null;
    },
  };
}
