import { create } from 'zustand';
import type { CallName, InputOf } from '#shared/contract/index.ts';
import { AppError, hasCode } from '#shared/errors.ts';
import type { PlayerState } from '#shared/player.ts';
import { identityOf } from '#shared/session.ts';
import { call, onEvent } from '../core/bridge.ts';
import { reportError } from '../core/errors.ts';
import { useSession } from '../core/session.ts';

const SILENCE: PlayerState = {
  status: 'idle',
  item: null,
  from: null,
  excerpt: false,
  hasNext: false,
  shuffle: false,
  repeat: 'off',
  volume: 0,
  sleepTimer: null,
  finishing: false,
  arriving: null,
  failure: null,
};

/** A mirror of the conductor in main. */
export const usePlayer = create<PlayerState>(() => SILENCE);

/** Apart from the rest, so that a tick re-renders only what shows it. */
export const useProgress = create<{ positionMs: number }>(() => ({ positionMs: 0 }));

function complain(error: unknown, title: string, context: string): void {
  // The pause screen and the guards already say these.
  if (!hasCode(error, 'LISTENING_CLOSED', 'NO_PARENT_SESSION')) reportError(error, { title, context });
}

function adopt(state: PlayerState): void {
  const { failure } = state;
  if (failure && failure.message !== usePlayer.getState().failure?.message) {
    complain(new AppError(failure.code, failure.message), 'Erreur de lecture', 'player');
  }
  usePlayer.setState(state);
}

const ERROR_TITLES: Partial<Record<CallName, string>> = {
  'player.play': 'Erreur de lecture',
  'player.next': 'Impossible de passer au titre suivant',
};

/** Tells the conductor what the listener wants: `command('player.play', { from, uri })`. */
export function command<N extends CallName & `player.${string}`>(name: N, input?: InputOf<N>): void {
  call(name, input).catch((error: unknown) =>
    complain(error, ERROR_TITLES[name] ?? 'Erreur de contrôle', name),
  );
}

export function togglePlay(): void {
  command(usePlayer.getState().status === 'paused' ? 'player.resume' : 'player.pause');
}

async function catchUp(): Promise<void> {
  const { positionMs, ...state } = await call('player.state');
  usePlayer.setState(state);
  useProgress.setState({ positionMs });
}

export function followPlayer(): () => void {
  const subscriptions = [
    onEvent('player.changed', adopt),
    onEvent('player.progress', (progress) => useProgress.setState(progress)),
    useSession.subscribe(({ who }, before) => {
      if (identityOf(who) !== identityOf(before.who)) usePlayer.setState(SILENCE);
      // It fails only if the listener has left again, or has yet to confirm their password.
      if (who.role !== 'nobody' && who !== before.who) catchUp().catch(() => {});
    }),
  ];
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}
