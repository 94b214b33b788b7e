import { LIMITS } from '../limits.ts';

/** An address that a feed gives, made absolute. Null unless it is http or https. */
export function webAddress(written: string | null, base: string): string | null {
  const url = written && written.length <= LIMITS.addressLength ? URL.parse(written, base) : null;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url.href : null;
}
