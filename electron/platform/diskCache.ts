import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { despiteAntivirusAsync } from './antivirus.ts';
import type { Log } from './log.ts';

export interface DiskCache {
  /** The bytes kept under `key`, or else those that `make` gives. Null is passed on and not kept. */
  fetch: (key: string, make: () => Promise<Uint8Array | null>) => Promise<Uint8Array | null>;
  clear: () => Promise<void>;
}

/** A folder of at most `maxBytes`, which drops what was used longest ago. A disk that fails only makes it slower. */
export function createDiskCache(folder: string, maxBytes: number, log: Log): DiskCache {
  const inFlight = new Map<string, Promise<Uint8Array | null>>();
  /** Sizes by file name, oldest first. Read on the first write, so that start-up pays nothing. */
  let ledger: Promise<Map<string, number>> | undefined;
  let clearings = 0;

  async function readLedger(): Promise<Map<string, number>> {
    const names = await readdir(folder).catch(() => []);
    const files = [];
    for (const name of names) {
      const file = await stat(join(folder, name)).catch(() => null);
      if (file) files.push({ name, size: file.size, usedAt: file.mtimeMs });
    }
    return new Map(files.sort((a, b) => a.usedAt - b.usedAt).map(({ name, size }) => [name, size]));
  }

  function markUsed(sizes: Map<string, number> | undefined, name: string, size: number): void {
    sizes?.delete(name);
    sizes?.set(name, size);
  }

  async function keep(name: string, bytes: Uint8Array): Promise<void> {
    const sizes = await (ledger ??= readLedger());
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await mkdir(folder, { recursive: true });
    await despiteAntivirusAsync(() =>
      writeFileAtomic(join(folder, name), Buffer.from(bytes), { fsync: false }),
    );
    markUsed(sizes, name, bytes.length);
    let total = Array.from(sizes.values()).reduce((sum, size) => sum + size, 0);
    const dropped = [];
    for (const [oldest, size] of sizes) {
      if (total <= maxBytes) break;
      total -= size;
      sizes.delete(oldest);
      dropped.push(rm(join(folder, oldest), { force: true }));
    }
    await Promise.all(dropped);
  }

  async function load(name: string, make: () => Promise<Uint8Array | null>): Promise<Uint8Array | null> {
    const kept = await readFile(join(folder, name)).catch(() => null);
    if (kept?.length) {
      markUsed(await ledger, name, kept.length);
      await utimes(join(folder, name), new Date(), new Date()).catch(() => undefined);
      return kept;
    }
    const clearingsBefore = clearings;
    const bytes = await make();
    if (bytes && bytes.length <= maxBytes && clearings === clearingsBefore) {
      await keep(name, bytes).catch((error: unknown) => log.warn('Could not write to a cache', error));
    }
    return bytes;
  }

  return {
    fetch(key, make) {
      const name = createHash('sha256').update(key).digest('hex');
      const loading = inFlight.get(name) ?? load(name, make).finally(() => inFlight.delete(name));
      inFlight.set(name, loading);
      return loading;
    },
    async clear() {
      clearings += 1;
      ledger = undefined;
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
