import { useCallback, useEffect, useState } from 'react';
import { useBlocker } from 'react-router-dom';
import { useParent } from '../../core/session.ts';
import { same, useWayBack } from '../kit/keptForms.ts';
import { askBeforeClosing, askBeforeLeaving, useUnsaved } from '../kit/unsaved.ts';

export interface Draft<T> {
  value: T;
  dirty: boolean;
  change: (value: T) => void;
  /** Goes back to what main holds. */
  discard: () => void;
}

/** A form's edits, and the value that they were made over. They outlast a sign-out, which asks nobody. */
export type DraftDrawer<T> = Map<string, { over: T; edited: T }>;

/**
 * A saved value under the parent's edits. Leaving while they differ asks first. One a screen.
 * A parent who was signed out finds them again, unless what is saved has changed since.
 */
export function useDraft<T>(saved: T, drawer: DraftDrawer<T>, subject = ''): Draft<T> {
  const key = `${useParent()?.parentId}/${subject}`;
  const [edited, setEdited] = useState<T | null>(() => {
    const left = drawer.get(key);
    return left && same(left.over, saved) ? left.edited : null;
  });
  const dirty = edited !== null && !same(saved, edited);
  const blocker = useBlocker(dirty);
  useWayBack(dirty);

  function change(value: T): void {
    drawer.set(key, { over: saved, edited: value });
    setEdited(value);
  }

  const discard = useCallback(() => {
    drawer.delete(key);
    setEdited(null);
  }, [drawer, key]);

  useEffect(() => {
    if (!dirty) return undefined;
    useUnsaved.setState({ discard });
    return () => useUnsaved.setState({ discard: null });
  }, [dirty, discard]);

  useEffect(() => (dirty ? askBeforeClosing() : undefined), [dirty]);

  useEffect(() => {
    if (blocker.state === 'blocked') askBeforeLeaving(blocker.proceed, blocker.reset);
  }, [blocker]);

  return { value: edited ?? saved, dirty, change, discard };
}
