import { type IAudioMetadata, type IOptions, type IPicture, parseFromTokenizer } from 'music-metadata';
import { openFile } from '../../platform/drives/blocking.ts';
import { restoreAiffAccents } from '../formats/aiffText.ts';
import { DriveTokenizer } from './driveTokenizer.ts';
import { MAX_PICTURE_BYTES } from './formats.ts';

/** The names that iTunes, Mp3tag, Picard, Kid3 and the shops' downloaders give the mark, in any container. */
const ADVISORY_TAG =
  /(^|:)(rtng|(itunes|parental|content)?[ _]?advisory([ _]?rating)?|(itunes|is)?[ _]?explicit)$/i;
/** 1 is explicit and 4 its older code; 2 is a clean edit. */
const EXPLICIT_VALUE = /^(1|4|true|yes|oui|explicite?)$/i;

export async function parseTags(path: string, mime: string, options: IOptions): Promise<IAudioMetadata> {
  const file = openFile(path);
  try {
    // By its type and not its extension, which a download often gets wrong.
    const metadata = await parseFromTokenizer(new DriveTokenizer(file, mime), options);
    if (mime === 'audio/aiff') restoreAiffAccents(metadata, file.read, file.size());
    return metadata;
  } finally {
    file.close();
  }
}

function saysExplicit(value: unknown): boolean {
  if (Array.isArray(value) || value instanceof Uint8Array)
    return Array.from<unknown>(value).some(saysExplicit);
  return ['string', 'number', 'boolean'].includes(typeof value) && EXPLICIT_VALUE.test(String(value).trim());
}

export function isMarkedExplicit({ native }: IAudioMetadata): boolean {
  return Object.values(native)
    .flat()
    .some(({ id, value }) => ADVISORY_TAG.test(id) && saysExplicit(value));
}

export function frontCover({ common }: IAudioMetadata): IPicture | undefined {
  const pictures = common.picture?.filter(({ data }) => data.length > 0 && data.length <= MAX_PICTURE_BYTES);
  return pictures?.find(({ type }) => type === 'Cover (front)') ?? pictures?.[0];
}
