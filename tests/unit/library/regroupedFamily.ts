import { expect } from 'vitest';
import { type Entry, isItem } from '#shared/music.ts';
import answers from '#tests/fixtures/library-regrouped/answers.json' with { type: 'json' };
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { openReleased } from './releasedFamily.ts';

// Version 0.1 made this family, on files that are now grouped, named or read otherwise. `answers.json` holds what it
// answered: the files that each stored URI named, and those that each child could hear. Léa is strict and was given
// albums and books, Inès is strict and was given the folder Livres, and she and Hugo have blocks.

const STORED = ['approvals', 'favourites', 'playlist_items', 'plays', 'resume_points', 'blocks']
  .map((table) => `SELECT uri FROM ${table}`)
  .join(' UNION ');
const NEWLY_READ = 'a file that version 0.1 could not read';

const recordings: Record<string, string> = answers.recordings;
const filesOf = (entries: Entry[]) =>
  [
    ...new Set(
      entries.filter(isItem).map(({ recording }) => recordings[/\w{24}/.exec(recording!)![0]] ?? NEWLY_READ),
    ),
  ].sort();

export async function regroupedFamily(meanwhile: Parameters<typeof openReleased>[1]) {
  const home = await openReleased('library-regrouped', meanwhile);
  const { app, idOf } = home;
  const { catalogue, connection, rules } = app.services;
  const parentId = connection.prepare('SELECT id FROM parents').pluck().get() as string;
  const listener = { role: 'parent', parentId } as const;

  async function heard(name: string) {
    const { folders } = await app.call('library.overview');
    const all = await Promise.all(folders.map(({ uri }) => catalogue.contents(uri, { listener })));
    return filesOf(
      (await rules.gateFor({ role: 'child', childId: idOf(name), parentId })).vetAll(all.flat()),
    );
  }

  async function expectAsReleased() {
    const stored = connection.prepare(STORED).pluck().all();
    expect(stored).toEqual(expect.arrayContaining(Object.keys(answers.named)));
    for (const [uri, files] of Object.entries(answers.named)) {
      const entry = await catalogue.lookUp(uri, { listener });
      const named = filesOf(isItem(entry) ? [entry] : await catalogue.contents(uri, { listener }));
      expect(
        named.filter((file) => file !== NEWLY_READ),
        entry.title,
      ).toEqual(files);
    }
    for (const name of ['Léa', 'Inès'] as const) expect(await heard(name), name).toEqual(answers.heard[name]);
    expect((await heard('Hugo')).filter((file) => file !== NEWLY_READ)).toEqual(answers.heard.Hugo);
  }

  async function shelvesOfLea() {
    await signInChild(app.call, { childId: idOf('Léa'), pin: '1234' });
    const shelves = [
      await app.call('music.shelf', { kind: 'album', page: 0 }),
      await app.call('music.shelf', { kind: 'show', page: 0 }),
    ];
    await unlockToParentSpace(app.call);
    return shelves.flatMap(({ entries }) => entries).filter(({ uri }) => uri.startsWith('local:'));
  }
  return { ...home, expectAsReleased, shelvesOfLea };
}
