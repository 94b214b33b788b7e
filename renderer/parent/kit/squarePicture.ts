import { AppError } from '#shared/errors.ts';
import { RECORDER } from '#shared/recorder.ts';
import { call } from '../../core/bridge.ts';

const JPEG_QUALITY = 0.85;
const UNREADABLE = 'Cette image est illisible. Choisissez un fichier JPEG, PNG ou WebP.';

/** The middle square of a picture that the parent picks, upright, as a JPEG in base64. Null when cancelled. */
export async function pickSquarePicture(): Promise<string | null> {
  const bytes = await call('recorder.pickPicture');
  if (!bytes) return null;
  const picture = await createImageBitmap(new Blob([bytes.slice()])).catch((cause: unknown) => {
    throw new AppError('INVALID_INPUT', UNREADABLE, { cause });
  });
  const size = RECORDER.pictureSize;
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d');
  if (!context) throw new AppError('INVALID_INPUT', UNREADABLE);
  const { width, height } = picture;
  const side = Math.min(width, height);
  // A JPEG has no transparency, and would show black in its place.
  context.fillStyle = 'white';
  context.fillRect(0, 0, size, size);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
  picture.close();
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY).replace(/^.*,/, '');
}
