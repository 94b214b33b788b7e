import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Under Wine, Linux's ffmpeg does the work, and understands a Windows path that is a whole argument. */
export async function ffmpeg(args: string[]): Promise<void> {
  const all = ['-nostdin', '-loglevel', 'error', ...args];
  const relay = process.env.RITOURNELLE_FFMPEG_URL;
  if (relay) {
    const response = await fetch(relay, { method: 'POST', body: JSON.stringify(all) });
    if (!response.ok) throw new Error(await response.text());
  } else await promisify(execFile)('ffmpeg', all);
}
