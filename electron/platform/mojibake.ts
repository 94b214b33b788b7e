import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const UTF8_READ_AS_WESTERN = /[ÂÃÅ]\P{ASCII}|â[€\x80]/u;

/** Undoes "fÃ©e": UTF-8 that some earlier program took for Windows-1252 or Latin-1, and saved so. */
export function mendMojibake(text: string): string {
  if (!UTF8_READ_AS_WESTERN.test(text)) return text;
  const bytes = Buffer.concat(
    Array.from(text, (sign) => iconv.encode(sign, sign <= 'ÿ' ? 'latin1' : 'windows-1252')),
  );
  const lostNothing = bytes.toString('latin1').split('?').length === text.split('?').length;
  return lostNothing && isUtf8(bytes) ? bytes.toString() : text;
}
