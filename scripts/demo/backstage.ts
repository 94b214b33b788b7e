import { type SystemClock, systemClock } from '#electron/platform/clock.ts';
import type { Desktop, PowerEvent } from '#electron/platform/desktop.ts';
import { createDispatcher } from '#electron/platform/dispatcher.ts';
import type { Environment } from '#electron/platform/feature.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import { createSignal } from '#electron/platform/signal.ts';
import { createServices, type Services } from '#electron/services.ts';
import type { EntryKind, Uri } from '#shared/music.ts';
import { fold } from '#shared/text.ts';
import type { Call } from '#tests/support/people.ts';

/** The app's own services on a data folder, with no window and a clock that can be set. */
export interface Backstage {
  services: Services;
  call: Call;
  /** Searches every source, as whoever is signed in. One at a time: a search cancels the one before. */
  find: (kind: EntryKind, title: string) => Promise<Uri>;
  travelTo: (instant: number) => Promise<void>;
  /** What the next system dialog answers. */
  pick: (...paths: string[]) => void;
}

/** A `system` clock replaces the one that `travelTo` sets. */
export async function openBackstage(
  dataDir: string,
  environment: Partial<Environment> = {},
  system?: SystemClock,
): Promise<Backstage> {
  const power = createSignal<PowerEvent>();
  const timeZone = systemClock.timeZone();
  let shift = 0;
  let picked: string[] = [];
  const ignore = (): void => {};
  const desktop: Desktop = {
    pickFolder: async () => picked[0] ?? null,
    pickFiles: async () => picked,
    pickSavePath: async () => null,
    openInBrowser: async () => {},
    defaultBrowser: () => '',
    print: async () => {},
    shrinkImage: (bytes) => bytes,
    copyText: ignore,
    setMuted: ignore,
    bringToFront: ignore,
    quit: ignore,
    relaunch: ignore,
  };
  const services = await createServices({
    paths: pathsIn(dataDir),
    system: system ?? { ...systemClock, wall: () => Date.now() + shift, timeZone: () => timeZone },
    power,
    desktop,
    environment: { packaged: false, spotifyUrl: null, ...environment },
    log: { info: ignore, warn: ignore, error: console.error },
    publish: ignore,
  });
  // Sample data is not worth a wait for the disk at each write.
  services.connection.pragma('synchronous = OFF');
  const dispatch = createDispatcher(services.handlers, services.accounts, services.log);

  const call: Call = async (name, input) => {
    const reply = await dispatch(name, input);
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.failure.message}`);
    return reply.value as never;
  };

  return {
    services,
    call,
    async find(kind, title) {
      const { entries, failure } = await call('music.search', { text: title, kind });
      const entry = entries.find((found) => fold(found.title) === fold(title));
      if (!entry) throw new Error(`No ${kind} is called ${title}`, { cause: failure });
      return entry.uri;
    },
    travelTo(instant) {
      shift = instant - Date.now();
      return services.clock.accept();
    },
    pick: (...paths) => (picked = paths),
  };
}
