import { unescape } from 'node:querystring';

/** One line of a playlist file that names a track. */
export interface Mention {
  written: string;
  /** The paths that it may stand for, with `/` between their names. None for an address on the internet. */
  paths: string[];
  /** It starts with `#`, so it is a remark unless a file beside the playlist has this very name. */
  mayBeRemark: boolean;
}

export interface M3u {
  title: string | null;
  mentions: Mention[];
}

const TITLE = /^#PLAYLIST:\s*(.+)/i;
const DIRECTIVE = /^#\s*EXT/i;
const FILE_ADDRESS = /^file:(\/\/(localhost)?)?/i;
const WEB_ADDRESS = /^(https?|mms|rtsp|spotify):/i;

function pathsIn(line: string): string[] {
  if (WEB_ADDRESS.test(line)) return [];
  const path = line
    .replace(/^"(.*)"$/, '$1')
    .replace(FILE_ADDRESS, '')
    .replaceAll('\\', '/');
  // VLC escapes even a relative path as an address, while a file may well be called « 100%25 ».
  return [...new Set([path, unescape(path)])];
}

/** The format has no standard: a path a line, and remarks after `#`. */
export function parseM3u(text: string): M3u {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\p{Cc}/gu, '').trim())
    .filter(Boolean);
  return {
    title: lines.map((line) => TITLE.exec(line)?.[1]).find(Boolean) ?? null,
    mentions: lines
      .filter((line) => !DIRECTIVE.test(line))
      .map((line) => ({ written: line, paths: pathsIn(line), mayBeRemark: line.startsWith('#') })),
  };
}
