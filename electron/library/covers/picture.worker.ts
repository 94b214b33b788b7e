import { parentPort } from 'node:worker_threads';
import { imageSize } from 'image-size';
import { withFile } from '../../platform/drives/blocking.ts';
import { digest } from '../identity.ts';
import { MAX_PICTURE_BYTES } from '../scan/formats.ts';
import { frontCover, parseTags } from '../scan/tags.ts';
import type { PictureReply, PictureRequest } from './pictureReader.ts';

/** A small file can unpack to gigabytes. */
const MAX_PIXELS = 6000 * 6000;

async function bytesOf({ key, path, mime }: PictureRequest): Promise<Uint8Array | null> {
  if (mime === null)
    return withFile(path, (file) => (file.size() <= MAX_PICTURE_BYTES ? file.read(0, file.size()) : null));
  const bytes = frontCover(await parseTags(path, mime, {}))?.data;
  return bytes && digest(bytes) === key ? bytes : null;
}

async function read(request: PictureRequest): Promise<PictureReply> {
  const bytes = await bytesOf(request);
  if (!bytes) return null;
  const { width, height } = imageSize(bytes);
  // A copy, or the whole tag that the picture is a view of would be sent.
  return width * height <= MAX_PIXELS ? { bytes: new Uint8Array(bytes), pixels: width * height } : null;
}

parentPort?.on('message', (request: PictureRequest) => {
  void read(request)
    .catch(() => null)
    .then((reply) => parentPort?.postMessage(reply));
});
