import { dirname, parse } from 'node:path';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import type { PlaylistFile } from '#shared/contract/library.ts';
import { PLAYLIST_LIMITS } from '#shared/playlists.ts';
import { withFile } from '../../platform/drives/blocking.ts';
import { unmarked } from '../../platform/drives/names.ts';
import type { Finder } from './finder.ts';
import { parseM3u } from './m3u.ts';

/** Room for the longest playlist that the app keeps, with long paths and a remark on each. */
const MAX_BYTES = 4 * 2 ** 20;
const MISSING = { listed: 20, length: 300 };

export interface PlaylistContents extends Pick<
  PlaylistFile,
  'title' | 'missing' | 'missingCount' | 'problem'
> {
  /** The indexed files that it names, in its order and each once. */
  paths: string[];
}

function textOf(path: string): string | null {
  const bytes = withFile(path, (file) => (file.size() > MAX_BYTES ? null : file.read(0, file.size())));
  return bytes && iconv.decode(bytes, detect(bytes) ?? 'utf8');
}

const asTitle = (name: string): string =>
  unmarked(name).normalize('NFC').slice(0, PLAYLIST_LIMITS.title).toWellFormed().trim();

export function readPlaylistFile(path: string, finder: Finder): PlaylistContents {
  const nothing = { title: asTitle(parse(path).name), paths: [], missing: [], missingCount: 0 };
  let text: string | null;
  try {
    text = textOf(path);
  } catch {
    return { ...nothing, problem: 'unreadable' };
  }
  if (text === null) return { ...nothing, problem: 'tooLong' };
  const { title, mentions } = parseM3u(text);
  if (mentions.filter(({ mayBeRemark }) => !mayBeRemark).length > PLAYLIST_LIMITS.items)
    return { ...nothing, problem: 'tooLong' };

  const found = new Set<string>();
  const missing = new Set<string>();
  for (const { written, paths, mayBeRemark } of mentions) {
    const find = mayBeRemark ? finder.exactly : finder.nearest;
    const file = paths.map((each) => find(each, dirname(path))).find(Boolean);
    if (file) found.add(file.path);
    else if (!mayBeRemark) missing.add(written);
  }
  const isOnline = mentions.some(({ paths }) => paths.length === 0);
  return {
    title: asTitle(title ?? '') || nothing.title,
    paths: [...found],
    missing: [...missing].slice(0, MISSING.listed).map((line) => line.slice(-MISSING.length).toWellFormed()),
    missingCount: missing.size,
    problem: found.size > 0 ? null : isOnline ? 'online' : missing.size > 0 ? 'nothingFound' : 'empty',
  };
}
