import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { identityOf, type SessionView } from '#shared/session.ts';
import { useSession } from '../core/session.ts';

// Guards only choose the screen: main refuses the calls behind it whatever they do.

const PICKER = '/login-enfant';
/** A parent who has lost their password reaches these from the unlock dialog. */
const RECOVERY = ['/forgot-password', '/new-password'];

function pickerFor({ expired }: SessionView): string {
  return expired === 'child' ? `${PICKER}?expired=true` : PICKER;
}

/** Shows the nested routes, unless `detour` names somewhere else to go. */
function Guard({ detour }: { detour: (session: SessionView, path: string) => string | null }): ReactNode {
  const session = useSession();
  const to = detour(session, useLocation().pathname);
  return to ? <Navigate to={to} replace /> : <Outlet />;
}

export function PublicGuard(): ReactNode {
  return (
    <Guard
      detour={({ who, locked, hasChildren }, path) => {
        if (RECOVERY.includes(path)) return null;
        if (who.role === 'child') return '/enfant';
        if (path === '/' && who.role === 'parent' && who.confirmed) return '/dashboard';
        return path !== PICKER && (locked || (path === '/' && hasChildren)) ? PICKER : null;
      }}
    />
  );
}

export function ParentGuard(): ReactNode {
  return (
    <Guard
      key={useSession(({ who }) => identityOf(who))}
      detour={({ who, locked, expired }) => {
        if (who.role === 'child') return '/enfant';
        if (who.role === 'nobody')
          return locked ? PICKER : `/login-parent${expired === 'parent' ? '?expired=true' : ''}`;
        if (!who.confirmed) return '/confirm-parent';
        return who.recoveryKeyConfirmed ? null : '/email-confirmation';
      }}
    />
  );
}

export function AdminGuard(): ReactNode {
  return <Guard detour={({ who }) => (who.role === 'parent' && who.admin ? null : '/dashboard')} />;
}

export function ChildGuard(): ReactNode {
  return (
    <Guard
      key={useSession(({ who }) => identityOf(who))}
      detour={(session) =>
        ({ child: null, parent: '/dashboard', nobody: pickerFor(session) })[session.who.role]
      }
    />
  );
}
