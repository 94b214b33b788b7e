import type { DOMAttributes } from 'react';
import type { InputOf } from '#shared/contract/index.ts';
import type { Uri } from '#shared/music.ts';
import { call } from '../../core/bridge.ts';
import { useSession } from '../../core/session.ts';

/** A pointer that only crosses a cover is not pointing at it. */
const DWELL_MS = 350;

let waiting = 0;

function say(wish: InputOf<'voice.say'>): void {
  const { who } = useSession.getState();
  // A voice that fails is only silent.
  if (who.role === 'child' && who.speaks) call('voice.say', wish).catch(() => {});
}

/** How long is left, or why listening is closed and when it opens. */
export function sayTime(): void {
  say({ about: 'time' });
}

function whenPointedAt(speak: () => void): DOMAttributes<HTMLElement> {
  const forget = (): void => clearTimeout(waiting);
  const soon = (): void => {
    forget();
    waiting = window.setTimeout(speak, DWELL_MS);
  };
  return {
    onPointerEnter: soon,
    onPointerLeave: forget,
    onFocus: ({ currentTarget }) => (currentTarget.matches(':focus-visible') ? soon() : forget()),
    onBlur: forget,
  };
}

/** Spread on a cover, which then says its name to the pointer and to the keyboard. */
export const saysName = (uri: Uri): DOMAttributes<HTMLElement> =>
  whenPointedAt(() => say({ about: 'name', uri }));

export const SAYS_TIME = whenPointedAt(sayTime);
