import { isUtf8 } from 'node:buffer';

// To Linux a name is any bytes, and old sticks and archives leave names in Windows' encoding. Such a name is given the
// letters that Windows showed, each followed by an invisible mark, so that it can be stored as text and opened again.

const MARK = '\u2063';
const MARKED_LETTER = /(.\u2063)/u;
const HIGH_BYTES = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);
const LETTERS = new TextDecoder('windows-1252').decode(HIGH_BYTES);

export function nameFrom(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) =>
    byte < 128 ? String.fromCharCode(byte) : LETTERS.charAt(byte - 128) + MARK,
  ).join('');
}

/** The path as the system knows it. */
export function onDisk(path: string): string | Buffer {
  if (!path.includes(MARK)) return path;
  return Buffer.concat(
    path.split(MARKED_LETTER).map((part) => {
      const place = part.length === 2 && part.endsWith(MARK) ? LETTERS.indexOf(part.charAt(0)) : -1;
      return place < 0 ? Buffer.from(part) : Buffer.of(128 + place);
    }),
  );
}

/** The path or the name as a person reads it. */
export const unmarked = (path: string): string => path.replaceAll(MARK, '');

/** For what a system call answers: only some of a path's names may be in the old encoding. */
export function pathFrom(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const names = bytes.toString('latin1').split('/');
  return names.map((name) => nameFrom(Buffer.from(name, 'latin1'))).join('/');
}
