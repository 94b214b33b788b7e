// Apple Lossless. The one library under a permissive licence reads 16-bit files only, and brings a native module.
// Each channel of a packet is a run of Golomb-coded errors, from which an adaptive filter predicts the samples back.

/** The stream's settings, from the 24 bytes that Apple calls its magic cookie. */
export interface AlacSettings {
  samplesPerPacket: number;
  bitDepth: number;
  historyGrowth: number;
  initialHistory: number;
  longestCode: number;
  channels: number;
  sampleRate: number;
}

interface Filter {
  isChained: boolean;
  shift: number;
  historyGrowth: number;
  /** From the oldest sample's to the latest's. */
  weights: Int16Array;
}

const ELEMENT = { single: 0, pair: 1, bass: 3 };
const MOST_SAMPLES_PER_PACKET = 2 ** 16;
/** A filter of this order adds each error to the sample before. */
const RUNNING_SUM = 31;
const ESCAPE = 9;

export function alacSettings(cookie: Buffer): AlacSettings {
  return {
    samplesPerPacket: Math.min(cookie.readUInt32BE(0), MOST_SAMPLES_PER_PACKET),
    bitDepth: cookie.readUInt8(5),
    historyGrowth: cookie.readUInt8(6),
    initialHistory: cookie.readUInt8(7),
    longestCode: cookie.readUInt8(8),
    channels: cookie.readUInt8(9),
    sampleRate: cookie.readUInt32BE(20),
  };
}

const signed = (value: number, bits: number): number => (value << (32 - bits)) >> (32 - bits);
/** Unlike `Math.sign`, it never leaves the integers, which the inner loop would pay for. */
const signOf = (value: number): number => (value >> 31) | (-value >>> 31);
const log2 = (value: number): number => 31 - Math.clz32(value);

/** Throws a RangeError past the packet's end. */
class Bits {
  readonly #view: DataView;
  #position = 0;

  constructor(packet: Uint8Array) {
    const padded = new Uint8Array(packet.length + 5);
    padded.set(packet);
    this.#view = new DataView(padded.buffer);
  }

  #next32(): number {
    const byte = this.#position >> 3;
    const used = this.#position & 7;
    return (this.#view.getInt32(byte) << used) | (this.#view.getUint8(byte + 4) >> (8 - used));
  }

  take(count: number): number {
    const value = count === 0 ? 0 : this.#next32() >>> (32 - count);
    this.#position += count;
    return value;
  }

  /** A quotient in unary and a remainder of `width` bits, or else an escape and the value in `plainBits`. */
  takeCode(width: number, plainBits: number): number {
    const quotient = Math.min(Math.clz32(~this.#next32()), ESCAPE);
    this.#position += Math.min(quotient + 1, ESCAPE);
    if (quotient === ESCAPE) return this.take(plainBits);
    const remainder = this.take(width);
    // A remainder of zero is written with one bit less.
    if (remainder < 2) this.#position -= 1;
    return quotient * ((1 << width) - 1) + Math.max(remainder - 1, 0);
  }
}

function readFilter(bits: Bits, settings: AlacSettings): Filter {
  return {
    isChained: bits.take(4) !== 0,
    shift: bits.take(4),
    historyGrowth: (bits.take(3) * settings.historyGrowth) >> 2,
    weights: Int16Array.from({ length: bits.take(5) }, () => bits.take(16)).reverse(),
  };
}

function readErrors(
  bits: Bits,
  errors: Int32Array,
  depth: number,
  growth: number,
  settings: AlacSettings,
): void {
  let history = settings.initialHistory;
  let afterZeros = 0;
  for (let n = 0; n < errors.length; n++) {
    const code = bits.takeCode(Math.min(log2((history >> 9) + 3), settings.longestCode), depth) + afterZeros;
    errors[n] = (code >>> 1) ^ -(code & 1);
    history = code > 0xffff ? 0xffff : history + code * growth - ((history * growth) >> 9);
    afterZeros = history < 128 && n + 1 < errors.length ? 1 : 0;
    if (afterZeros) {
      n += bits.takeCode(Math.min(7 - log2(history) + ((history + 16) >> 6), settings.longestCode), 16);
      history = 0;
    }
  }
}

function sumUp(values: Int32Array, depth: number): void {
  for (let n = 1; n < values.length; n++) values[n] = signed((values[n - 1] ?? 0) + (values[n] ?? 0), depth);
}

/** Turns errors into samples, in place. The weights learn from each error, as the encoder's did. */
function predict(values: Int32Array, depth: number, { isChained, shift, weights }: Filter): void {
  const order = weights.length;
  if (isChained) sumUp(values, depth);
  if (order === 0) return;
  if (order === RUNNING_SUM) return sumUp(values, depth);
  sumUp(values.subarray(0, order + 1), depth);
  for (let n = order + 1; n < values.length; n++) {
    const base = values[n - order - 1] ?? 0;
    let error = values[n] ?? 0;
    let sum = (1 << shift) >> 1;
    for (let k = 0; k < order; k++)
      sum = (sum + Math.imul((values[n - order + k] ?? 0) - base, weights[k] ?? 0)) | 0;
    values[n] = signed((sum >> shift) + base + error, depth);
    const direction = signOf(error);
    for (let k = 0; k < order && Math.imul(error, direction) > 0; k++) {
      const gap = base - (values[n - order + k] ?? 0);
      const step = Math.imul(signOf(gap), direction);
      weights[k] = (weights[k] ?? 0) - step;
      error -= (Math.imul(gap, step) >> shift) * (k + 1);
    }
  }
}

function readInterleaved(bits: Bits, channels: Int32Array[], depth: number): Int32Array[] {
  for (let n = 0; n < (channels[0]?.length ?? 0); n++)
    for (const channel of channels) channel[n] = bits.take(depth);
  return channels;
}

/** A pair is stored as a blend of both sides, and their difference. */
function separate(blend: Int32Array, difference: Int32Array, shift: number, weight: number): void {
  for (let n = 0; n < blend.length; n++) {
    const gap = difference[n] ?? 0;
    const right = (blend[n] ?? 0) - (Math.imul(gap, weight) >> shift);
    blend[n] = right + gap;
    difference[n] = right;
  }
}

/** One channel or a pair. */
function readElement(bits: Bits, count: number, settings: AlacSettings): Int32Array[] {
  bits.take(16);
  const [isShort, lowBits, isVerbatim] = [bits.take(1), bits.take(2) * 8, bits.take(1)];
  const length = isShort ? bits.take(32) : settings.samplesPerPacket;
  if (length > settings.samplesPerPacket) throw new RangeError('An Apple Lossless packet is too long');
  const blank = (): Int32Array[] => Array.from({ length: count }, () => new Int32Array(length));
  if (isVerbatim) return readInterleaved(bits, blank(), settings.bitDepth);

  const depth = settings.bitDepth - lowBits + count - 1;
  const [blendShift, blendWeight] = [bits.take(8), signed(bits.take(8), 8)];
  const coded = blank().map((values) => ({ values, filter: readFilter(bits, settings) }));
  // The lowest bits of a deep file are noise, and are stored as they are.
  const low = lowBits > 0 ? readInterleaved(bits, blank(), lowBits) : null;
  const channels = coded.map(({ values, filter }) => {
    readErrors(bits, values, depth, filter.historyGrowth, settings);
    predict(values, depth, filter);
    return values;
  });
  const [first, second] = channels;
  if (first && second && blendWeight !== 0) separate(first, second, blendShift, blendWeight);
  if (!low) return channels;
  return channels.map((values, c) => values.map((value, n) => (value << lowBits) | (low[c]?.[n] ?? 0)));
}

/** A packet's channels, in Apple's order: beyond stereo, the centre comes first. Throws on a damaged one. */
export function decodeAlac(packet: Uint8Array, settings: AlacSettings): Float32Array[] {
  const bits = new Bits(packet);
  const channels: Int32Array[] = [];
  while (channels.length < settings.channels) {
    const element = bits.take(3);
    if (!Object.values(ELEMENT).includes(element)) throw new RangeError('Not an Apple Lossless packet');
    channels.push(...readElement(bits, element === ELEMENT.pair ? 2 : 1, settings));
  }
  const unused = 32 - settings.bitDepth;
  return channels.map((values) => {
    const samples = new Float32Array(values.length);
    for (let n = 0; n < values.length; n++) samples[n] = ((values[n] ?? 0) << unused) / 2 ** 31;
    return samples;
  });
}
