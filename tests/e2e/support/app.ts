import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { runInThisContext } from 'node:vm';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { CallName, InputOf, OutputOf, Reply } from '#shared/contract/index.ts';
import { SANDBOX_ARGS } from '../../../scripts/openApp.ts';
import { installedElectron } from '../../../scripts/setup/electron.js';
import { ROOT } from '../../../scripts/setup/folders.js';
import { attempt, call } from './calls.ts';
import { NO_VOICE } from './voice.ts';

export type Env = Record<string, string>;

/** The inspector interrupts whatever main is running, and may then lose its answer to the garbage collector. */
function evaluateBetweenTasks(electron: ElectronApplication): void {
  const evaluate = electron.evaluate.bind(electron);
  const deferred = (work: () => unknown, arg: unknown) =>
    evaluate(
      runInThisContext(
        `(...args) => new Promise((resolve) => setImmediate(resolve)).then(() => (${String(work)})(...args))`,
      ),
      arg,
    );
  Object.assign(electron, { evaluate: deferred });
}

/** The built app, in real Electron, on one data folder that lasts across its restarts. */
export class App {
  readonly dataDir: string;
  /** Uncaught errors of any window. The test fails unless this is empty when it ends. */
  readonly pageErrors: Error[] = [];
  /** What main printed, and the windows' console errors; attached to a test that fails. */
  output = '';
  /** Added to the environment of each launch. */
  readonly env: Env = { ...NO_VOICE };
  /** Added to Electron's command line. */
  readonly switches: string[] = [];
  /** The folder that holds package.json and the build. */
  root = ROOT;
  #running: { electron: ElectronApplication; page: Page } | null = null;

  constructor(dataDir: string) {
    this.dataDir = dataDir;
  }

  get isRunning(): boolean {
    return this.#running !== null;
  }

  /** The main window of the current run. */
  get page(): Page {
    return this.#current().page;
  }

  /** To run code in main: `app.electron.evaluate(({ BrowserWindow }) => …)`. */
  get electron(): ElectronApplication {
    return this.#current().electron;
  }

  /** The command that `launch` runs, for a test that starts a second copy. */
  get command(): { executablePath: string; args: string[]; env: Env } {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(RITOURNELLE_|NODE_COMPILE_CACHE)/.test(name),
    );
    return {
      executablePath: installedElectron().executable,
      args: [this.root, ...SANDBOX_ARGS, '--disable-gpu', ...this.switches],
      env: { ...(Object.fromEntries(inherited) as Env), RITOURNELLE_DATA_DIR: this.dataDir, ...this.env },
    };
  }

  /** `env` adds to that of earlier launches. */
  async launch(env: Env = {}): Promise<Page> {
    Object.assign(this.env, env);
    const electron = await _electron.launch({ ...this.command, timeout: 90_000 });
    evaluateBetweenTasks(electron);
    const main = electron.process();
    for (const stream of [main.stdout, main.stderr]) stream?.on('data', (chunk) => (this.output += chunk));
    main.once('exit', () => (this.#running = null));
    const context = electron.context();
    context.setDefaultTimeout(30_000);
    context.on('weberror', (error) => this.pageErrors.push(error.error()));
    context.on('console', (message) => {
      if (message.type() === 'error') this.output += `console: ${message.text()}\n`;
    });

    const page = await electron.firstWindow({ timeout: 90_000 });
    this.#running = { electron, page };
    await electron.evaluate(({ shell }) => {
      const links: string[] = [];
      Object.assign(globalThis, { openedLinks: links });
      shell.openExternal = async (url) => void links.push(url);
    });
    await page.waitForFunction(() => 'ritournelle' in window && document.readyState === 'complete');
    return page;
  }

  /** Ends the app as the computer's shutdown does, which even the kiosk obeys. */
  quit(): Promise<void> {
    return this.#end('SIGTERM');
  }

  /** Ends the main process with no warning, as a crash does. */
  kill(): Promise<void> {
    return this.#end('SIGKILL');
  }

  async restart(env: Env = {}): Promise<Page> {
    await this.quit();
    return this.launch(env);
  }

  /** Calls main through the window's bridge, as whoever is signed in. Throws if it is refused. */
  readonly call = <N extends CallName>(name: N, input?: InputOf<N>): Promise<OutputOf<N>> =>
    call(this.page, name, input);

  /** As `call`, but resolves to the reply, refusals included. */
  attempt<N extends CallName>(name: N, input?: InputOf<N>): Promise<Reply<OutputOf<N>>> {
    return attempt(this.page, name, input);
  }

  /** Answers the next system dialog that opens or saves, with these paths; with none, cancels it. */
  answerNextDialog(...paths: string[]): Promise<void> {
    return this.electron.evaluate(({ dialog }, filePaths) => {
      const real = {
        showOpenDialog: dialog.showOpenDialog.bind(dialog),
        showSaveDialog: dialog.showSaveDialog.bind(dialog),
      };
      dialog.showOpenDialog = dialog.showSaveDialog = async () => {
        Object.assign(dialog, real);
        return { canceled: filePaths.length === 0, filePaths, filePath: filePaths[0] ?? '' };
      };
    }, paths);
  }

  /** The next address that the app hands to the system's browser. No browser opens. */
  async nextOpenedLink(): Promise<string> {
    let link = '';
    const take = (): Promise<string> =>
      this.electron.evaluate(() => Reflect.get(globalThis, 'openedLinks').shift() ?? '');
    await expect.poll(async () => (link = await take()), { message: 'a link is opened' }).not.toBe('');
    return link;
  }

  #current(): { electron: ElectronApplication; page: Page } {
    if (!this.#running) throw new Error('The app is not running');
    return this.#running;
  }

  async #end(signal: NodeJS.Signals): Promise<void> {
    if (!this.#running) return;
    const main = this.electron.process();
    const ended = once(main, 'exit');
    // On Windows, which has no signals, Playwright's process is a shell, and the app would outlive it.
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(main.pid), '/t', '/f']);
    else main.kill(signal);
    await ended;
  }
}
