import { asPicture } from '../../catalogue/pictures.ts';
import type { Picture } from '../../catalogue/source.ts';
import type { DiskCache } from '../../platform/diskCache.ts';
import type { Addresses, Endpoints } from '../addresses.ts';

const IMAGE_HOST = /^[a-z0-9-]+\.(scdn\.co|spotifycdn\.com)$/;

export interface Covers {
  keyOf: (url: string) => string;
  pictureOf: (key: string) => Promise<Picture | null>;
}

/** The only addresses that a key from the window can make us fetch. */
export function coverAddress(key: string, { standIn }: Pick<Addresses, 'standIn'>): string | null {
  if (standIn) return key.startsWith('/') ? standIn + key : null;
  const url = URL.parse(key);
  return url?.protocol === 'https:' && IMAGE_HOST.test(url.host) ? url.origin + url.pathname : null;
}

export function createCovers(
  { addresses, send }: Endpoints,
  disk: DiskCache,
  anyoneConnected: () => Promise<boolean>,
): Covers {
  const { standIn } = addresses;

  /** The stand-in draws its covers. */
  const pictureIn = (bytes: Uint8Array | null): Picture | null =>
    standIn && bytes && Buffer.from(bytes.subarray(0, 4)).toString() === '<svg'
      ? { bytes, mime: 'image/svg+xml' }
      : asPicture(bytes);

  async function download(url: string): Promise<Uint8Array | null> {
    if (!(await anyoneConnected())) return null;
    const response = await send({ method: 'GET', url }).catch(() => null);
    return response?.status === 200 && pictureIn(response.bytes) ? response.bytes : null;
  }

  return {
    // A stand-in's port changes at each run, and saved items keep their cover's key.
    keyOf: (url) => (standIn && url.startsWith(`${standIn}/`) ? url.slice(standIn.length) : url),
    async pictureOf(key) {
      const url = coverAddress(key, addresses);
      return url ? pictureIn(await disk.fetch(key, () => download(url))) : null;
    },
  };
}
