import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { startWorker } from '../../platform/workers.ts';

/** With r = 8 and p = 3, one of OWASP's settings for scrypt: 32 MiB for each hash. */
export const SCRYPT_COST = 2 ** 15;

const SALT_BYTES = 16;
const HASH_BYTES = 32;

async function derive(secret: string, salt: Buffer, cost: number): Promise<Buffer> {
  // "é" is one code point on some keyboards and two on others.
  const order = [
    secret.normalize('NFKC'),
    salt,
    HASH_BYTES,
    { N: cost, r: 8, p: 3, maxmem: 2 ** 27 },
  ] as const;
  if (!process.versions.electron) {
    return new Promise((resolve, reject) => {
      scrypt(...order, (error, hash) => (error ? reject(error) : resolve(hash)));
    });
  }
  // Electron's `scrypt` checks its settings by computing the whole hash, on the thread that calls it.
  const worker = startWorker('accounts/credentialStore/scrypt');
  worker.postMessage(order);
  const message: unknown[] = await once(worker, 'message');
  return Buffer.from(String(message[0]), 'base64');
}

/** `scrypt$cost$salt$hash`: the cost travels with the hash, so it can rise later. */
export async function hashSecret(secret: string, cost: number): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const hash = await derive(secret, salt, cost);
  return ['scrypt', cost, salt.toString('base64'), hash.toString('base64')].join('$');
}

export async function matchesHash(secret: string, stored: string): Promise<boolean> {
  const [, cost, salt = '', hash = ''] = stored.split('$');
  const expected = Buffer.from(hash, 'base64');
  if (expected.length !== HASH_BYTES) return false;
  return timingSafeEqual(await derive(secret, Buffer.from(salt, 'base64'), Number(cost)), expected);
}
