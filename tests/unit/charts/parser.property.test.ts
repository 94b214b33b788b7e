import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decode } from '#electron/charts/files/decode.ts';
import { delimitedRows } from '#electron/charts/files/delimited.ts';
import { jsonRows } from '#electron/charts/files/json.ts';
import { readFigure } from '#electron/charts/reading/cells.ts';
import { readPeriod } from '#electron/charts/reading/dates.ts';
import { newImporter } from './importer.ts';

const SEEDED = { seed: 1965, numRuns: 150 };
const HEADER = ['rank', 'title', 'Interprète'];
const text = fc.string({ unit: fc.constantFrom(...'ab 1é€œ",;\t|\'\n'.split('')), maxLength: 12 });
const rows = fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 70 });
const chunkSize = fc.integer({ min: 7, max: 700 });

async function* inChunks(bytes: Buffer, size: number): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test('any table is read back, on the right lines, however it is saved and cut into chunks', async () => {
  const saving = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    quoted: fc.boolean(),
    eof: fc.boolean(),
  });
  const encoding = fc.constantFrom('utf8', 'utf-16le', 'utf-16be', 'windows-1252');
  await fc.assert(
    fc.asyncProperty(rows, saving, encoding, chunkSize, async (body, options, charset, size) => {
      const saved = stringify([HEADER, ...body], { ...options, quoted_match: /\n/ });
      const bytes = iconv.encode(saved, charset, { addBOM: options.eof || charset.startsWith('utf-16') });
      const read = (await Array.fromAsync(delimitedRows(decode(inChunks(bytes, size))))).flat();
      expect(read.map(({ cells }) => cells)).toEqual([HEADER, ...body]);
      expect(read.at(-1)?.line).toBe(body.length + body.slice(0, -1).join().split('\n').length);
    }),
    SEEDED,
  );
});

test('any list of JSON songs is read back, however it is cut into chunks', async () => {
  await fc.assert(
    fc.asyncProperty(rows, chunkSize, async (body, size) => {
      const saved = JSON.stringify({
        data: body.map(([rank, title, artist]) => ({ rank, title, Interprète: artist })),
      });
      const read = (await Array.fromAsync(jsonRows(decode(inChunks(Buffer.from(saved), size))))).flat();
      expect(read.map(({ cells }) => cells)).toEqual([HEADER, ...body]);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('any date is read back as French and English calendars spell it', async () => {
  const dates = fc.date({ min: new Date('1950-01-01'), max: new Date('2035-01-01'), noInvalidDate: true });
  const locales = fc.constantFrom('fr-FR', 'en-GB', 'en-US');
  const styles = fc.constantFrom<'short' | 'medium' | 'long' | 'full'>('short', 'medium', 'long', 'full');
  await fc.assert(
    fc.property(dates, locales, styles, (date, locale, dateStyle) => {
      const period = readPeriod(date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' }));
      expect(period).toMatchObject({
        [locale === 'en-US' ? 'monthFirst' : 'dayFirst']: date.toISOString().slice(0, 10),
      });
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('any amount is read back as French, English and German spell it', async () => {
  await fc.assert(
    fc.property(fc.nat(1e9), fc.constantFrom('fr-FR', 'en-US', 'de-DE'), (cents, locale) => {
      expect(readFigure((cents / 100).toLocaleString(locale))?.asThousands).toBe(cents / 100);
    }),
    SEEDED,
  );
});

test('a damaged file is imported or refused with its cause, and never breaks the importer', async () => {
  const csv = 'date,rank,title,artist\n1990-03-17,1,"Été, encore",Zoé\n1990-03-17,2,Vélo,Bastien\n';
  const json = '[{"date":"1990-03-17","data":[{"song":"Vélo","artist":"Zoé","rank":1}]}]';
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  const importer = newImporter();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(csv, json), damage, async (sample, changes) => {
      const bytes = Buffer.from(sample);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const outcome = await importer.attempt({ 'a.txt': bytes });
      expect(outcome.status === 'failed' ? outcome.failure.code : 'INVALID_INPUT').toBe('INVALID_INPUT');
    }),
    { ...SEEDED, numRuns: 60 },
  );
});
