import { statSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '#shared/calendar.ts';
import type { SoundStep } from '#shared/spotify.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import type { Addresses } from '../addresses.ts';
import type { Cause } from '../failures.ts';
import type { PageOrder, PageReport } from '../page/messages.ts';
import { type HiddenBrowser, type Launch, launchBrowser } from './hiddenBrowser.ts';
import { servePage } from './pageServer.ts';

/** The stages of a start: the step that each belongs to, how long it may take, and what it means when it takes longer. */
const STAGES = {
  launching: ['browser', 30 * SECOND, 'browserFailed'],
  opened: ['widevine', 30 * SECOND, 'noWidevine'],
  awaitingWidevine: ['widevine', 100 * SECOND, 'noWidevine'],
  loadingSdk: ['sdk', 30 * SECOND, 'sdkNotLoaded'],
  connecting: ['sdk', 30 * SECOND, 'readyTimedOut'],
} as const satisfies Record<string, [SoundStep, number, Cause]>;

const isStage = (name: string): name is keyof typeof STAGES => name in STAGES;

/** Chromium on Linux writes this file in the profile when it has downloaded Widevine, and reads it only as it starts. */
const WIDEVINE_HINT = join('WidevineCdm', 'latest-component-updated-widevine-cdm');

export interface RunSetting extends Omit<Launch, 'url' | 'onStandIn'> {
  addresses: Addresses;
  accessToken: () => Promise<string>;
  onReport: (report: PageReport) => void;
}

/** One browser on the player page, from its launch to its exit. */
export interface BrowserRun {
  send: (order: PageOrder) => void;
  /** Resolves with the reason, as soon as it can no longer play. */
  over: Promise<Cause>;
  /** It has downloaded a Widevine that only its next run can use. */
  hasFreshWidevine: () => boolean;
  /** Resolves once the browser has exited. */
  close: () => Promise<void>;
}

export async function runBrowser(setting: RunSetting): Promise<BrowserRun> {
  const { host, browser, addresses, windowed, trace } = setting;
  const over = Promise.withResolvers<Cause>();
  let launched: HiddenBrowser | undefined;
  let closing: Promise<void> | undefined;
  let stage: keyof typeof STAGES = 'launching';
  let cancelDeadline: Unsubscribe = () => {};
  let stopWatching: Unsubscribe = () => {};

  function widevineDate(): number | undefined {
    return statSync(join(browser.profile, WIDEVINE_HINT), { throwIfNoEntry: false })?.mtimeMs;
  }
  let widevineAtLaunch: number | undefined;
  const hasFreshWidevine = (): boolean => host.platform === 'linux' && widevineDate() !== widevineAtLaunch;

  function close(cause: Cause): Promise<void> {
    if (closing) return closing;
    closing = launched?.close() ?? Promise.resolve();
    cancelDeadline();
    stopWatching();
    server.close();
    over.resolve(cause);
    return closing;
  }

  function enter(next: keyof typeof STAGES, text: string): void {
    const [step, ms, cause] = STAGES[(stage = next)];
    trace({ step, text });
    cancelDeadline();
    cancelDeadline = host.timers.after(ms, () => {
      trace({ text: `Still "${next}" after ${ms / SECOND} s` });
      void close(cause);
    });
  }

  function onReport(report: PageReport): void {
    if (closing) return;
    const text = `Page: ${JSON.stringify(report)}`;
    if (isStage(report.type)) enter(report.type, text);
    else if (report.type === 'ready') {
      cancelDeadline();
      stopWatching();
      trace({ step: 'device', text });
    } else if (report.type !== 'progress' && report.type !== 'done') trace({ text });
    if (report.type === 'awaitingWidevine')
      stopWatching = host.timers.every(SECOND, () => void (hasFreshWidevine() && close('noWidevine')));
    setting.onReport(report);
    if (report.type === 'trouble' && report.cause !== 'playbackFailed') void close(report.cause);
  }

  function onGone(text: string): void {
    if (closing) return;
    trace({ step: 'browser', text });
    void close(stage === 'launching' ? 'browserFailed' : 'activationFailed');
  }

  const server = await servePage({
    ...setting,
    onReport,
    onOpen: () => enter('opened', 'The player page is open'),
    onHangUp: () => onGone('The player page has gone'),
  });
  enter('launching', `Starting ${browser.program}, ${windowed ? 'in a window' : 'headless'}`);
  try {
    widevineAtLaunch = widevineDate();
    launched = launchBrowser({ ...setting, url: server.url, onStandIn: addresses.standIn !== null });
    void launched.exited.then(() => onGone('The browser has gone'));
  } catch (error) {
    onGone(String(error));
  }

  return { send: server.send, over: over.promise, hasFreshWidevine, close: () => close('activationFailed') };
}
