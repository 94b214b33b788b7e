import { SECOND } from '#shared/calendar.ts';
import { AppError, type Failure } from '#shared/errors.ts';
import { type Entry, isItem } from '#shared/music.ts';
import { identityOf, type SignedInParent } from '#shared/session.ts';
import { GOOD_PLAY_MS } from '#shared/spotify.ts';
import type { Accounts } from '../../accounts/index.ts';
import type { Catalogue } from '../../catalogue/index.ts';
import type { Timers } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Subscribable, Unsubscribe } from '../../platform/signal.ts';
import type { Playback } from '../../playback/index.ts';
import { SpotifyError } from '../failures.ts';
import type { PageKeeper } from '../outputs/pageKeeper.ts';
import type { Trace } from '../trace.ts';
import type { PlayNews } from './listening.ts';

const SAMPLE_SEARCH = 'comptines';
/** From the first sound, a sample has this long to make a good play. */
const STALLED_AFTER_MS = GOOD_PLAY_MS + 45 * SECOND;

export type Outcome = 'heard' | 'abandoned' | Failure;

export interface TrialDeps {
  clock: Timers;
  trace: Trace;
  accounts: Pick<Accounts, 'who' | 'changed'>;
  catalogue: Pick<Catalogue, 'search'>;
  playback: Pick<Playback, 'handlers' | 'interrupt'>;
  keeper: Pick<PageKeeper, 'end'>;
  /** Throws unless Spotify takes this parent's token, for a Premium account. */
  checkAccount: (parent: SignedInParent) => Promise<unknown>;
  plays: Subscribable<PlayNews & { uri: string }>;
  /** A Connect device has no steps of its own before the play. */
  onDevice: boolean;
}

/** One playing of a sample. */
export interface Trial {
  /** Resolves once the sample has stopped. */
  outcome: Promise<Outcome>;
  /** The first call decides. */
  settle: (outcome: Outcome) => void;
}

export function startTrial(
  deps: TrialDeps,
  parent: SignedInParent,
  onSound: (state: 'listening' | 'asking', sample: Entry) => void,
): Trial {
  const { clock, trace, accounts, catalogue, keeper } = deps;
  const player = deps.playback.handlers;
  const decided = Promise.withResolvers<Outcome>();
  const over = new AbortController();
  const isStillHere = (): boolean => identityOf(accounts.who()) === identityOf(parent);
  let sample: Entry | undefined;
  let heardMs = 0;
  let cancelStall: Unsubscribe = () => {};

  function settle(outcome: Outcome): void {
    over.abort();
    decided.resolve(outcome);
  }
  const fail = (error: unknown): void => settle(toFailure(error));

  function hear(news: PlayNews & { uri: string }): void {
    if (over.signal.aborted || news.uri !== sample?.uri) return;
    const asking = heardMs >= GOOD_PLAY_MS;
    if (news.type === 'failed') settle(news.failure);
    else if (asking) return;
    else if (news.type === 'left') settle('abandoned');
    else if (news.type === 'ended') fail(new SpotifyError('cutShort'));
    else if (news.type === 'playing' && news.heardMs > heardMs) {
      const first = heardMs === 0;
      ({ heardMs } = news);
      if (first) {
        trace({ step: 'play', text: 'The sample is playing' });
        cancelStall = clock.after(STALLED_AFTER_MS, () => fail(new SpotifyError('cutShort')));
      }
      if (heardMs >= GOOD_PLAY_MS) cancelStall();
      if (first || heardMs >= GOOD_PLAY_MS) onSound(heardMs >= GOOD_PLAY_MS ? 'asking' : 'listening', sample);
    }
  }

  async function findSample(): Promise<Entry> {
    const query = { text: SAMPLE_SEARCH, kind: 'track', page: 0 } as const;
    const { entries, failure } = await catalogue.search(query, { listener: parent }, 'openCatalogues');
    const found = entries.find(
      (entry) => isItem(entry) && !entry.explicit && entry.durationMs >= 2 * GOOD_PLAY_MS,
    );
    if (found) return found;
    // A search starts the browser ahead of time, and the browser is not to blame.
    trace({ step: 'token', text: 'The search gave no sample' });
    throw new AppError(failure?.code ?? 'NOT_FOUND', failure?.message ?? 'Extrait indisponible');
  }

  async function play(): Promise<void> {
    await player['player.stop'](undefined, parent);
    // A waiting child's item may be playing in the browser that is about to end.
    await deps.playback.interrupt();
    // A browser that is already running would leave its start out of the report.
    await keeper.end();
    trace({ step: 'token', text: 'Checking the account' });
    await deps.checkAccount(parent);
    over.signal.throwIfAborted();
    const found = await findSample();
    over.signal.throwIfAborted();
    sample = found;
    trace({ step: deps.onDevice ? 'device' : undefined, text: 'Asking for the sample' });
    await player['player.play']({ uri: sample.uri, excerpt: true }, parent);
    // It may have been given up before it reached the output.
    const { failure, status } = await player['player.state'](undefined, parent);
    if (failure || (status !== 'playing' && status !== 'loading')) settle(failure ?? 'abandoned');
  }

  const subscriptions = [
    deps.plays.subscribe(hear),
    accounts.changed.subscribe(() => {
      if (!isStillHere()) settle('abandoned');
    }),
  ];

  async function finish(outcome: Outcome): Promise<Outcome> {
    for (const unsubscribe of [...subscriptions, cancelStall]) unsubscribe();
    trace({ text: `${(heardMs / SECOND).toFixed(1)} s of real play` });
    if (!sample || !isStillHere()) return outcome;
    const { item } = await player['player.state'](undefined, parent);
    // With no item, the sample may still be on its way. Another item is the parent's own choice.
    if (isStillHere() && (!item || item.uri === sample.uri)) await player['player.stop'](undefined, parent);
    return outcome;
  }

  play().catch(fail);
  return { settle, outcome: decided.promise.then(finish) };
}
