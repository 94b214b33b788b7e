import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import type { Desktop, PowerEvent } from '#electron/platform/desktop.ts';
import { createDispatcher, type Dispatch } from '#electron/platform/dispatcher.ts';
import type { Environment } from '#electron/platform/feature.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import { createSignal } from '#electron/platform/signal.ts';
import { createServices, type Services } from '#electron/services.ts';
import type { CallName, EventName, Events, InputOf, OutputOf } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';
import { type Entry, isItem } from '#shared/music.ts';
import { TOKEN_MARK } from '../spotify/authority.ts';
import { fakeClock, type FakeClock } from './fakeClock.ts';
import { fakeSource } from './fakeSource.ts';
import { fakeSpeaker } from './fakeSpeaker.ts';

interface Options {
  /** By default, Wednesday 13 January 2027 at 10:00 in Paris, standing still. Pass `systemClock` for real time. */
  clock?: FakeClock | Omit<FakeClock, 'advance' | 'jump' | 'set' | 'setTimeZone' | 'dropTimers'>;
  dataDir?: string;
  desktop?: Partial<Desktop>;
  environment?: Partial<Environment>;
  /** Served under the scheme `fake`. */
  music?: Entry[];
}

export function scratchFolder() {
  // The real path, which the app stores: macOS's temporary folder is behind a link, and Windows' may have a short name.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'ritournelle-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The whole main process less Electron, on real SQLite in a scratch folder, closed when the test ends. */
export async function startApp(options: Options = {}) {
  const clock = (options.clock ?? fakeClock()) as FakeClock;
  const dataDir = options.dataDir ?? scratchFolder();
  const music = options.music ?? [];
  const published: { name: EventName; payload: unknown }[] = [];
  const logged: unknown[][] = [];
  const asked: string[] = [];
  const leaks: unknown[] = [];
  const note = (...line: unknown[]) => void logged.push(line);
  let dispatch: Dispatch;
  let running = false;

  const speaker = fakeSpeaker({
    clock,
    report: (report) => void (running && dispatch('speaker.report', report)),
    resolve(token) {
      const name = app.services.playback.fileFor(token)!.path;
      return { name, durationMs: music.filter(isItem).find(({ uri }) => uri === name)?.durationMs ?? 60_000 };
    },
  });

  const desktop: Desktop = {
    pickFolder: async () => null,
    pickFiles: async () => [],
    pickSavePath: async () => null,
    openInBrowser: async (url) => void asked.push(`open ${url}`),
    defaultBrowser: () => '',
    copyText: (text) => void asked.push(`copy ${text}`),
    print: async () => void asked.push('print'),
    shrinkImage: (bytes) => bytes,
    setMuted: (muted) => speaker.setMuted(muted),
    bringToFront: () => void asked.push('bringToFront'),
    quit: () => void asked.push('quit'),
    relaunch: () => void asked.push('relaunch'),
    ...options.desktop,
  };

  async function open() {
    app.power = createSignal<PowerEvent>();
    app.services = await createServices({
      paths: pathsIn(dataDir),
      system: clock,
      power: app.power,
      desktop,
      environment: { packaged: false, spotifyUrl: null, scryptCost: 16, ...options.environment },
      log: { info: note, warn: note, error: note },
      publish(name, payload) {
        published.push({ name, payload: structuredClone(payload) });
        if (name === 'speaker.order') speaker.obey(payload as Events['speaker.order']);
      },
    });
    app.services.catalogue.register(fakeSource(music));
    const guarded = createDispatcher(app.services.handlers, app.services.accounts, app.services.log);
    dispatch = async (name, input) => {
      const reply = await guarded(name, input);
      if (JSON.stringify(reply).includes(TOKEN_MARK)) leaks.push(name);
      return reply;
    };
    running = true;
  }

  const app = {
    clock,
    dataDir,
    desktop,
    speaker,
    /** Every event sent to the window, the technical log, and what was asked of the desktop. */
    published,
    logged,
    asked,
    power: createSignal<PowerEvent>(),
    services: undefined as unknown as Services,
    dispatch: (name: unknown, input?: unknown) => dispatch(name, input),
    /** As the window calls: resolves to the value, or rejects with the coded error. */
    call: async <N extends CallName>(name: N, input?: InputOf<N>): Promise<OutputOf<N>> => {
      const reply = await dispatch(name, structuredClone(input));
      if (reply.ok) return structuredClone(reply.value) as OutputOf<N>;
      const cause = reply.failure.code === 'UNKNOWN_ERROR' ? logged.at(-1)?.at(-1) : undefined;
      throw new AppError(reply.failure.code, reply.failure.message, { field: reply.failure.field, cause });
    },
    eventsNamed: <N extends EventName>(name: N) =>
      published.filter((event) => event.name === name).map(({ payload }) => payload as Events[N]),
    async close() {
      if (!running) return;
      running = false;
      await app.services.close();
    },
    /** Quits, lets `meanwhile` change the clock or the files, and starts again. */
    async restart(meanwhile?: () => unknown) {
      await app.close();
      await meanwhile?.();
      await open();
    },
    /** As `restart`, but nothing more reaches the database, as when the process is killed. */
    async crash(meanwhile?: () => unknown) {
      app.services.connection.close();
      await app.restart(meanwhile);
    },
  };

  await open();
  onTestFinished(async () => {
    await app.close();
    expect(leaks, 'calls whose reply held a Spotify token').toEqual([]);
    expect(JSON.stringify(published) + inspect(logged, { depth: 8, maxArrayLength: null })).not.toContain(
      TOKEN_MARK,
    );
  });
  return app;
}

export type TestApp = Awaited<ReturnType<typeof startApp>>;
