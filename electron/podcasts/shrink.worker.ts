import { imageSize } from 'image-size';
import { Jimp } from 'jimp';
import { serveJobs } from './jobWorker.ts';
import { LIMITS } from './limits.ts';

const SIDE = 600;

const JOBS = {
  /** Publishers' pictures are up to 3,000 pixels wide, which the system's decoder would hold main's thread for. */
  async shrink(bytes: Uint8Array): Promise<Uint8Array> {
    const { width, height, type } = imageSize(bytes);
    if (width * height > LIMITS.artworkPixels) throw new Error('This picture is too large');
    // The window reads this format, and Jimp does not.
    if (type === 'webp') return bytes;
    const picture = await Jimp.fromBuffer(Buffer.from(bytes));
    if (Math.max(width, height) > SIDE) picture.scaleToFit({ w: SIDE, h: SIDE });
    const paper = new Jimp({ width: picture.width, height: picture.height, color: '#ffffff' });
    return paper.composite(picture).getBuffer('image/jpeg', { quality: 85 });
  },
};

export type PictureJobs = typeof JOBS;

serveJobs(JOBS);
