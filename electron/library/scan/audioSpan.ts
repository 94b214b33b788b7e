export type ReadBytes = (position: number, length: number) => Buffer;

/** Where a file's audio lies, between its tags. */
export interface AudioSpan {
  mime: string;
  start: number;
  end: number;
  /** Where the bytes that no tag editor rewrites stop, if before `end`. */
  stableEnd?: number;
  /** The file stops before the end that its header announces. */
  truncated: boolean;
}

type Locate = (read: ReadBytes, from: number, size: number) => Omit<AudioSpan, 'mime'>;

/** What a recorder leaves in a WAV header when it cannot go back to write the length. */
const UNKNOWN_LENGTH = 0x7fff0000;

const text = (bytes: Buffer, from: number, length: number): string =>
  bytes.toString('latin1', from, from + length);
const cutShort = (size: number): ReturnType<Locate> => ({ start: size, end: size, truncated: true });

export function afterId3(read: ReadBytes, from = 0): number {
  let at = from;
  for (let head = read(at, 10); text(head, 0, 3) === 'ID3' && head.length === 10; head = read(at, 10)) {
    at += 10 + head.subarray(6).reduce((length, byte) => length * 128 + (byte & 0x7f), 0);
  }
  return at;
}

const mpeg: Locate = (read, start, size) => {
  const end = size > 128 && text(read(size - 128, 3), 0, 3) === 'TAG' ? size - 128 : size;
  const frame = read(start, 64);
  const xing = text(frame, 0, 44).search(/Xing|Info/);
  const counted = xing >= 0 && frame.length === 64 && (frame.readUInt32BE(xing + 4) & 3) === 3;
  // Encoders disagree on whether the count takes in the tags, so it is held against the whole file.
  return { start, end, truncated: start >= end || (counted && size < 0.9 * frame.readUInt32BE(xing + 12)) };
};

const flac: Locate = (read, from, size) => {
  let start = from + 4;
  for (let last = false; !last;) {
    const block = read(start, 4);
    if (block.length < 4) return cutShort(size);
    last = block.readUInt8(0) >= 0x80;
    start += 4 + block.readUIntBE(1, 3);
  }
  // FLAC gives no length in bytes, only a floor: so many frames, none smaller than this.
  const info = read(from + 8, 18);
  const frames = Math.floor(info.readUInt32BE(14) / (info.readUInt16BE(2) || Infinity));
  return { start, end: size, truncated: size - start <= frames * info.readUIntBE(4, 3) };
};

const ogg: Locate = (read, from, size) => {
  for (let start = from; ;) {
    const page = read(start, 27 + 255);
    if (page.length < 27 || text(page, 0, 4) !== 'OggS') return cutShort(size);
    const segments = page.subarray(27, 27 + page.readUInt8(26));
    const payload = start + 27 + segments.length;
    const next = payload + segments.reduce((sum, length) => sum + length, 0);
    // Retagging renumbers the pages, so only what the first one carries is sure to stay.
    if (page.readBigInt64LE(6) > 0n)
      return { start: payload, stableEnd: next, end: size, truncated: next > size };
    start = next;
  }
};

const wave: Locate = (read, from, size) => {
  for (let at = from + 12; at + 8 <= size;) {
    const chunk = read(at, 8);
    const length = chunk.readUInt32LE(4);
    const end = at + 8 + length;
    if (text(chunk, 0, 4) === 'data') {
      return { start: at + 8, end: Math.min(end, size), truncated: end > size && length < UNKNOWN_LENGTH };
    }
    if (chunk.readUInt32LE(0) === 0) break;
    at = end + (length % 2);
  }
  return cutShort(size);
};

const mp4: Locate = (read, from, size) => {
  const span = { start: size, end: 0, truncated: true };
  for (let at = from; at + 16 <= size;) {
    const box = read(at, 16);
    const short = box.readUInt32BE(0);
    const length = short === 1 ? Number(box.readBigUInt64BE(8)) : short || size - at;
    const name = text(box, 4, 4);
    if (length < 8) break;
    if (at + length > size && (name === 'mdat' || name === 'moov')) return cutShort(size);
    if (name === 'moov') span.truncated = false;
    if (name === 'mdat') Object.assign(span, { start: Math.min(span.start, at + 8), end: at + length });
    at += length;
  }
  return span.end === 0 ? cutShort(size) : span;
};

const aiff: Locate = (read, from, size) => {
  for (let at = from + 12; at + 8 <= size;) {
    const chunk = read(at, 8);
    const length = chunk.readUInt32BE(4);
    const end = at + 8 + length;
    if (text(chunk, 0, 4) === 'SSND')
      return { start: at + 16, end: Math.min(end, size), truncated: end > size };
    if (chunk.readUInt32BE(0) === 0) break;
    at = end + (length % 2);
  }
  return cutShort(size);
};

/** WMA: a header that holds the tags, then the packets behind a header of their own. */
const asf: Locate = (read, from, size) => {
  const lengthAt = (at: number): number => Number(read(at + 16, 8).readBigUInt64LE());
  const data = size < from + 24 ? size : from + lengthAt(from);
  if (data + 50 >= size) return cutShort(size);
  const length = lengthAt(data);
  const end = length > 50 ? data + length : size;
  return { start: data + 50, end: Math.min(end, size), truncated: end > size };
};

const SEGMENT = 0x18538067;
const CLUSTER = 0x1f43b675;

/** WebM. A recorder that cannot go back to write a length sets all its bits. */
const matroska: Locate = (read, from, size) => {
  const widthOf = (firstByte = 0): number => Math.clz32(firstByte) - 23;
  const span = { start: size, end: 0, truncated: false };
  for (let at = from; at + 12 <= size;) {
    const head = read(at, 12);
    const idWidth = widthOf(head[0]);
    const width = widthOf(head[idWidth]);
    if (idWidth > 4 || width > 8) break;
    const id = head.readUIntBE(0, idWidth);
    const digits = head
      .subarray(idWidth, idWidth + width)
      .map((byte, n) => (n ? byte : byte & (0xff >> width)));
    const isEndless = digits.every((byte, n) => byte === (n ? 0xff : 0xff >> width));
    const body = at + idWidth + width;
    const end = isEndless ? size : body + digits.reduce((length, byte) => length * 256 + byte, 0);
    if (end > size) return cutShort(size);
    if (id === CLUSTER) Object.assign(span, { start: Math.min(span.start, body), end });
    at = id === SEGMENT ? body : end;
  }
  return span.end === 0 ? cutShort(size) : span;
};

const CONTAINERS: [signature: RegExp, mime: string, locate: Locate][] = [
  [/^fLaC/, 'audio/flac', flac],
  [/^OggS/, 'audio/ogg', ogg],
  [/^RIFF.{4}WAVE/s, 'audio/wav', wave],
  [/^.{4}ftyp/s, 'audio/mp4', mp4],
  [/^FORM.{4}AIF[FC]/s, 'audio/aiff', aiff],
  [/^0&\xb2u\x8ef\xcf/, 'audio/x-ms-wma', asf],
  [/^.E\xdf\xa3/s, 'audio/webm', matroska],
  [/^\xff[\xf0\xf1\xf8\xf9]/, 'audio/aac', mpeg],
];

export function containerAt(read: ReadBytes, from: number): (typeof CONTAINERS)[number] | undefined {
  const head = text(read(from, 12), 0, 12);
  return CONTAINERS.find(([signature]) => signature.test(head));
}

/** Goes by the bytes, not the name. MP3 has no signature, so it is what remains. */
export function findAudio(read: ReadBytes, size: number): AudioSpan {
  const from = afterId3(read);
  const [, mime = 'audio/mpeg', locate = mpeg] = containerAt(read, from) ?? [];
  return { mime, ...locate(read, from, size) };
}
