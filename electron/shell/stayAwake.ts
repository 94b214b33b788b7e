import { powerSaveBlocker } from 'electron';
import type { Playback } from '../playback/index.ts';

/** The screen may still turn off. */
export function stayAwakeWhilePlaying(playback: Playback): void {
  let blocker: number | null = null;
  playback.statusChanged.subscribe((status) => {
    if (status === 'playing' || status === 'loading')
      blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  });
}
