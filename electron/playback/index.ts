import type { playerCalls } from '#shared/contract/player.ts';
import { AppError } from '#shared/errors.ts';
import { playlistUri } from '#shared/music.ts';
import type { PlayerState } from '#shared/player.ts';
import { identityOf, type Who } from '#shared/session.ts';
import type { Accounts } from '../accounts/index.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { EventLog } from '../household/eventLog.ts';
import { createLeveller } from '../loudness/index.ts';
import type { Clock } from '../platform/clock.ts';
import type { Desktop, Power } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import type { Playlists } from '../playlists/index.ts';
import type { RuleBook } from '../rules/index.ts';
import { type AllowanceWatch, watchAllowance } from './allowanceWatch.ts';
import type { Browsing } from '../browsing/index.ts';
import { type Conductor, createConductor } from './conductor.ts';
import { createOutputDriver } from './outputDriver.ts';
import { playerHandlers, screenedState } from './handlers.ts';
import { createHistory } from './history.ts';
import type { Output } from './output.ts';
import { createWindowOutput, type WindowOutput } from './windowOutput.ts';

export interface Playback extends Feature<typeof playerCalls> {
  addOutput: (output: Output) => void;
  fileFor: WindowOutput['fileFor'];
  status: () => PlayerState['status'];
  statusChanged: Subscribable<PlayerState['status']>;
  /** The window has gone: silence, with the place kept. */
  interrupt: () => Promise<void>;
}

interface Deps {
  db: FamilyDb;
  paths: Paths;
  clock: Clock;
  log: Log;
  publish: Publish;
  desktop: Desktop;
  power: Power;
  eventLog: EventLog;
  accounts: Pick<Accounts, 'who' | 'changed' | 'noteListening'>;
  catalogue: Catalogue;
  rules: RuleBook;
  browsing: Browsing;
  playlists: Pick<Playlists, 'changed'>;
}

/** Gives each listener a new conductor, so that nothing of one's listening is left for the next. */
export function createPlayback(deps: Deps): Playback {
  const { log, publish, power, accounts, rules } = deps;
  const { budget } = rules;
  const outputDriver = createOutputDriver(deps);
  const history = createHistory(deps);
  const leveller = createLeveller(deps);
  const windowOutput = createWindowOutput({ ...deps, leveller });
  const statusChanged = createSignal<PlayerState['status']>();
  let signedIn: { conductor: Conductor; allowance: AllowanceWatch | null } | null = null;
  let screenLocked = false;
  let announced = 0;

  const status = (): PlayerState['status'] => signedIn?.conductor.state().status ?? 'idle';

  async function announce(): Promise<void> {
    const ticket = ++announced;
    const from = signedIn;
    const state = from && (await screenedState(rules, from.conductor));
    if (ticket !== announced) return;
    statusChanged.emit(status());
    if (!state || from !== signedIn) return;
    publish('player.changed', state);
    from.allowance?.refresh();
  }

  function onChange(): void {
    inBackground(log, 'announce the player', announce());
  }

  function onProgress(positionMs: number, audible: boolean): void {
    if (audible) accounts.noteListening();
    publish('player.progress', { positionMs });
  }

  function current(who: Who): Promise<void> {
    const leaving = signedIn;
    if (identityOf(who) === identityOf(leaving?.conductor.listener ?? { role: 'nobody' }))
      return Promise.resolve();
    leaving?.allowance?.stop();
    leveller.want([]);
    signedIn =
      who.role === 'nobody'
        ? null
        : {
            conductor: createConductor({ ...deps, budget, outputDriver, history, onChange, onProgress }, who),
            allowance:
              who.role === 'child'
                ? watchAllowance({ ...deps, budget }, who.childId, () => status() === 'playing')
                : null,
          };
    return leaving?.conductor.leave() ?? Promise.resolve();
  }

  async function conductor(): Promise<Conductor> {
    const asked = signedIn;
    await asked?.conductor.restored;
    if (!asked || asked !== signedIn) throw new AppError('CANCELLED', 'La session a changé.');
    return asked.conductor;
  }

  async function awakeConductor(): Promise<Conductor> {
    const current = await conductor();
    if (screenLocked) throw new AppError('CANCELLED', 'L’écran est verrouillé.');
    return current;
  }

  const interrupt = async (): Promise<void> => signedIn?.conductor.interrupt();

  outputDriver.addOutput(windowOutput);
  inBackground(log, 'close interrupted plays', history.closeAbandoned());
  void current(accounts.who());
  const subscriptions = [
    accounts.changed.subscribe(({ who }) => void current(who)),
    rules.changed.subscribe(() => {
      if (signedIn) inBackground(log, 'apply a rule change', signedIn.conductor.review());
    }),
    deps.playlists.changed.subscribe((id) => {
      if (signedIn) inBackground(log, 'follow a playlist', signedIn.conductor.follow(playlistUri(id)));
    }),
    power.subscribe((event) => {
      if (event === 'screenLocked' || event === 'screenUnlocked') screenLocked = event === 'screenLocked';
      if (event === 'sleep' || event === 'screenLocked' || event === 'wake') void interrupt();
    }),
  ];

  return {
    addOutput: outputDriver.addOutput,
    fileFor: windowOutput.fileFor,
    status,
    statusChanged,
    interrupt,
    handlers: playerHandlers({ rules, windowOutput, leveller, conductor, awakeConductor }),
    async close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      await Promise.all([current({ role: 'nobody' }), outputDriver.settled()]);
      await leveller.close?.();
    },
  };
}
