import { homedir, hostname, release } from 'node:os';
import { basename } from 'node:path';
import { SECOND } from '#shared/calendar.ts';
import app from '../../../package.json' with { type: 'json' };
import type { Timers } from '../../platform/clock.ts';

const MOST_LINES = 200;
const LONGEST_LINE = 400;
const LONGEST_TEXT = 10 * LONGEST_LINE;
/** A query, a password in an address, an e-mail address, a home folder's name, and what follows a label that says it. */
const SHAPES = [
  /(?<=:\/\/[^\s?#]*[?#])[^\s"']+/g,
  /(?<=:\/\/)[^\s/]+(?=@)/g,
  /[\p{L}\p{N}._%+-]+(@|%40)[\p{L}\p{N}.-]+/gu,
  /(?<=[\\/](home|users)[\\/]+)[^\\/"]+/gi,
  /(?<=Bearer |spotify:user:)[^\s"']+/g,
];
const LONG_RUN = /[\w-]{22,}/g;
/** Words strung together, as in a flag, a constant or an identifier. A token has no such order. */
const READABLE = /^([a-z_-]+|[A-Z_]+|[a-z]*([A-Z][a-z]{2,})+)$/;

/** Finds a name or a path whatever stands between its words: a log may have doubled its backslashes. */
function patternOf(name: string): RegExp[] {
  const words = name.match(/[\p{L}\p{N}]+/gu)?.join('[^\\p{L}\\p{N}]+') ?? '';
  return words.length > 1 ? [new RegExp(`(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])`, 'giu')] : [];
}

/** Takes out of one line the names that are known, and whatever has the shape of a secret: a browser or Spotify may say anything. */
export function withoutSecrets(text: string, known: string[]): string {
  // All are sought in the whole text, as hiding one first could break up another.
  const found = [
    ...[...SHAPES, ...known.flatMap(patternOf)].flatMap((pattern) => [...text.matchAll(pattern)]),
    ...text.matchAll(LONG_RUN).filter(([run]) => !READABLE.test(run)),
  ];
  const characters = text.split('');
  for (const { index, 0: secret } of found) characters.fill('\n', index, index + secret.length);
  return characters.join('').replace(/\n+/g, '[hidden]');
}

/** What happened in one sound test, for whoever will fix it: technical, and so in English like the log. */
export interface Report {
  add: (text: string) => void;
  /** `known` are the names that this family would not want in it. */
  write: (verdict: string, known: string[]) => string;
}

export function startReport(clock: Timers): Report {
  const startedAt = clock.monotonic();
  const lines: string[] = [];
  let latest = '';
  return {
    add(text) {
      if (text === latest) return;
      latest = text;
      // A flood keeps its beginning and its end.
      if (lines.length === MOST_LINES) lines.splice(MOST_LINES / 2, 2, '…');
      const seconds = ((clock.monotonic() - startedAt) / SECOND).toFixed(1).padStart(5);
      lines.push(`${seconds} s  ${text.slice(0, LONGEST_TEXT).replace(/\s+/g, ' ').trim()}`);
    },
    write(verdict, known) {
      const { platform, arch, versions } = process;
      const secrets = [...known, homedir(), basename(homedir()), hostname()];
      return [
        `Ritournelle ${app.version} sound test: ${verdict}`,
        `${platform} ${release()} ${arch}, Electron ${versions.electron ?? 'absent'}`,
        // Cut only afterwards: half a secret would not be recognised.
        ...lines.map((line) => withoutSecrets(line, secrets).slice(0, LONGEST_LINE)),
      ].join('\n');
    },
  };
}
