import { stableHash } from '#shared/text.ts';
import { compose } from '../../scripts/demo/sampleMusic.ts';

export const STORY_SECONDS = 10;
const SIDE = 300;
const COLOURS = [0xffd166ff, 0xff8f6bff, 0x8ecae6ff, 0xc3a6ffff, 0x8fd9b6ff, 0xffb3c7ff];

/** A music-box tune of its own for each name, as a WAV file. */
export const storyAudio = (name: string): Buffer => compose(name);

/** A moon on a plain sky, as a PNG file. */
export async function drawArtwork(name: string, side = SIDE): Promise<Buffer> {
  const { Jimp } = await import('jimp');
  const colour = (what: string) => COLOURS[(stableHash(what + name) >>> 8) % COLOURS.length];
  const moon = new Jimp({ width: side / 2, height: side / 2, color: 0xffffffd0 }).circle();
  const offset = (what: string) => side / 10 + ((stableHash(what + name) >>> 8) % Math.floor(side * 0.3));
  return new Jimp({ width: side, height: side, color: colour('sky') })
    .composite(moon, offset('x'), offset('y'))
    .getBuffer('image/png');
}
