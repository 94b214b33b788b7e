import { byKey } from '../naturalOrder.ts';
import type { FileToGroup } from './clues.ts';
import { numbersClash } from './gathering.ts';
import { isNumberedTrack, isOnlyPart, isPlaceholder, numberedName } from './labels.ts';
import { nameKeyOf, type Placed, positionOf, taggedPosition } from './placing.ts';

export interface Track<File extends FileToGroup = FileToGroup> {
  file: File;
  title: string;
  /** Disc and track in one number. Those that have none come last. */
  position: number | null;
  /** The order among those of one position. */
  nameKey: string;
  /** How many times the same file comes again further on. A mere copy, which has the same number, does not count. */
  repeats: number;
}

export const inPlayingOrder = (
  a: Pick<Track, 'position' | 'nameKey'>,
  b: Pick<Track, 'position' | 'nameKey'>,
): number =>
  (a.position ?? 2 ** 31) - (b.position ?? 2 ** 31) || byKey<typeof a>(({ nameKey }) => nameKey)(a, b);

function namedPosition({ file, disc }: Placed): number | null {
  const { number } = numberedName(file.name);
  return number === null ? null : positionOf(disc, number);
}

/** Track numbers decide, unless they are repeated or mostly missing and the files' names are numbered instead. */
function positions(members: Placed[]): (number | null)[] {
  const tagged = members.filter(({ file }) => file.track).length;
  const areDoubtful = 2 * tagged <= members.length || numbersClash(members);
  if (tagged === 0 || (areDoubtful && members.every(({ file }) => /\d/.test(file.name))))
    return members.map(() => null);
  return members.map((member) => taggedPosition(member) ?? namedPosition(member));
}

const saysNothing = (name: string): boolean => isPlaceholder(name) || isNumberedTrack(name);

function ownTitle({ title, name }: FileToGroup): string {
  if (title === '') return name;
  const { rest } = numberedName(name);
  const isBlank = isPlaceholder(title) || (/\p{L}/u.test(title) && isNumberedTrack(title));
  return isBlank && (isPlaceholder(title) || !saysNothing(rest)) ? rest || name : title;
}

/** Chapters that all bear the book's title take their files' names, or else their rank. */
function tellApart(tracks: Track[]): void {
  for (const [title, namesakes] of Map.groupBy(tracks, (track) => track.title)) {
    if (namesakes.length === 1) continue;
    const ids = [...new Set(namesakes.map(({ file }) => file.id))];
    const places = new Set(namesakes.map(({ position, nameKey }) => position ?? nameKey));
    const isEverywhere = namesakes.length === tracks.length || namesakes.every(({ file }) => file.stories);
    if (ids.length === 1 || places.size === 1 || !isEverywhere || saysNothing(title) || isOnlyPart(title))
      continue;

    const names = new Map(namesakes.map(({ file }) => [file.id, numberedName(file.name).rest]));
    const areTelling =
      new Set(names.values()).size === ids.length &&
      ![...names.values()].some((name) => name === title || saysNothing(name));
    const ranks = new Map(ids.map((id, rank) => [id, `${title} – Partie ${rank + 1}`]));
    for (const track of namesakes) track.title = (areTelling ? names : ranks).get(track.file.id) ?? title;
  }
}

/** An album's files in playing order, each with its title. */
export function tracksOf<File extends FileToGroup>(members: Placed<File>[]): Track<File>[] {
  const numbers = positions(members);
  const ordered = members
    .map((member, at) => ({
      file: member.file,
      title: ownTitle(member.file),
      position: numbers[at] ?? null,
      nameKey: nameKeyOf(member.file, member.disc),
      repeats: 0,
      place: numbers[at] ?? namedPosition(member) ?? taggedPosition(member) ?? member.disc,
    }))
    .sort(inPlayingOrder);
  for (const copies of Map.groupBy(ordered, ({ file }) => file.id).values()) {
    const places = [...new Set(copies.map(({ place }) => place))].reverse();
    for (const copy of copies) copy.repeats = places.indexOf(copy.place);
  }
  tellApart(ordered);
  return ordered;
}
