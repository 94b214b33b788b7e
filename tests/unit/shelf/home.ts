import type { InputOf } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';
import { type Entry, isItem } from '#shared/music.ts';
import { collection, fakeSource, track } from '#tests/support/fakeSource.ts';
import type { Child } from '#tests/support/people.ts';
import { familyWith } from '../playlists/family.ts';

const episode = (title: string) => track(title, { kind: 'episode', artists: [] });
const online = <T extends Entry>(entry: T): T => ({
  ...entry,
  uri: entry.uri.replace('fake:', 'web:'),
  within: entry.within.map((uri) => uri.replace('fake:', 'web:')),
});

/** Entries by title, on a source that lists offline and on one that can be closed to children. */
export function smallLibrary() {
  const [folder] = collection('folder', 'Salon', []);
  const [artist] = collection('artist', 'Zoé Lefèvre', []);
  const byZoe = { artists: ['Zoé Lefèvre'], within: [artist.uri] };
  const own = [
    folder,
    artist,
    ...collection('album', 'Matin', [track('Aube', byZoe), track('Rosée', byZoe)]),
    ...collection('album', 'Mélange', [
      track('Douce'),
      track('Gros mots', { explicit: true }),
      track('Zut alors', { within: [folder.uri] }),
    ]),
    ...collection('album', 'Grenier', [track('Secret', { parentsOnly: true })]),
    ...collection(
      'show',
      'Contes',
      [episode('Le loup'), episode('La fée')].map((one) => ({ ...one, within: [folder.uri] })),
    ),
    ...collection('show', 'Zut de zut', [episode('Lundi'), episode('Zut encore')]),
  ];
  const web = collection('album', 'Lointain', [track('Ailleurs'), track('Zut là-bas')]).map(online);
  return { own, web };
}

export async function startHome({ own, web } = smallLibrary()) {
  const family = await familyWith(own);
  const { app, call, lea } = family;
  const webSource = { closedToChildren: false };
  app.services.catalogue.register({
    ...fakeSource(web),
    scheme: 'web',
    listsOffline: false,
    openCatalogue: true,
    whyClosed: async ({ role }) =>
      role === 'child' && webSource.closedToChildren
        ? { label: 'Coupé', error: new AppError('CONTENT_BLOCKED', 'Coupé') }
        : null,
  });
  await call('rules.setLists', { words: ['zut'], genres: [], artists: [] });
  await Promise.all(
    web.map(({ uri }) => app.services.catalogue.lookUp(uri, { listener: { role: 'parent', parentId: '' } })),
  );
  const all = [...own, ...web];
  const named = (title: string) => all.find((entry) => entry.title === title)!;
  const urisOf = (titles: string[]) => titles.map((title) => named(title)?.uri ?? title);

  return {
    ...family,
    own,
    all,
    webSource,
    named,
    approve: (...titles: string[]) => call('rules.approve', { childId: lea.childId, uris: urisOf(titles) }),
    give: (given: boolean, titles: string[], children: Child[] = [lea]) =>
      call('shelf.give', { given, uris: urisOf(titles), childIds: children.map(({ childId }) => childId) }),
    verdict: async (title: string) =>
      (await call('rules.verdicts', { uris: urisOf([title]), childIds: [lea.childId] }))[0]!,
    shelved: async (query: InputOf<'shelf.list'> = {}) =>
      (await call('shelf.list', query)).cards.map((card) => card.collection.title),
    /** The items that Léa can really start. */
    heard: async (among: Entry[] = all) => {
      await family.asChild(lea);
      const heard = new Set<string>();
      for (const { uri } of among.filter(isItem)) {
        // What the gate refuses fails the call; a source that is closed fails the item.
        const reply = await app.dispatch('player.play', { uri });
        const opened = await app.services.catalogue
          .lookUp(uri, { listener: app.services.accounts.who() as never })
          .catch(() => null);
        if (reply.ok && opened) heard.add(uri);
      }
      await family.asParent();
      return heard;
    },
    rows: () =>
      ['approvals', 'blocks', 'playlist_shares'].map((table) =>
        app.services.connection.prepare(`SELECT * FROM ${table} ORDER BY 1, 2`).all(),
      ),
    journal: async () =>
      (await call('journal.lines', { topic: 'supervision' })).lines.map(({ summary }) =>
        summary.replaceAll('\u00a0', ' '),
      ),
  };
}
