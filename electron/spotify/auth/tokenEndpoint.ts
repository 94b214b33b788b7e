import { z } from 'zod';
import { SECOND } from '#shared/calendar.ts';
import { jsonOf } from '../../platform/http.ts';
import type { Endpoints } from '../addresses.ts';
import { SpotifyError } from '../failures.ts';

const DEFAULT_EXPIRY_S = 3600;
const EXPIRY_MARGIN_S = 60;

export interface Tokens {
  access: string;
  lastsMs: number;
  refresh: string | null;
}

const issued = z.object({
  access_token: z.string().min(1),
  expires_in: z.number().catch(DEFAULT_EXPIRY_S),
  refresh_token: z.string().min(1).nullable().catch(null),
});

/** `rejected` is final: this code or refresh token will never work. Any other failure throws. */
export async function requestTokens(
  { addresses, send }: Endpoints,
  form: Record<string, string>,
): Promise<Tokens | 'rejected'> {
  const response = await send({
    method: 'POST',
    url: `${addresses.accounts}/api/token`,
    body: new URLSearchParams(form),
  });
  if (response.status >= 500) throw new SpotifyError('unavailable');
  if (response.status === 429) throw new SpotifyError('rateLimited');
  if (response.status !== 200) {
    if (response.bytes.includes('invalid_grant')) return 'rejected';
    throw new SpotifyError(response.bytes.includes('invalid_client') ? 'unknownClient' : 'exchangeFailed');
  }
  const { data } = issued.safeParse(jsonOf(response));
  if (!data) throw new SpotifyError('missingTokens');
  return {
    access: data.access_token,
    lastsMs: (data.expires_in - EXPIRY_MARGIN_S) * SECOND,
    refresh: data.refresh_token,
  };
}
