import iconv from 'iconv-lite';
import type { IAudioMetadata } from 'music-metadata';
import { unmarked } from '../../platform/drives/names.ts';
import { mendMojibake } from '../../platform/mojibake.ts';
import { mentions } from '../grouping/labels.ts';

const MAX_TEXT_LENGTH = 300;
const MAX_NAMES = 30;
const GUEST = /\s+[([]?(?:feat\.?|ft\.|featuring)\s+([^)\]]+)[)\]]?/i;
const SLASH_SEPARATED = ['ID3v2.2', 'ID3v2.3'];

/** Text as it was typed. Windows wrote its own code page into tags marked Latin-1, and other programs UTF-8. */
export function asTyped(text = ''): string {
  // The tag reader trims the no-break space that ends a misread "à".
  const whole = unmarked(text)
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/(?<=\p{Ll})Ã$/u, 'Ã\u00a0');
  return mendMojibake(whole)
    .replace(/[\x80-\x9f]+/g, (signs) => iconv.decode(Buffer.from(signs, 'latin1'), 'windows-1252'))
    .replaceAll('\u02bc', '’')
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

export function namesIn(values: string[]): string[] {
  const names = values.flatMap((value) => value.split(';')).map((name) => asTyped(name));
  return [...new Set(names.filter(Boolean))].slice(0, MAX_NAMES);
}

/** ID3v2.3 parts artists with a slash, but single words around one are a name, such as "AC/DC". */
function slashedName({ native }: IAudioMetadata): string[] | null {
  const tags = SLASH_SEPARATED.flatMap((version) => native[version] ?? []);
  const words = tags.flatMap(({ id, value }) =>
    /^TPE?1$/.test(id) && typeof value === 'string' ? [value] : [],
  );
  const isListed = tags.some(({ id }) => /^TXXX?:artists$/i.test(id));
  return words.length > 1 && !isListed && !words.some((word) => word.includes(' '))
    ? [words.join('/')]
    : null;
}

/** Each artist once: a credit that only joins names which the tags also give apart is left out. */
export function artistsOf(metadata: IAudioMetadata): string[] {
  const { artists = [], artist = '' } = metadata.common;
  const credits = slashedName(metadata) ?? [...artists, artist];
  const names = namesIn(credits.flatMap((credit) => credit.slice(0, MAX_TEXT_LENGTH).split(GUEST)));
  return names.filter((name) => names.filter((other) => other !== name && mentions(name, other)).length < 2);
}

/** ffmpeg and foobar2000 write the mark in a frame of their own, which the tag reader passes over. */
export function isCompilation({ common, native }: IAudioMetadata): boolean {
  return (
    common.compilation === true ||
    Object.values(native)
      .flat()
      .some(({ id, value }) => /:(itunes)?compilation$/i.test(id) && value === '1')
  );
}
