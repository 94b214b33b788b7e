import { basename, extname } from 'node:path';
import { withFile } from '../../platform/drives/blocking.ts';
import { HEADER_BYTES, headerOf } from '../formats/frames.ts';
import { afterId3, containerAt } from './audioSpan.ts';
import { mimeByName } from './formats.ts';

/** An extension that says what a file is. The end of « 1.Loup gris » or of « Piste.01 » does not, nor does `.dat`. */
const TELLING_EXTENSION = /\.(?!(bin|dat|tmp)$)[a-z][a-z\d]{0,3}$/i;

/** Audio that a renaming or a download has left without its extension. Documents and pictures are not opened. */
export function isMisnamedAudio(path: string): boolean {
  const hidesExtension = mimeByName(basename(path, extname(path))) !== undefined;
  if (TELLING_EXTENSION.test(path) && !hidesExtension) return false;
  return withFile(path, ({ read }) => {
    return (
      afterId3(read) > 0 || containerAt(read, 0) !== undefined || headerOf(read(0, HEADER_BYTES)) !== null
    );
  });
}
