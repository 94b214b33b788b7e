import { mkdirSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Readable, Writable } from 'node:stream';
import type { Trace } from '../trace.ts';
import type { BrowserHost } from '../../platform/browserHost.ts';
import type { Browser } from './browserPaths.ts';
import { BLANK, showOnlyPage } from './debuggingPipe.ts';
import { endBrowsersIn, profileFlag } from './orphan.ts';

const POLITE_EXIT_MS = 500;
const LAST_WORDS = 6;

const FLAGS = [
  // The browser quits when this pipe closes, so it ends with us however we end.
  '--remote-debugging-pipe',
  '--no-first-run',
  '--no-default-browser-check',
  '--hide-crash-restore-bubble',
  '--disable-extensions',
  '--disable-sync',
  '--password-store=basic',
  '--use-mock-keychain',
  '--autoplay-policy=no-user-gesture-required',
  '--disable-features=HardwareMediaKeyHandling,MediaSessionService',
  // The lease and the mute gate run on timers.
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  // Headless too: on Windows, Chrome paints a blank box where its window would be.
  '--window-position=-32000,-32000',
  '--window-size=400,300',
];
const HEADLESS = ['--headless', BLANK];
/** A window manager may bring it on screen, so it has no address bar, no tabs, no menu and no shortcuts. */
const BARE_WINDOW = [`--app=${BLANK}`, '--force-app-mode'];
/** On Windows, a browser that inherits a compatibility layer or an administrator's rights starts itself again, without the pipe. */
const NO_RELAUNCH = ['--edge-skip-compat-layer-relaunch', '--do-not-de-elevate'];
/** Widevine comes as a component, which a new profile would otherwise wait a minute to ask for. */
const PROMPT_COMPONENTS = ['--component-updater=fast-update'];
const NO_BACKGROUND_NETWORK = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

export interface Launch {
  host: BrowserHost;
  browser: Browser;
  url: string;
  pidFile: string;
  windowed: boolean;
  onStandIn: boolean;
  trace: Trace;
}

export interface HiddenBrowser {
  /** Resolves once nothing of it runs. */
  exited: Promise<void>;
  close: () => Promise<void>;
}

function flagsFor({ host, browser, windowed, onStandIn }: Launch): string[] {
  return [
    ...FLAGS,
    profileFlag(browser.profile),
    ...(host.platform === 'win32' ? NO_RELAUNCH : []),
    ...(onStandIn ? NO_BACKGROUND_NETWORK : PROMPT_COMPONENTS),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(windowed ? BARE_WINDOW : HEADLESS),
  ];
}

export function launchBrowser(launch: Launch): HiddenBrowser {
  const { host, browser, url, pidFile, trace } = launch;
  mkdirSync(browser.profile, { recursive: true });
  const child = host.spawn(browser.program, flagsFor(launch), {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    env: Object.fromEntries(Object.entries(host.env).filter(([name]) => !/^__COMPAT_LAYER$/i.test(name))),
  });
  const gone = new Promise<string>((resolve) => {
    child.once('exit', (code, signal) => resolve(signal ?? `code ${code}`));
    child.on('error', ({ message }) => resolve(message));
  });
  const noted = writeFile(pidFile, String(child.pid)).catch(() => {});
  const [, , complaints, commands, answers] = child.stdio;
  let lastWords: string[] = [];
  let answered = false;
  let dismissed = false;

  for (const pipe of child.stdio) pipe?.on('error', () => {});
  if (complaints && commands instanceof Writable && answers instanceof Readable) {
    createInterface(complaints)
      .on('line', (line) => (lastWords = [...lastWords, line].slice(-LAST_WORDS)))
      .on('error', () => {});
    showOnlyPage({ commands, answers, url, trace });
    answers.once('data', () => (answered = true));
  }

  async function tidyUp(how: string): Promise<void> {
    await noted;
    // One that never answered may have started itself again, out of the pipe's reach.
    if (!answered)
      await endBrowsersIn(browser.profile, host).catch((error) => trace({ text: String(error) }));
    if (!dismissed || !answered) {
      trace({ text: `${browser.name} ended (${how})${answered ? '' : ' without answering on its pipe'}` });
      for (const line of lastWords) trace({ text: `It wrote: ${line}` });
    }
    for (const pipe of child.stdio) pipe?.destroy();
    await rm(pidFile, { force: true }).catch(() => {});
  }

  const exited = gone.then(tidyUp);

  return {
    exited,
    async close() {
      dismissed = child.exitCode === null && child.signalCode === null;
      commands?.destroy();
      const insist = setTimeout(() => child.kill('SIGKILL'), POLITE_EXIT_MS);
      await exited;
      clearTimeout(insist);
    },
  };
}
