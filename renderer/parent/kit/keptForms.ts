import { useForm, type UseFormReturnType } from '@mantine/form';
import { replaceEqualDeep } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { create } from 'zustand';
import { identityOf } from '#shared/session.ts';
import { useSession } from '../../core/session.ts';

// The relock asks nobody, and takes every screen down. What a parent was typing waits in memory, for that parent alone.

/** One form's unsaved values, by parent and subject. Never for a password. */
export type FormDrawer<T> = Map<string, T>;

/** By parent, the address of the screen on which they were typing when their session ended. */
export const useInterruptions = create<Record<string, string | undefined>>(() => ({}));

export const useIdentity = (): string => useSession(({ who }) => identityOf(who));
const hasLeft = (identity: string): boolean => identityOf(useSession.getState().who) !== identity;

export const same = (a: unknown, b: unknown): boolean => replaceEqualDeep(a, b) === a;

/** Notes the way back to this screen, if the session ends while something is unsaved on it. */
export function useWayBack(unsaved: boolean): void {
  const [identity] = useState(useIdentity());
  const { pathname, search } = useLocation();
  useEffect(() => {
    if (!unsaved) return undefined;
    useInterruptions.setState({ [identity]: undefined });
    return () => {
      if (hasLeft(identity)) useInterruptions.setState({ [identity]: pathname + search });
    };
  }, [unsaved, identity, pathname, search]);
}

/** What this parent left in a form, if anything: a dialog that holds it opens again. */
export function useLeftover<T>(drawer: FormDrawer<T>, subject = ''): T | undefined {
  return drawer.get(`${useIdentity()}/${subject}`);
}

/** A form that outlasts the end of a session. Closing it in any other way drops its values. */
export function useKeptForm<T extends object>(
  drawer: FormDrawer<T>,
  initialValues: NoInfer<T>,
  subject = '',
): UseFormReturnType<T> {
  const [identity] = useState(useIdentity());
  const [leftover] = useState(useLeftover(drawer, subject));
  const form = useForm<T>({ initialValues });
  const { values } = form;
  const unsaved = !same(form.getInitialValues(), values);

  const restore = useEffectEvent(() => {
    if (leftover) form.setValues(leftover);
  });
  useEffect(() => restore(), []);
  useEffect(() => {
    if (!unsaved) return undefined;
    const key = `${identity}/${subject}`;
    drawer.set(key, values);
    return () => {
      if (!hasLeft(identity)) drawer.delete(key);
    };
  }, [drawer, identity, subject, unsaved, values]);
  useWayBack(unsaved);
  return form;
}
