import type { playerCalls } from '#shared/contract/player.ts';
import { AppError } from '#shared/errors.ts';
import { playlistUri } from '#shared/music.ts';
import type { PlayerState } from '#shared/player.ts';
import { identityOf, type Listener, type SessionView } from '#shared/session.ts';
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
  /** The signed-in listener's. */
  state: () => PlayerState | null;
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
  accounts: Pick<Accounts, 'view' | 'changed' | 'noteListening' | 'onChildRemoved'>;
  catalogue: Catalogue;
  rules: RuleBook;
  browsing: Browsing;
  playlists: Pick<Playlists, 'changed'>;
}

interface Player {
  conductor: Conductor;
  allowance: AllowanceWatch | null;
}

const BY_PRECEDENCE = ['playing', 'loading', 'paused'] as const;

/** A child who is given another parent's account to listen through needs a new conductor too. */
function isFor({ conductor: { listener } }: Player, other: Listener): boolean {
  return identityOf(listener) === identityOf(other) && listener.parentId === other.parentId;
}

/**
 * Gives each listener a new conductor, so that nothing of one's listening is left for the next.
 * A child keeps theirs through a parent's visit, and the last of the two to begin an item has the output.
 */
export function createPlayback(deps: Deps): Playback {
  const { log, publish, power, accounts, rules } = deps;
  const { budget } = rules;
  const outputDriver = createOutputDriver(deps);
  const history = createHistory(deps);
  const leveller = createLeveller(deps);
  const windowOutput = createWindowOutput({ ...deps, leveller });
  const statusChanged = createSignal<PlayerState['status']>();
  let signedIn: Player | null = null;
  /** The child's, while a parent visits. */
  let waiting: Player | null = null;
  /** Resolves once those who have left have saved their time and their place. */
  let departures: Promise<unknown> = Promise.resolve();
  let screenLocked = false;
  let announced = 0;
  let announcing: Promise<unknown> = Promise.resolve();

  const players = (): Player[] => [signedIn, waiting].filter((player) => player !== null);
  const conductors = (): Conductor[] => players().map(({ conductor }) => conductor);

  function status(): PlayerState['status'] {
    const statuses = conductors().map((conductor) => conductor.state().status);
    return BY_PRECEDENCE.find((one) => statuses.includes(one)) ?? 'idle';
  }

  async function announce(): Promise<void> {
    const ticket = ++announced;
    const states = await Promise.all(
      players().map(async (player) => ({ player, state: await screenedState(rules, player.conductor) })),
    );
    if (ticket !== announced) return;
    statusChanged.emit(status());
    for (const { player, state } of states) {
      if (player === signedIn) publish('player.changed', state);
      else if (player === waiting) publish('player.waitingChanged', state);
      player.allowance?.refresh();
    }
  }

  function onChange(): void {
    const news = announce();
    announcing = Promise.allSettled([announcing, news]).then(() => {});
    inBackground(log, 'announce the player', news);
  }

  function createPlayer(listener: Listener): Player {
    const isPlaying = (): boolean => conductor.state().status === 'playing';
    const conductor: Conductor = createConductor(
      {
        ...deps,
        budget,
        outputDriver,
        history,
        onChange,
        onBegin() {
          for (const other of conductors()) if (other !== conductor) other.giveWay();
        },
        onProgress(positionMs, audible) {
          // A parent's own music must not keep a waiting child signed in.
          if (audible && conductor === (waiting ?? signedIn)?.conductor) accounts.noteListening();
          if (conductor === signedIn?.conductor) publish('player.progress', { positionMs });
        },
      },
      listener,
    );
    const allowance =
      listener.role === 'child' ? watchAllowance({ ...deps, budget }, listener.childId, isPlaying) : null;
    return { conductor, allowance };
  }

  function follow({ who, waitingChild }: Pick<SessionView, 'who' | 'waitingChild'>): void {
    const listeners = [who.role === 'nobody' ? null : who, waitingChild];
    const before = players();
    const kept = listeners.map((listener) => listener && before.find((player) => isFor(player, listener)));
    const leaving = before.filter((player) => !kept.includes(player));
    for (const { allowance } of leaving) allowance?.stop();
    departures = Promise.all([departures, ...leaving.map(({ conductor }) => conductor.leave())]).then(
      () => {},
    );
    [signedIn = null, waiting = null] = listeners.map(
      (listener, at) => kept[at] ?? (listener && createPlayer(listener)),
    );
    if (leaving.length > 0 && status() !== 'playing') leveller.want([]);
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

  async function interrupt(): Promise<void> {
    await Promise.all(conductors().map((one) => one.interrupt()));
  }

  outputDriver.addOutput(windowOutput);
  inBackground(log, 'close interrupted plays', history.closeAbandoned());
  follow(accounts.view());
  accounts.onChildRemoved(() => departures);
  const subscriptions = [
    accounts.changed.subscribe(follow),
    rules.changed.subscribe(() => {
      for (const one of conductors()) inBackground(log, 'apply a rule change', one.review());
    }),
    deps.playlists.changed.subscribe((id) => {
      for (const one of conductors()) inBackground(log, 'follow a playlist', one.follow(playlistUri(id)));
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
    state: () => signedIn?.conductor.state() ?? null,
    interrupt,
    handlers: playerHandlers({
      publish,
      rules,
      windowOutput,
      leveller,
      conductor,
      awakeConductor,
      waitingConductor: () => waiting?.conductor,
    }),
    async close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      follow({ who: { role: 'nobody' }, waitingChild: null });
      await Promise.all([departures, outputDriver.settled()]);
      await announcing;
      await leveller.close?.();
    },
  };
}
