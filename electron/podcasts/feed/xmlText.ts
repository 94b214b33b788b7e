import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const UTF16_MARK = /^(fffe|feff)/;
const DECLARED = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/;
/** Whatever says Latin-1 means Windows-1252, which adds « œ » and the curly apostrophe. */
const WESTERN = /^(utf|iso-?8859-1$|latin-?1$|(us-)?ascii)/i;

/** The text of a feed or of an OPML file. Its declaration counts only for bytes that are not Unicode. */
export function xmlText({ buffer, byteOffset, length }: Uint8Array): string {
  const bytes = Buffer.from(buffer, byteOffset, length);
  if (UTF16_MARK.test(bytes.toString('hex', 0, 2))) return iconv.decode(bytes, 'utf-16');
  if (isUtf8(bytes)) return iconv.decode(bytes, 'utf-8');
  const declared = DECLARED.exec(bytes.toString('latin1', 0, 200))?.[1] ?? '';
  return iconv.decode(bytes, !WESTERN.test(declared) && iconv.encodingExists(declared) ? declared : 'cp1252');
}
