import { type Entry, isItem } from '#shared/music.ts';
import { fold } from '#shared/text.ts';
import { remembered } from '../platform/remembered.ts';
import { runsOf } from './phrases.ts';
import { DASH, isOnlyQualifier, withoutTrackNumber } from './titles.ts';

const JOINERS = /\s*[,;:/&+()[\]"«»“”–—|｜]\s*|\s+(?:feat|ft|featuring|with|avec|and|et|x|vs|[-~]+)\.?\s+/i;
const GUESTS_IN_TITLE =
  /(?:\b(?:feat|ft|featuring)\b\.?|[([](?:(?:en )?duo avec|duet with|with|avec|(?:prod\.? |\S+ )?(?:by|par))\b)\s*(.+)/i;
const REMIXER_IN_TITLE = /[([]([^)\]]+?) (?:remix|mix|edit)[)\]]/i;
/** "Artiste : Titre", "Artiste « Titre »", and "113 - Titre", whose number may be no track's. */
const LEADING_CREDIT = /^([^:"«“([]+(?=:\s|["«“])|\d+(?=\s+[-–—]))/;
/** What a channel adds to its artist's name. */
const CHANNEL_SUFFIX = /(?<=.)(?:vevo|officiel|official)$/;
const MOST_NAMES_IN_ONE = 4;

function namesIn(credit: string): string[] {
  return credit
    .split(JOINERS)
    .map((part) =>
      fold(part)
        .replace(/^(?:feat|ft|featuring|with|avec) /, '')
        .replaceAll(' ', ''),
    )
    .filter(Boolean);
}

/** The form in which an artist is compared: "Simon & Garfunkel" and "simon and garfunkel" are one, as are "AC/DC" and "ACDC". */
export function creditKey(name: string): string {
  return namesIn(name).join('') || name.trim();
}

/** A title credits only what it sets apart: "La chanson de Max" and "Max (Live)" are not by Max. */
function creditsInTitle(title: string): string[] {
  const pieces = withoutTrackNumber(title)
    .split(DASH)
    .filter((piece) => !isOnlyQualifier(piece));
  const named = [GUESTS_IN_TITLE, REMIXER_IN_TITLE, LEADING_CREDIT].flatMap(
    (form) => form.exec(title)?.[1] ?? [],
  );
  return [...named, ...(pieces.length > 1 ? pieces : [])];
}

/** Any part of an untagged file's name, or of its folder's, may be its artist. So may the start of "artiste-titre". */
function creditsInName(name: string): string[] {
  const spaced = name.replaceAll('_', ' ');
  const words = DASH.test(spaced) ? [] : withoutTrackNumber(name).split(/[-_]/);
  const starts = words.slice(0, MOST_NAMES_IN_ONE).map((_, last) => words.slice(0, last + 1).join(' '));
  return [
    spaced,
    withoutTrackNumber(spaced),
    spaced.replace(/^\d+\s+/, ''),
    ...starts,
    ...creditsInTitle(spaced),
  ];
}

/** The key of everyone who stands as a credit of this entry. */
export const creditKeysOf = remembered((entry: Entry): string[] => {
  const artists = entry.kind === 'artist' ? [entry.title] : entry.artists;
  const credits = [
    ...artists,
    // A tag reader cuts "AC/DC" in two.
    artists.join('/'),
    ...(artists.length > 0 ? creditsInTitle : creditsInName)(entry.title),
    ...(isItem(entry) ? (entry.otherCredits ?? []) : []).flatMap(creditsInName),
  ];
  const keys = [...new Set(credits)].flatMap((credit) => [
    creditKey(credit),
    ...runsOf(namesIn(credit), MOST_NAMES_IN_ONE, ''),
  ]);
  return keys.flatMap((key) => [key, key.replace(CHANNEL_SUFFIX, '')]);
});

/** Finds the one of these artists who is credited on an entry. */
export function artistFinder<T>(
  artists: T[],
  nameOf: (artist: T) => string,
): (entry: Entry) => T | undefined {
  const byKey = new Map(artists.map((artist) => [creditKey(nameOf(artist)), artist]));
  byKey.delete('');
  if (byKey.size === 0) return () => undefined;
  return (entry) => byKey.get(creditKeysOf(entry).find((key) => byKey.has(key)) ?? '');
}
