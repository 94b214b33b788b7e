import { AppError } from '#shared/errors.ts';
import { RECORDER } from '#shared/recorder.ts';
import type { Desktop } from '../platform/desktop.ts';
import { askDrive } from '../platform/drives/index.ts';

const PICTURE_FILES = [{ name: 'Images', extensions: ['jpg', 'jpeg', 'png', 'webp', 'gif', 'bmp', 'avif'] }];

export async function pickPicture(desktop: Desktop): Promise<Uint8Array | null> {
  const [path] = await desktop.pickFiles('Choisir une image', PICTURE_FILES);
  if (!path) return null;
  const { size } = await askDrive('stat', path);
  const most = RECORDER.largestPictureMegabytes;
  if (size > most * 1e6)
    throw new AppError('INVALID_INPUT', `Cette image est trop lourde (${most}\u00a0Mo au plus).`);
  return askDrive('read', path, 0, size);
}
