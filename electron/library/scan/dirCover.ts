import { parse } from 'node:path';
import { fold } from '#shared/text.ts';

export const PICTURE = /\.(jpe?g|png|webp)$/i;
const NOT_THE_FRONT =
  /(?:^| )(?:back|rear|verso|dos|arriere|inlay|inside|interieur|tray|booklet|livret|cd|dis[ck]|disque)(?: cover)?(?: ?\d+)?$/;
/** Best first, on folded names. The last word decides, as an album may be called « Recto verso ». */
const FRONT = [
  /^(?:cover|folder|front|album|albumart.*large|pochette|couverture)$/,
  /(?:^| )(?:front|recto|avant|devant|face)(?: cover)?(?: ?\d+)?$/,
  /(?:^| )(?:cover|folder|pochette|couverture|jaquette)(?: ?\d+)?$/,
];

/** The picture named as a cover, or else the only one that is not named as a back or a booklet. */
export function coverAmong<File extends { name: string }>(files: File[]): File | undefined {
  const pictures = files.filter(({ name }) => PICTURE.test(name));
  const wordsOf = ({ name }: File): string => fold(parse(name).name);
  const fronts = pictures.filter((picture) => !NOT_THE_FRONT.test(wordsOf(picture)));
  const named = FRONT.map((form) => fronts.find((picture) => form.test(wordsOf(picture)))).find(Boolean);
  return named ?? [fronts, pictures].find(({ length }) => length === 1)?.[0];
}
