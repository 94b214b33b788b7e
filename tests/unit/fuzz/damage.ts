import * as fc from 'fast-check';

type Change = (bytes: Buffer) => Buffer;

/** Headers and tables lie at either end of a file, so that is where most changes go. */
const place = fc.oneof(
  fc.nat(64).map((at) => () => at),
  fc.nat(1024).map((at) => () => at),
  fc.nat(1024).map((at) => (size: number) => size - at),
  fc.nat().map((at) => (size: number) => at % (size + 1)),
);
const within = (at: (size: number) => number, { length }: Buffer) =>
  Math.max(0, Math.min(length, at(length)));

const EXTREMES = [
  '00',
  'ff',
  '00000000',
  '00000001',
  'ffffffff',
  '7fffffff',
  'ffffff7f',
  '80000000',
  '7f7f7f7f',
];
const SIGNS = [
  ...'()[]<>"\'&;,-.:/\\#1 \n\t\0'.split(''),
  '<p>',
  '&#',
  'CD ',
  ' - ',
  '1 ',
  'é',
  '\u0301',
  '🎵',
  'Ã©',
];
const piece = fc.oneof(
  fc.uint8Array({ minLength: 1, maxLength: 4 }).map((bytes) => Buffer.from(bytes)),
  fc.constantFrom(...EXTREMES).map((hex) => Buffer.from(hex, 'hex')),
  fc.constantFrom(...SIGNS).map((text) => Buffer.from(text)),
);
const times = fc.constantFrom(1, 30, 1000, 20_000);

const splice = (bytes: Buffer, at: number, removed: number, added: Buffer = Buffer.alloc(0)) =>
  Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
const repeated = (bytes: Buffer, count: number) => Buffer.concat(Array.from({ length: count }, () => bytes));

const overwritten = fc.tuple(place, piece).map(
  ([at, added]): Change =>
    (bytes) =>
      splice(bytes, within(at, bytes), added.length, added),
);
const inserted = fc.tuple(place, piece, times).map(
  ([at, added, count]): Change =>
    (bytes) =>
      splice(bytes, within(at, bytes), 0, repeated(added, count)),
);
const stuttered = fc
  .tuple(place, fc.integer({ min: 1, max: 12 }), times)
  .map(([at, length, count]): Change => (bytes) => {
    const start = within(at, bytes);
    return splice(bytes, start, 0, repeated(bytes.subarray(start, start + length), count));
  });
const cut = fc.tuple(place, fc.constantFrom(1, 7, 500, Infinity)).map(
  ([at, length]): Change =>
    (bytes) =>
      splice(bytes, within(at, bytes), length),
);

const change = fc.oneof({ arbitrary: overwritten, weight: 5 }, inserted, stuttered, cut);

/** The sample after one to four changes: bytes overwritten, inserted, repeated or cut out. */
export const damaged = (sample: Buffer): fc.Arbitrary<Buffer> =>
  fc
    .array(change, { minLength: 1, maxLength: 4 })
    .map((changes) => changes.reduce((bytes, apply) => apply(bytes), sample));
