import { type Endpoints, nameIn, type SpotifyName } from '../addresses.ts';
import { SpotifyError } from '../failures.ts';

/** A phone shares its link inside a sentence. */
const LINK_IN_TEXT =
  /(?<![\w./-])(?:https?:\/\/)?((?:(?:open|play)\.spotify\.com|spotify\.(?:app\.)?link)\/[^\s"'<>\\)»]*[\w/])/gi;
/** Links that name nothing until they are followed: the only addresses that a pasted text can make us request. */
const SHORT_LINK = /^(?:open\.spotify\.com\/s|spotify\.(?:app\.)?link)\/[\w-]+(?:[/?#]|$)/i;
const MOST_HOPS = 4;

/** What a pasted link or URI names; null for ordinary words. */
export type ReadPasted = (text: string, signal?: AbortSignal) => Promise<SpotifyName | null>;

const linksIn = (text: string): string[] => [...text.matchAll(LINK_IN_TEXT)].map(([, link = '']) => link);

export function createPastedLinkReader({ addresses, send }: Endpoints): ReadPasted {
  /** A short link redirects, or answers with a page whose script does. */
  async function follow(link: string, signal?: AbortSignal): Promise<string[]> {
    const url = addresses.standIn ? `${addresses.standIn}/${link}` : `https://${link}`;
    const { status, header, bytes } = await send({ method: 'GET', url, signal });
    if (status >= 500) throw new SpotifyError('unavailable');
    if (status >= 400) return [];
    return linksIn(
      status >= 300 ? (URL.parse(header('location'), `https://${link}`)?.href ?? '') : bytes.toString(),
    );
  }

  return async (text, signal) => {
    let links = linksIn(text);
    if (links.length === 0) return nameIn(text.trim());
    for (let hops = 0; ; hops += 1) {
      const name = links.map(nameIn).find(Boolean);
      if (name) return name;
      const short = links.find((link) => SHORT_LINK.test(link));
      if (!short || hops === MOST_HOPS) throw new SpotifyError('unknownLink');
      links = await follow(short, signal);
    }
  };
}
