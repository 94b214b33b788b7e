import { SECOND } from '#shared/calendar.ts';
import { createSignal, type Subscribable } from '../../platform/signal.ts';
import { type Cause, SpotifyError } from '../failures.ts';
import type { GateOrder, PageReport } from '../page/messages.ts';
import { delay, within } from '../timeouts.ts';
import type { Browser } from './browserPaths.ts';
import { type BrowserRun, runBrowser, type RunSetting } from './browserRun.ts';

/** Spotify's servers learn of a device a little after it says that it is ready. */
const SETTLE_MS = 350;
const CONFIRM_MS = 2 * SECOND;
/** What another browser may do better. */
const BROWSER_TROUBLE: Cause[] = ['browserFailed', 'activationFailed', 'noWidevine'];

/** The player page, in the first browser that gets it ready. */
export interface PlayerPage {
  /** Resolves with its Spotify device id. */
  ready: Promise<string>;
  isAlive: () => boolean;
  send: (order: GateOrder) => void;
  /** Resolves once the page is silent. One that does not confirm is ended. */
  silence: (order: 'pause' | 'stop') => Promise<void>;
  /** `lost` comes once, when it can no longer play. */
  reports: Subscribable<PageReport | { type: 'lost' }>;
  close: () => Promise<void>;
}

export interface PageSetting extends Omit<RunSetting, 'browser' | 'onReport'> {
  /** In the order in which to try them. */
  browsers: Browser[];
  onUnfit: (browser: Browser) => void;
}

export function openPlayerPage(setting: PageSetting): PlayerPage {
  const { browsers, trace } = setting;
  const reports = createSignal<PageReport | { type: 'lost' }>();
  const firstReady = Promise.withResolvers<string>();
  const awaitingDone: (() => void)[] = [];
  let run: BrowserRun | undefined;
  let wasReady = false;
  let alive = true;

  function onReport(report: PageReport): void {
    if (report.type === 'done') awaitingDone.shift()?.();
    if (report.type === 'ready') {
      wasReady = true;
      void delay(SETTLE_MS).then(() => firstReady.resolve(report.deviceId));
    }
    reports.emit(report);
  }

  function lose(error: unknown): void {
    if (!alive) return;
    alive = false;
    firstReady.reject(error);
    reports.emit({ type: 'lost' });
  }

  /** Resolves with the reason for which this browser ended before it was ready, if another may do better. */
  async function runUntilUnfit(browser: Browser): Promise<Cause> {
    run = await runBrowser({ ...setting, browser, onReport });
    if (!alive) void run.close();
    const cause = await run.over;
    if (wasReady || !BROWSER_TROUBLE.includes(cause)) throw new SpotifyError(cause);
    await run.close();
    if (!alive) throw new SpotifyError(cause);
    return cause;
  }

  async function tryEachBrowser(): Promise<never> {
    let cause: Cause = 'noBrowser';
    for (const browser of browsers) {
      cause = await runUntilUnfit(browser);
      if (cause === 'noWidevine' && run?.hasFreshWidevine()) {
        trace({ text: 'Widevine has just been downloaded, and needs a restart' });
        cause = await runUntilUnfit(browser);
      }
      setting.onUnfit(browser);
    }
    throw new SpotifyError(cause);
  }

  const exited = tryEachBrowser()
    .catch(lose)
    .then(() => run?.close());
  // Nobody waits for a page that is started ahead of time.
  firstReady.promise.catch(() => {});

  function close(): Promise<void> {
    void run?.close();
    lose(new SpotifyError('activationFailed'));
    return exited;
  }

  return {
    ready: firstReady.promise,
    isAlive: () => alive,
    send: (order) => run?.send(order),
    reports,
    close,
    async silence(type) {
      if (!alive) return exited;
      const done = new Promise<void>((resolve) => awaitingDone.push(resolve));
      run?.send({ type });
      run?.send({ type: 'confirm' });
      await within(CONFIRM_MS, 'activationFailed', Promise.race([done, exited])).catch(close);
    },
  };
}
