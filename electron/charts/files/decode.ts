import { isAscii } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { NotAChart, peek } from './sheet.ts';

const SAMPLE_BYTES = 512;
const SURE = 80;
const OTHER_FORMATS: [signature: string, advice: string][] = [
  ['d0cf11e0', 'c’est un classeur .xls ou protégé par un mot de passe. Enregistrez-le en .xlsx ou en CSV.'],
  ['25504446', 'c’est un PDF. Il faut un fichier CSV, TSV, JSON ou xlsx.'],
  ['1f8b', 'c’est une archive gzip. Décompressez-la d’abord.'],
];

/** Charts are in French or English, so a file that is not Unicode is Western. */
function encodingOf(sample: Buffer): string {
  const unicode = analyse(sample).find(
    ({ name, confidence }) => name.startsWith('UTF') && confidence >= SURE,
  );
  return unicode?.name ?? 'windows-1252';
}

/** Plain ASCII says nothing of the encoding, so the sample starts at the first other byte. */
async function* texts(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const chunks = bytes[Symbol.asyncIterator]();
  let next = await chunks.next();
  for (; !next.done && isAscii(next.value); next = await chunks.next()) yield next.value.toString();
  if (next.done) return;

  const first: Buffer = next.value;
  const from = first.findIndex((byte) => byte > 0x7f);
  const sampleIn = (read: Buffer[]): Buffer =>
    Buffer.concat([first, ...read]).subarray(from, from + SAMPLE_BYTES);
  const { head, whole } = await peek(
    { [Symbol.asyncIterator]: () => chunks },
    (read) => sampleIn(read).length === SAMPLE_BYTES,
  );
  const decoder = iconv.getDecoder(encodingOf(sampleIn(head)));
  yield decoder.write(first);
  for await (const chunk of whole) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/** The text of a file, or why it holds none. */
export async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const raw = await peek(bytes, (read) => Buffer.concat(read).length >= 4);
  const signature = Buffer.concat(raw.head).toString('hex', 0, 4);
  const other = OTHER_FORMATS.find(([start]) => signature.startsWith(start));
  if (other) throw new NotAChart(other[1]);

  const { head, whole } = await peek(texts(raw.whole), (read) => read.join('').length >= SAMPLE_BYTES);
  const controls =
    head
      .join('')
      .slice(0, SAMPLE_BYTES)
      .match(/[^\P{Cc}\s]/gu) ?? [];
  if (controls.length > 8) {
    throw new NotAChart(
      'ce n’est pas du texte lisible. Il faut un fichier CSV, TSV ou JSON en UTF-8, ou un xlsx.',
    );
  }
  yield* whole;
}
