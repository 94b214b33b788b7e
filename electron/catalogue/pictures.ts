import { randomUUID } from 'node:crypto';
import { AppError } from '#shared/errors.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Picture } from './source.ts';

const COVER_WIDTH = 600;
/** Shrinking happens on main's thread, so the window is left to scale down the largest pictures. */
const WORTH_SHRINKING = { fromBytes: 150_000, upToPixels: 1500 * 1500 };

/** Never SVG, which can carry a script. */
const SIGNATURES: [hex: RegExp, mime: string][] = [
  [/^ffd8ff/, 'image/jpeg'],
  [/^89504e47/, 'image/png'],
  [/^47494638/, 'image/gif'],
  [/^424d/, 'image/bmp'],
  [/^52494646.{8}57454250/, 'image/webp'],
];

/** Null unless the bytes are those of a picture, whatever their file or their server says. */
export function asPicture(bytes: Uint8Array | null): Picture | null {
  if (!bytes) return null;
  const head = Buffer.from(bytes.subarray(0, 12)).toString('hex');
  const mime = SIGNATURES.find(([signature]) => signature.test(head))?.[1];
  return mime ? { bytes, mime } : null;
}

/** A picture at the size that is worth keeping as a cover. */
export function shrunk(desktop: Pick<Desktop, 'shrinkImage'>, bytes: Uint8Array, pixels: number): Uint8Array {
  const isWorth = bytes.length >= WORTH_SHRINKING.fromBytes && pixels <= WORTH_SHRINKING.upToPixels;
  return (isWorth && desktop.shrinkImage(bytes, COVER_WIDTH)) || bytes;
}

/** How `family.db` keeps a picture that a parent chose. */
export function pictureColumns(base64: string | null): { picture: Buffer | null; pictureKey: string | null } {
  if (base64 === null) return { picture: null, pictureKey: null };
  const picture = Buffer.from(base64, 'base64');
  if (!asPicture(picture)) throw new AppError('INVALID_INPUT', 'Ce fichier n’est pas une image.');
  return { picture, pictureKey: randomUUID() };
}
