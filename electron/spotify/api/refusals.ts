import type { Cause } from '../failures.ts';
import type { HttpResponse } from '../../platform/http.ts';

/** Why the Web API said no. Its bodies may be JSON or plain text, so they are searched rather than parsed. */
export function refusalIn({ status, bytes }: HttpResponse): Cause {
  const text = bytes.toString();
  if (status >= 500) return 'unavailable';
  if (status === 429) return 'rateLimited';
  if (status === 404) return 'notFound';
  if (status === 401) return 'unauthorized';
  if (status === 403 && /premium/i.test(text)) return 'noPremium';
  if (status === 403 && /not (be )?registered/i.test(text)) return 'notRegistered';
  if (status === 403 && /scope|permissions missing/i.test(text)) return 'missingScope';
  return 'refused';
}
