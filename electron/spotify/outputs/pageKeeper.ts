import { glob, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { MINUTE } from '#shared/calendar.ts';
import type { Timers } from '../../platform/clock.ts';
import type { Desktop } from '../../platform/desktop.ts';
import type { Paths } from '../../platform/paths.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import type { SpotifyConnection } from '../connection.ts';
import { SpotifyError } from '../failures.ts';
import type { Trace } from '../trace.ts';
import type { BrowserHost } from '../../platform/browserHost.ts';
import { type Browser, installedBrowsers, profileFolders } from './browserPaths.ts';
import { endOrphan, pidFileOf } from './orphan.ts';
import type { PlayerPage } from './playerPage.ts';

export const IDLE_MS = 10 * MINUTE;

/** Runs at most one hidden browser, for one parent's account, and only while it is of use. */
export interface PageKeeper {
  pageFor: (parentId: string) => Promise<PlayerPage>;
  /** Puts off the idle end. */
  touch: () => void;
  /** Ends the browser, and starts no other until `meanwhile` is done. */
  end: (meanwhile?: () => Promise<void>) => Promise<void>;
  endOrphan: () => Promise<void>;
  /** Ends that parent's browser, and deletes what Spotify stored in it. */
  forget: (parentId: string) => Promise<void>;
  close: () => Promise<void>;
}

type Deps = Pick<SpotifyConnection, 'addresses' | 'logins' | 'choices' | 'quota'> & {
  clock: Timers;
  paths: Paths;
  desktop: Pick<Desktop, 'defaultBrowser'>;
  host: BrowserHost;
  trace: Trace;
};

export const profileIn = (paths: Paths): string => join(paths.rebuildable, 'spotify-browser');

export function createPageKeeper(deps: Deps): PageKeeper {
  const { addresses, logins, choices, quota, clock, paths, desktop, host, trace } = deps;
  const root = profileIn(paths);
  // A profile takes one browser at a time.
  const inTurn = pLimit(1);
  /** The browsers that could not get the page ready go last from then on. */
  const unfit = new Set<string>();
  let kept: { page: PlayerPage; parentId: string; windowed: boolean } | null = null;
  let cancelIdleEnd: Unsubscribe = () => {};
  let closed = false;

  async function end(): Promise<void> {
    await kept?.page.close();
    kept = null;
  }

  function touch(): void {
    cancelIdleEnd();
    if (kept && !closed) cancelIdleEnd = clock.after(IDLE_MS, () => void inTurn(end));
  }

  function browsers(): Browser[] {
    const installed = installedBrowsers(root, host, desktop.defaultBrowser);
    trace({
      step: 'browser',
      text: `Browsers found: ${installed.map(({ name }) => name).join(', ') || 'none'}`,
    });
    if (installed.length === 0) throw new SpotifyError('noBrowser');
    return installed.toSorted((a, b) => Number(unfit.has(a.name)) - Number(unfit.has(b.name)));
  }

  async function open(parentId: string): Promise<PlayerPage> {
    const windowed = await choices.windowed.get();
    if (!kept?.page.isAlive() || kept.parentId !== parentId || kept.windowed !== windowed) {
      await end();
      // A leftover would hold the profile, and the new browser would hand over to it and exit.
      await endOrphan(root, host).catch((error: unknown) => trace({ text: String(error) }));
      const { openPlayerPage } = await import('./playerPage.ts');
      if (closed) throw new SpotifyError('cancelled');
      const page = openPlayerPage({
        addresses,
        host,
        trace,
        windowed,
        browsers: browsers(),
        pidFile: pidFileOf(root),
        accessToken: () => logins.accessToken(parentId),
        onUnfit: ({ name }) => void unfit.add(name),
      });
      kept = { page, parentId, windowed };
    }
    touch();
    return kept.page;
  }

  async function deleteSiteData(): Promise<void> {
    for (const cwd of profileFolders(root, host)) {
      // Widevine lies beside these folders, and is spared a new download.
      for await (const found of glob(['Default', '*/Default'], { cwd }))
        await rm(join(cwd, found), { recursive: true, force: true, maxRetries: 5 });
    }
  }

  return {
    touch,
    async pageFor(parentId) {
      // A lock-out, a dead token or a dead network is told as such, and starts no browser.
      await quota.admit('playing');
      await logins.accessToken(parentId);
      return inTurn(() => open(parentId));
    },
    end: (meanwhile) => inTurn(() => end().then(meanwhile)),
    endOrphan: () => inTurn(async () => (kept ? undefined : endOrphan(root, host))),
    forget: (parentId) =>
      inTurn(async () => {
        if (kept && kept.parentId !== parentId) return;
        await end();
        await deleteSiteData();
      }),
    close() {
      closed = true;
      cancelIdleEnd();
      return inTurn(end);
    },
  };
}
