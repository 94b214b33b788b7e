import type { ReactNode } from 'react';
import { useAction } from '../../core/queries.ts';
import { BigButton } from './BigButton.tsx';

/** Leads to the picker, still locked. */
export function SignOutButton({ label }: { label: string }): ReactNode {
  const signOut = useAction('session.signOut');
  return <BigButton icon="👋" label={label} onClick={() => signOut.mutate()} />;
}
