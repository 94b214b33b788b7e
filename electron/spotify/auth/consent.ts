import { MINUTE } from '#shared/calendar.ts';
import type { Consent } from '#shared/spotify.ts';
import type { Timers } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Endpoints } from '../addresses.ts';
import { SpotifyError } from '../failures.ts';
import { unlessAborted } from '../timeouts.ts';
import type { NewLogin } from './logins.ts';

export const CONSENT_TIME_LIMIT_MS = 10 * MINUTE;

/** The wait for a parent's answer in the system browser. There is one at a time. */
export interface ConsentFlow {
  /** Resolves with the page to open. */
  begin: (parentId: string, clientId: string) => Promise<string>;
  stateOf: (parentId: string) => Consent;
  pendingUrl: () => string | null;
  cancel: () => void;
}

interface Deps extends Endpoints {
  clock: Timers;
  store: (login: NewLogin) => Promise<void>;
  onSettled: () => void;
}

interface Attempt {
  parentId: string;
  consent: Consent;
  url: string | null;
  withdrawal: AbortController;
}

export function createConsentFlow({ clock, store, onSettled, ...endpoints }: Deps): ConsentFlow {
  let latest: Attempt | null = null;

  function cancel(): void {
    latest?.withdrawal.abort();
    latest = null;
  }

  async function begin(parentId: string, clientId: string): Promise<string> {
    cancel();
    const attempt: Attempt = {
      parentId,
      consent: { state: 'none' },
      url: null,
      withdrawal: new AbortController(),
    };
    const { signal } = attempt.withdrawal;
    latest = attempt;

    const { listenForCallback } = await import('./callbackListener.ts');
    const { authorize } = await import('./authorization.ts');
    const listener = await listenForCallback();
    const { consentUrl, redeem } = await unlessAborted(
      authorize(endpoints, clientId, listener.redirectUri),
      signal,
    ).catch((error: unknown) => {
      listener.close(false);
      throw error;
    });

    async function conclude(): Promise<void> {
      const tooLate = Promise.withResolvers<never>();
      const stopTimer = clock.after(CONSENT_TIME_LIMIT_MS, () =>
        tooLate.reject(new SpotifyError('consentTimedOut')),
      );
      try {
        const login = Promise.race([listener.returned, tooLate.promise]).then(redeem);
        await store({ ...(await unlessAborted(login, signal)), parentId });
        attempt.consent = { state: 'connected' };
      } catch (error) {
        attempt.consent = { state: 'failed', failure: toFailure(error) };
      }
      stopTimer();
      attempt.url = null;
      listener.close(attempt.consent.state === 'connected');
      if (!signal.aborted) onSettled();
    }

    attempt.consent = { state: 'waiting' };
    attempt.url = consentUrl;
    void conclude();
    return consentUrl;
  }

  return {
    begin,
    cancel,
    stateOf: (parentId) => (latest?.parentId === parentId ? latest.consent : { state: 'none' }),
    pendingUrl: () => latest?.url ?? null,
  };
}
