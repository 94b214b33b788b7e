import { describe, expect, test } from 'vitest';
import { gainFor, TARGET_LUFS } from '#electron/loudness/gain.ts';
import { createLoudnessMeter } from '#renderer/player/loudness/r128.ts';
import { loudnessInTags } from '#renderer/player/loudness/tags.ts';

function lufsOf(
  parts: [dbfs: number, seconds: number][],
  { rate = 48_000, channels = 2, hertz = 1000 } = {},
) {
  const meter = createLoudnessMeter(rate);
  for (const [dbfs, seconds] of parts) {
    const peak = 10 ** (dbfs / 20);
    const wave = new Float32Array(seconds * rate).map(
      (_, at) => peak * Math.sin((2 * Math.PI * hertz * at) / rate),
    );
    // As an MP3 decoder gives it.
    for (let at = 0; at < wave.length; at += 1152)
      meter.add(Array.from({ length: channels }, () => wave.slice(at, at + 1152)));
  }
  return meter.lufs();
}

describe('the meter', () => {
  test.each([48_000, 44_100, 22_050])('reads a stereo 1 kHz tone at its level, at %d Hz', (rate) => {
    expect(Math.abs(lufsOf([[-23, 2]], { rate })! + 23)).toBeLessThan(0.1);
  });

  test('leaves out silence and what is far quieter than the rest (EBU Tech 3341, case 4, halved)', () => {
    // prettier-ignore
    const lufs = lufsOf([[-72, 5], [-36, 5], [-23, 30], [-36, 5], [-72, 5]], { rate: 16_000 });
    expect(Math.abs(lufs! + 23)).toBeLessThan(0.15);
  });

  test('hears one channel from both speakers, treble more than bass, and nothing in silence', () => {
    expect(lufsOf([[-23, 1]], { channels: 1 })).toBeCloseTo(lufsOf([[-23, 1]])!);
    expect(lufsOf([[-23, 1]], { hertz: 8000 })).toBeCloseTo(-19.7, 0);
    expect(lufsOf([[-23, 1]], { hertz: 40 })).toBeLessThan(-28);
    expect(lufsOf([[-23, 0.25]])).toBeCloseTo(-23, -0.5);
    expect(lufsOf([[-90, 1]])).toBeNull();
    expect(lufsOf([])).toBeNull();
  });
});

test.each([
  [{ REPLAYGAIN_TRACK_GAIN: '+11.00 dB' }, { lufs: -29, albumLufs: -29 }],
  [
    { replaygain_track_gain: '-7,5 dB', replaygain_album_gain: '-8 dB' },
    { lufs: -10.5, albumLufs: -10 },
  ],
  [{ TXXX: { ReplayGain_Track_Gain: '-2.00 dB' } }, { lufs: -16, albumLufs: -16 }],
  [
    { R128_TRACK_GAIN: '-1280', R128_ALBUM_GAIN: '0' },
    { lufs: -18, albumLufs: -23 },
  ],
  [{ REPLAYGAIN_TRACK_GAIN: '+64.82 dB' }, null],
  [{ REPLAYGAIN_TRACK_GAIN: '' }, null],
  [undefined, null],
])('the tags %j say %j', (tags, loudness) => {
  expect(loudnessInTags(tags)).toEqual(loudness);
});

const measured = (lufs: number) => ({ lufs, albumLufs: null });

test.each([
  ['a loud file', measured(-6), [], TARGET_LUFS],
  ['a quiet one', measured(-40), [], TARGET_LUFS],
  ['hiss', measured(-65), [], -35],
  ['a soft track of an album', measured(-30), [measured(-30), measured(-20)], TARGET_LUFS - 10],
  ['the same before the rest is known', measured(-30), [measured(-30), null], -30],
  ['a badly copied track', measured(-33), [measured(-33), measured(-10)], TARGET_LUFS],
  ['a tagged track in its album', { lufs: -20, albumLufs: -12 }, [null, null], TARGET_LUFS - 8],
  ['the same by itself', { lufs: -20, albumLufs: -12 }, [], TARGET_LUFS],
])('%s', (_, own, album, playedLufs) => {
  expect(own.lufs + 20 * Math.log10(gainFor(own, album))).toBeCloseTo(playedLufs);
});
