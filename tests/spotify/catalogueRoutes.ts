import type { Catalogue, Thing } from './catalogue.ts';
import { drawCover } from './covers.ts';
import { FORBIDDEN, NOT_FOUND, ok, refusal, type Routes, typed } from './exchange.ts';
import { objectOf, pageOf, simplified } from './objects.ts';

const REMOVED = [
  'GET /v1/tracks',
  'GET /v1/albums',
  'GET /v1/artists',
  'GET /v1/shows',
  'GET /v1/episodes',
  'GET /v1/recommendations',
  'GET /v1/artists/{id}/top-tracks',
  'GET /v1/browse/featured-playlists',
  'GET /v1/browse/new-releases',
  'GET /v1/browse/categories/{id}/playlists',
  'POST /v1/users/{id}/playlists',
  'DELETE /v1/playlists/{id}/followers',
  ...['GET', 'POST', 'PUT', 'DELETE'].map((method) => `${method} /v1/playlists/{id}/tracks`),
];

export function catalogueRoutes(catalogue: Catalogue, base: string): Routes {
  const render = (thing: Thing): object => objectOf(thing, base);
  const heldBy = (id: string) => catalogue.recordings().filter(({ release }) => release.id === id);
  const one =
    (type: Thing['type']): Routes[string] =>
    (_, id) => {
      const thing = catalogue.byId(id);
      return thing?.type === type ? ok(render(thing)) : NOT_FOUND;
    };

  return {
    ...Object.fromEntries(REMOVED.map((route) => [route, () => FORBIDDEN])),
    'GET /v1/me': () =>
      ok({ id: 'me', display_name: 'Famille Exemple', type: 'user', uri: 'spotify:user:me' }),
    'GET /v1/search'(request) {
      const { q, type = '', offset } = request.query;
      if (!q) return refusal(400, 'No search query');
      if (Number(offset) > 1000) return refusal(400, 'Invalid offset');
      const found = catalogue.search(type, q);
      const page = pageOf(found, request, 10, render);
      const best = found[0] ? render(found[0]) : null;
      return page.status === 200 ? ok({ best_match: best, [`${type}s`]: page.body }) : page;
    },
    'GET /v1/tracks/{id}': one('track'),
    'GET /v1/episodes/{id}': one('episode'),
    'GET /v1/albums/{id}': one('album'),
    'GET /v1/artists/{id}': one('artist'),
    'GET /v1/shows/{id}': one('show'),
    'GET /v1/playlists/{id}': one('playlist'),
    'GET /v1/albums/{id}/tracks': (request, id) => pageOf(heldBy(id), request, 50, simplified),
    'GET /v1/shows/{id}/episodes'(request, id) {
      const rows = heldBy(id);
      return pageOf(rows[0]?.release.audiobook ? rows : rows.toReversed(), request, 50, simplified);
    },
    'GET /v1/artists/{id}/albums'(request, id) {
      const albums = catalogue
        .all()
        .filter((thing) => thing.type === 'album' && thing.artists.some((artist) => artist.id === id));
      return pageOf(albums, request, 10, render);
    },
    'GET /covers/{id}'(_, id) {
      const thing = catalogue.byId(id);
      const emoji = thing && 'emoji' in thing ? thing.emoji : null;
      return emoji ? typed('image/svg+xml', drawCover(id, emoji)) : NOT_FOUND;
    },
  };
}
