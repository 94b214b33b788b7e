import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import type { ResolveHost } from '../../platform/http.ts';
import { problem } from './problems.ts';

const AT_HOME = new Set(['loopback', 'private', 'uniqueLocal', 'carrierGradeNat']);

export const resolveWithNode: ResolveHost = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

function rangeOf(address: string): string {
  const parsed = ipaddr.process(address);
  // A network with IPv6 alone reaches an IPv4 host through an address that ends with the host's.
  return parsed.range() === 'rfc6052'
    ? ipaddr.fromByteArray(parsed.toByteArray().slice(-4)).range()
    : parsed.range();
}

/**
 * Whether a host is on the internet or at home, which is this computer and its network. One that is neither, such as a
 * link-local address, is refused, and so is one that claims to be both.
 */
export async function placeOf({ hostname }: URL, resolve: ResolveHost): Promise<'internet' | 'home'> {
  const host = hostname.replace(/^\[|\]$/g, '');
  const isLiteral = ipaddr.isValid(host);
  const ranges = (isLiteral ? [host] : await resolve(host)).map(rangeOf);
  if (ranges.length === 0) throw problem('unknownHost');
  if (ranges.every((range) => range === 'unicast')) return 'internet';
  if (!isLiteral && ranges.includes('unspecified')) throw problem('filtered');
  // A machine at home also answers with the link-local address of its network card.
  const atHome = (range: string): boolean => AT_HOME.has(range);
  if (ranges.some(atHome) && ranges.every((range) => atHome(range) || range === 'linkLocal')) return 'home';
  throw problem('privateAddress');
}
