import { baseIdOf } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import type { Aliases } from './job.ts';
import type { KnownFile } from './memory.ts';

/** The former id of each file or album that has just been given a new one. */
export type Renamings = [column: 'id' | 'albumId', formerOf: Map<string, string>][];

/** A file as the index has it. */
export type IndexedFile = KnownFile & Pick<FileRow, 'formerAlbumId'>;

const CLUES: ['id' | 'albumId', (file: KnownFile) => string][] = [
  ['id', (file) => file.sound + file.path],
  ['id', (file) => file.sound],
  ['albumId', (file) => file.id],
];

/**
 * Pairs each id that has just appeared with the vanished one that it continues: the one with which most of its
 * files share a `link`, such as their sound.
 */
function successions<T>(
  before: T[],
  after: T[],
  idOf: (file: T) => string,
  link: (file: T) => string,
  stillInUse = new Set<string>(),
): Map<string, string> {
  const oldIds = new Set(before.map(idOf));
  const newIds = new Set(after.map(idOf));
  const vanished = Map.groupBy(
    before.filter((file) => !newIds.has(idOf(file)) && !stillInUse.has(idOf(file))),
    link,
  );
  const formerOf = new Map<string, string>();
  const taken = new Set<string>();

  function formerId(file: T): string | undefined {
    const [first, ...others] = vanished.get(link(file)) ?? [];
    return first && others.every((other) => idOf(other) === idOf(first)) ? idOf(first) : undefined;
  }

  for (const [id, files] of Map.groupBy(
    after.filter((file) => !oldIds.has(idOf(file))),
    idOf,
  )) {
    for (const [former, voters] of Map.groupBy(files, formerId)) {
      if (!former || taken.has(former) || voters.length * 2 <= files.length) continue;
      formerOf.set(id, former);
      taken.add(former);
    }
  }
  return formerOf;
}

/**
 * The aliases that give each new id its former one. The two are swapped, so that something else that later takes
 * the old name does not take the approvals with it.
 */
function swaps(aliases: Aliases, formerOf: Map<string, string>): Aliases {
  const derivedOf = new Map(
    aliases.entries().flatMap(([derived, id]) => (derived === baseIdOf(derived) ? [[id, derived]] : [])),
  );
  const added: Aliases = new Map();
  for (const [id, former] of formerOf) {
    added.set(derivedOf.get(id) ?? id, former);
    added.set(derivedOf.get(former) ?? former, id);
  }
  return added;
}

export function renamed<File extends KnownFile>(files: File[], renamings: Renamings): File[] {
  return files.map((file) =>
    renamings.reduce((current, [column, formerOf]) => {
      const former = formerOf.get(current[column]);
      return former ? { ...current, [column]: former } : current;
    }, file),
  );
}

/**
 * The former ids that go on naming their files, rather than pass to one album: those of albums that were split, or
 * merged with nothing added. Passing one on would change what an approval or a block covers.
 */
function formerAlbumsInUse(remembered: KnownFile[], after: IndexedFile[]): Set<string> {
  const known = Map.groupBy(remembered, ({ albumId }) => albumId);
  const inUse = new Set<string>();
  for (const [former, files] of Map.groupBy(after, ({ formerAlbumId }) => formerAlbumId)) {
    if (former === null) continue;
    const ids = new Set(known.get(former)?.map(({ id }) => id));
    const kept = files.filter(({ id }) => ids.has(id));
    if (kept.length === files.length || new Set(kept.map(({ albumId }) => albumId)).size !== 1)
      inUse.add(former);
  }
  return inUse;
}

/** A regrouped album keeps its former ids too when it moves. */
function keepFormerAlbums(indexed: IndexedFile[], after: IndexedFile[], aliases: Aliases): Aliases {
  const formerOf = (file: IndexedFile): string => file.formerAlbumId ?? file.albumId;
  const regrouped = (files: IndexedFile[]): IndexedFile[] =>
    files.filter((file) => formerOf(file) !== file.albumId);
  const inUse = new Set(after.map(formerOf));
  return swaps(
    aliases,
    successions(regrouped(indexed), regrouped(after), formerOf, ({ id }) => id, inUse),
  );
}

/** Gives retagged and renamed files, then their albums, the ids that the family's lists know them by. */
export function keepIdentities(
  { remembered, indexed }: { remembered: KnownFile[]; indexed: IndexedFile[] },
  after: IndexedFile[],
  aliases: Aliases,
): { renamings: Renamings; newAliases: Aliases } {
  const before = [...remembered, ...indexed];
  const inUse = formerAlbumsInUse(remembered, after);
  const renamings: Renamings = [];
  const newAliases = keepFormerAlbums(indexed, after, aliases);
  for (const [column, link] of CLUES) {
    const formerOf = successions(before, renamed(after, renamings), (file) => file[column], link, inUse);
    renamings.push([column, formerOf]);
    for (const [derived, id] of swaps(aliases, formerOf)) newAliases.set(derived, id);
  }
  return { renamings, newAliases };
}
