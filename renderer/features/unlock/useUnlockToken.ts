import { useForm, type UseFormReturnType } from '@mantine/form';
import { useEffect, useEffectEvent } from 'react';
import { KIOSK_SECRETS } from '#shared/accounts.ts';
import { useAction } from '../../core/queries.ts';

interface UnlockToken {
  form: UseFormReturnType<{ password: string }>;
  check: () => void;
  checking: boolean;
  /** Goes where a call takes a parent's password. Null before the check, and after the deadline. */
  token: string | null;
}

/** Trades a typed password for main's token. Main holds the deadline; the timer here only takes the choices off the screen. */
export function useUnlockToken(events: {
  onToken?: (token: string) => void;
  onExpired: () => void;
}): UnlockToken {
  const form = useForm({ initialValues: { password: '' } });
  const check = useAction('lock.checkPassword', {
    form,
    errorTitle: 'Erreur de connexion',
    onSuccess({ token }) {
      form.reset();
      events.onToken?.(token);
    },
  });
  const token = check.data?.token ?? null;
  const expire = useEffectEvent(() => {
    check.reset();
    events.onExpired();
  });
  useEffect(() => {
    if (token === null) return undefined;
    const timer = setTimeout(expire, KIOSK_SECRETS.unlockToken);
    return () => clearTimeout(timer);
  }, [token]);

  return { form, check: () => check.mutate(form.values), checking: check.isPending, token };
}
