import { AppError } from '#shared/errors.ts';
import type { Apple } from './apple.ts';
import { loadDirectory } from './directory/index.ts';
import { problem } from './network/problems.ts';
import type { Target } from './network/web.ts';

const WRAPPING = /^[\s"'«<]+|[\s"'»>]+$/g;
const INSIDE_A_SENTENCE = /(?<=\s)https?:\/\/\S+/i;
/** A colon before a port starts no scheme. */
const HAS_SCHEME = /^[a-z][\w+.-]*:(?!\d)/i;
const APPLE_LINK = /^(podcasts|itunes)\.apple\.com$/;
const CLOSED_APPS = /^(open\.spotify\.com|spotify\.link|(\w+\.)?(deezer\.com|youtube\.com)|youtu\.be)$/;

const refused = (message: string): AppError => new AppError('INVALID_INPUT', message);

function addressIn(pasted: string): URL {
  const text = (INSIDE_A_SENTENCE.exec(pasted)?.[0] ?? pasted).replace(WRAPPING, '').replace(/\p{Cf}/gu, '');
  const hasScheme = HAS_SCHEME.test(text);
  const url = URL.parse(hasScheme ? text : `https://${text}`);
  if (!url || (!hasScheme && !/[.:]/.test(url.host)))
    throw refused('Ce n’est pas une adresse. Collez celle d’un flux RSS, ou un lien Apple Podcasts.');
  if (url.protocol !== 'http:' && url.protocol !== 'https:') throw problem('notHttp');
  url.hash = '';
  return url;
}

/** The feed behind what a parent pasted or picked. Only an address of the parent's own may be at home. */
export async function feedBehind(pasted: string, apple: Apple): Promise<Target> {
  const url = addressIn(pasted);
  if (CLOSED_APPS.test(url.hostname))
    throw refused('Spotify, Deezer et YouTube ne donnent pas le flux d’un podcast. Cherchez-le par son nom.');
  if (APPLE_LINK.test(url.hostname)) {
    const appleId = /\/id(\d+)/.exec(url.pathname)?.[1] ?? url.searchParams.get('id');
    if (!appleId) throw refused('Ce lien Apple ne désigne pas un podcast.');
    return { url: addressIn(await apple.feedOf(Number(appleId))).href, mayBeLocal: false };
  }
  return { url: url.href, mayBeLocal: !(await loadDirectory()).some((show) => show.url === url.href) };
}
