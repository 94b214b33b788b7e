import { generateOpml, type Opml, parseOpml } from 'feedsmith';
import type { ListedFeed } from '#shared/contract/podcasts.ts';
import { AppError } from '#shared/errors.ts';
import { LIMITS } from '../limits.ts';
import { plainText } from './plainText.ts';

const refused = (message: string): AppError => new AppError('INVALID_INPUT', message);

function* feedsIn(outlines: Opml.Outline<string>[] = []): Generator<ListedFeed> {
  for (const { xmlUrl, title, text, outlines: inside } of outlines) {
    if (xmlUrl) yield { url: xmlUrl, title: plainText(title ?? text ?? '', LIMITS.titleLength) || xmlUrl };
    yield* feedsIn(inside);
  }
}

/** The feeds of a subscription list, once each, out of any folders. */
export function readOpml(text: string): ListedFeed[] {
  if (!/<opml[\s>]/i.test(text)) throw refused('Ce fichier n’est pas une liste d’abonnements OPML.');
  const broken = refused('Ce fichier OPML est incomplet ou abîmé. Exportez-le de nouveau.');
  if (!/<\/opml\s*>/i.test(text)) throw broken;
  if (!/<outline\s/i.test(text)) throw refused('Ce fichier OPML ne contient aucun podcast.');
  let outlines;
  try {
    outlines = parseOpml(text).body?.outlines;
  } catch {
    throw broken;
  }
  const feeds = [...new Map(feedsIn(outlines).map((feed) => [feed.url, feed])).values()];
  if (feeds.length === 0) throw refused('Ce fichier OPML ne contient aucun podcast.');
  if (feeds.length > LIMITS.opmlShows)
    throw refused(`Ce fichier contient trop de podcasts (${LIMITS.opmlShows} au plus).`);
  return feeds;
}

export function writeOpml(feeds: ListedFeed[]): string {
  return generateOpml({
    head: { title: 'Podcasts de Ritournelle' },
    body: { outlines: feeds.map(({ title, url }) => ({ type: 'rss', text: title, title, xmlUrl: url })) },
  });
}
