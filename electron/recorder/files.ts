import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import type { OpenedAudio } from '../catalogue/source.ts';
import { despiteAntivirusAsync } from '../platform/antivirus.ts';
import type { Paths } from '../platform/paths.ts';
import { startWorker } from '../platform/workers.ts';
import type { PartRow } from './store.ts';

/** The files that the window plays, each made from some parts when it is first wanted. */
export interface StoryFiles {
  open: (parts: PartRow[]) => Promise<OpenedAudio>;
  /** Deletes every file but those of these runs of parts, and those being played. */
  keepOnly: (runs: PartRow[][]) => Promise<void>;
  /** Resolves once no file is being made. */
  settled: () => Promise<void>;
}

function nameOf(parts: PartRow[]): string {
  const content = parts.map(({ id, packets }) => `${id} ${packets}`).join();
  return `${createHash('sha256').update(content).digest('hex')}.webm`;
}

export function createStoryFiles(paths: Paths): StoryFiles {
  const folder = join(paths.rebuildable, 'stories');
  const inUse = new Set<{ name: string }>();
  const inTurn = pLimit(1);

  async function make(path: string, parts: PartRow[]): Promise<void> {
    const workerData = { database: paths.familyDb, partIds: parts.map(({ id }) => id) };
    const [file] = z
      .tuple([z.instanceof(ArrayBuffer)])
      .parse(await once(startWorker('recorder/join', { workerData }), 'message'));
    await mkdir(folder, { recursive: true });
    await despiteAntivirusAsync(() => writeFileAtomic(path, Buffer.from(file)));
  }

  return {
    open: (parts) =>
      inTurn(async () => {
        const use = { name: nameOf(parts) };
        const path = join(folder, use.name);
        if (!existsSync(path)) await make(path, parts);
        inUse.add(use);
        return { path, mime: 'audio/webm', release: () => void inUse.delete(use) };
      }),
    keepOnly: (runs) =>
      inTurn(async () => {
        const kept = new Set([...runs.map(nameOf), ...inUse.values().map(({ name }) => name)]);
        for (const name of existsSync(folder) ? await readdir(folder) : [])
          if (!kept.has(name)) await rm(join(folder, name), { force: true, maxRetries: 3 });
      }),
    settled: () => inTurn(() => {}),
  };
}
