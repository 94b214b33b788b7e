import { addAbortListener } from 'node:events';
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { AudioRequest, OpenedAudio } from '../../catalogue/source.ts';
import { renameFile } from '../../platform/antivirus.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { inBackground, type Log } from '../../platform/log.ts';
import { MAX_COPY_BYTES } from '../formats/access.ts';
import { digest } from '../identity.ts';
import { type CopyJob, makeCopy } from './makeCopy.ts';

export interface Original extends Omit<CopyJob, 'target'> {
  /** Changes with its bytes. */
  stamp: string;
}

export interface Copies {
  /** A copy that the window can play and seek in, made if need be. It is kept at least until it is released. */
  open: (original: Original, request: AudioRequest) => Promise<OpenedAudio>;
  close: () => Promise<void>;
}

/** A copy that is being made or played. */
interface Use {
  ready: Promise<void>;
  users: Set<AudioRequest>;
  giveUp: AbortController;
}

const KINDS = {
  decode: { extension: '.wav', mime: 'audio/wav' },
  rewrap: { extension: '.mp4', mime: 'audio/mp4' },
};
const DRAFT = '.part';

/** A folder of at most `maxBytes`, which drops the copies played longest ago. A copy gets its name once it is whole. */
export function createCopies(folder: string, log: Log, maxBytes = MAX_COPY_BYTES): Copies {
  const inUse = new Map<string, Use>();
  const drafts = new Map<string, Promise<void>>();

  /** So that no copy is found while it is being removed. */
  const inTurn = pLimit(1);
  const trimTo = (allowedBytes: number): Promise<void> => inTurn(() => removeOver(allowedBytes));

  /** Also removes the drafts that a kill left behind. */
  async function removeOver(allowedBytes: number): Promise<void> {
    const files = [];
    for (const name of await readdir(folder).catch(() => [])) {
      const file = await stat(join(folder, name)).catch(() => null);
      if (file && !drafts.has(name)) files.push({ name, size: file.size, playedAt: file.mtimeMs });
    }
    let total = files.reduce((sum, { size }) => sum + size, 0);
    const isDraft = ({ name }: { name: string }): number => Number(name.endsWith(DRAFT));
    for (const file of files.sort((a, b) => isDraft(b) - isDraft(a) || a.playedAt - b.playedAt)) {
      if (inUse.has(file.name) || (total <= allowedBytes && !isDraft(file))) continue;
      await rm(join(folder, file.name), { force: true }).then(
        () => (total -= file.size),
        (error: unknown) => log.warn('Could not remove a decoded copy', error),
      );
    }
  }

  async function make({ path, access }: Original, name: string, use: Omit<Use, 'ready'>): Promise<void> {
    const target = join(folder, randomUUID() + DRAFT);
    const making = mkdir(folder, { recursive: true })
      .then(() =>
        makeCopy({ path, access, target }, use.giveUp.signal, (fraction) => {
          for (const user of use.users) user.onArrival?.(fraction);
        }),
      )
      .then(() => renameFile(target, join(folder, name)));
    drafts.set(basename(target), making);
    try {
      await making;
    } finally {
      drafts.delete(basename(target));
      await trimTo(maxBytes);
    }
  }

  async function provide(original: Original, name: string, use: Omit<Use, 'ready'>): Promise<void> {
    const now = new Date();
    const isKept = await inTurn(() => utimes(join(folder, name), now, now)).then(
      () => true,
      () => false,
    );
    if (isKept) return;
    await make(original, name, use).catch(async (error: unknown) => {
      if (systemCodeOf(error) !== 'ENOSPC') throw error;
      await trimTo(0);
      await make(original, name, use);
    });
  }

  return {
    async open(original, { signal, onArrival }) {
      signal.throwIfAborted();
      const { extension, mime } = KINDS[original.access];
      const name = digest(original.path, original.stamp) + extension;
      const fresh = { users: new Set<AudioRequest>(), giveUp: new AbortController() };
      const use = inUse.get(name) ?? { ...fresh, ready: provide(original, name, fresh) };
      const user = { signal, onArrival };
      inUse.set(name, use);
      use.users.add(user);

      function release(): void {
        if (!use.users.delete(user) || use.users.size > 0) return;
        inUse.delete(name);
        use.giveUp.abort();
        inBackground(log, 'trim the decoded copies', trimTo(maxBytes));
      }

      const { promise: ready, resolve, reject } = Promise.withResolvers<void>();
      const listening = addAbortListener(signal, () => reject(signal.reason));
      use.ready.then(resolve, reject);
      try {
        await ready;
        return { path: join(folder, name), mime, release };
      } catch (error) {
        release();
        throw error;
      } finally {
        listening[Symbol.dispose]();
      }
    },
    async close() {
      for (const { giveUp } of inUse.values()) giveUp.abort();
      await Promise.allSettled(drafts.values());
    },
  };
}
