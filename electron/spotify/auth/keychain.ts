import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SECOND } from '#shared/calendar.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { type Keytar, loadKeytar } from '../../platform/keytar.ts';
import { within } from '../timeouts.ts';

/** One refresh token a parent. Each call rejects when the keychain is missing or locked. */
export interface Keychain {
  read: (parentId: string) => Promise<string | null>;
  write: (parentId: string, token: string) => Promise<void>;
  erase: (parentId: string) => Promise<void>;
}

export const KEYCHAIN_SERVICE = 'Ritournelle Spotify';
export const KEYCHAIN_ID_FILE = 'keychain-id';
/** Where this folder exists, a stand-in's worthless tokens go in it: the demo needs no keychain, and leaves nothing in one. */
export const STAND_IN_TOKENS = 'stand-in-tokens';
/** Long enough to answer the system's own prompt. */
const PROMPT_MS = 30 * SECOND;

async function readIfPresent(file: string): Promise<string | null> {
  try {
    return await readFile(file, 'utf8');
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return null;
    throw error;
  }
}

function systemKeychain(dataFolder: string): Keychain {
  /** Entries are named after the data folder's own id, so that no other installation overwrites them. */
  async function entryOf(parentId: string): Promise<string> {
    const file = join(dataFolder, KEYCHAIN_ID_FILE);
    if (!(await readIfPresent(file))) await writeFile(file, randomUUID(), { flush: true });
    return `${await readIfPresent(file)}:${parentId}`;
  }

  async function open<T>(parentId: string, work: (keytar: Keytar, entry: string) => Promise<T>) {
    return within(PROMPT_MS, 'keychainLocked', work(loadKeytar(), await entryOf(parentId)));
  }

  return {
    read: (parentId) => open(parentId, (keytar, entry) => keytar.getPassword(KEYCHAIN_SERVICE, entry)),
    write: (parentId, token) =>
      open(parentId, (keytar, entry) => keytar.setPassword(KEYCHAIN_SERVICE, entry, token)),
    async erase(parentId) {
      await open(parentId, (keytar, entry) => keytar.deletePassword(KEYCHAIN_SERVICE, entry));
    },
  };
}

export function keychainOf(dataFolder: string, onStandIn: boolean): Keychain {
  const folder = join(dataFolder, STAND_IN_TOKENS);
  if (!onStandIn || !existsSync(folder)) return systemKeychain(dataFolder);
  return {
    read: (parentId) => readIfPresent(join(folder, parentId)),
    write: (parentId, token) => writeFile(join(folder, parentId), token),
    erase: (parentId) => rm(join(folder, parentId), { force: true }),
  };
}
