import { randomBytes } from 'node:crypto';
import { startStopwatch, type Stopwatch, type TimeSource } from './credentialStore/stopwatch.ts';
import type { Session } from './session.ts';

/** One token at a time, which stands for a secret that a parent has just typed. */
export interface Tokens {
  /** `prove` checks the secret and answers whose it is. */
  issue: (lifeMs: number, prove: () => Promise<string> | string) => Promise<string>;
  /** Null once its life is over, or the computer has changed hands. Using it does not prolong it. */
  parentOf: (token: string) => string | null;
  /** True of a dead token too, so that it is not counted as a wrong password. */
  isToken: (text: string) => boolean;
  revoke: (token: string) => void;
}

const randomText = (): string => randomBytes(24).toString('base64url');

export function createTokens(clock: TimeSource, session: Pick<Session, 'handovers'>): Tokens {
  const prefix = randomText();
  let live: { token: string; parentId: string; lifeMs: number; age: Stopwatch; handovers: number } | null =
    null;

  return {
    async issue(lifeMs, prove) {
      // Counted first: a child may sign in while the secret is being hashed.
      const handovers = session.handovers();
      const parentId = await prove();
      live = { token: prefix + randomText(), parentId, lifeMs, age: startStopwatch(clock), handovers };
      return live.token;
    },
    parentOf: (token) =>
      live?.token === token && live.age() < live.lifeMs && live.handovers === session.handovers()
        ? live.parentId
        : null,
    isToken: (text) => text.startsWith(prefix),
    revoke(token) {
      if (live?.token === token) live = null;
    },
  };
}
