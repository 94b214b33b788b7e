import { create } from 'zustand';
import type { PlayerState } from '#shared/player.ts';
import { call, onEvent } from '../core/bridge.ts';
import { useSession } from '../core/session.ts';

/** A mirror of the conductor of the child who waits while a parent visits. */
export const useWaitingPlayer = create<{ player: PlayerState | null }>(() => ({ player: null }));

export function isSounding(player: PlayerState | null): boolean {
  return player?.status === 'playing' || player?.status === 'loading';
}

function adopt(player: PlayerState | null): void {
  useWaitingPlayer.setState({ player: useSession.getState().waitingChild && player });
}

export function followWaitingPlayer(): () => void {
  const subscriptions = [
    onEvent('player.waitingChanged', adopt),
    useSession.subscribe(({ waitingChild }) => {
      // It fails only if the parent has left again.
      if (waitingChild) call('player.waitingState').then(adopt, () => {});
      else adopt(null);
    }),
  ];
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}
