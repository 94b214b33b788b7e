import { useWindowEvent } from '@mantine/hooks';
import { useRef } from 'react';
import { togglePlay, usePlayer } from '../../player/store.ts';

/** Space still types in a field, and still presses a control that was reached with the keyboard. */
export function useSpaceToPause(): void {
  const tabbing = useRef(false);
  useWindowEvent('pointerdown', () => void (tabbing.current = false));
  useWindowEvent('keydown', (event) => {
    if (event.key === 'Tab') tabbing.current = true;
    if (event.key !== ' ' || !usePlayer.getState().item) return;
    const theirs = `input, textarea, [role=dialog]${tabbing.current ? ', button' : ''}`;
    if (event.target instanceof Element && event.target.closest(theirs)) return;
    event.preventDefault();
    if (!event.repeat) togglePlay();
  });
}
