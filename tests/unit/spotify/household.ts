import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { STAND_IN_TOKENS } from '#electron/spotify/auth/keychain.ts';
import type { EntryKind } from '#shared/music.ts';
import { connectSpotify, keepTokensIn } from '#tests/spotify/connect.ts';
import { passTime } from '#tests/spotify/passTime.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';
import { addChild, signInChild, signInParent, signUpParent } from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

/** A signed-in parent and the stand-in, on one clock. */
export async function householdWithoutSpotify() {
  const clock = fakeClock();
  const standIn = await startStandIn({ now: clock.wall });
  onTestFinished(standIn.close);
  const app = await startApp({ clock, environment: { spotifyUrl: standIn.url } });
  const parent = await signUpParent(app.call);
  await keepTokensIn(app.dataDir);
  const tokens = join(app.dataDir, STAND_IN_TOKENS);

  return {
    app,
    standIn,
    parent,
    /** A folder in its place makes the keychain fail. */
    tokenFile: join(tokens, parent.parentId),
    call: app.call,
    catalogue: standIn.catalogue,
    keptTokens: () =>
      existsSync(tokens) ? readdirSync(tokens).map((name) => readFileSync(join(tokens, name), 'utf8')) : [],
    search: (text: string, kind: EntryKind = 'track', page = 0) =>
      app.call('music.search', { text, kind, page, where: 'remote' }),
    noticeTitles: async () =>
      (await app.call('notices.list'))
        .filter(({ key }) => key.startsWith('spotify'))
        .map(({ title }) => title),
    pass: (ms: number, stepMs?: number) => passTime(app, ms, stepMs),
    /** Quits, and comes back as the parent that much later. */
    comeBack: async (afterMs = 0) => {
      await app.restart(() => clock.jump(afterMs));
      await signInParent(app.call);
    },
    signInNewChild: async (filterLevel: 'basic' | 'strict' = 'basic', approved: string[] = []) => {
      const child = await addChild(app.call);
      await app.call('rules.setOverrides', {
        childId: child.childId,
        overrides: { filterLevel, volumeCeiling: 60 },
      });
      await app.call('rules.approve', { childId: child.childId, uris: approved });
      await signInChild(app.call, child);
      return child;
    },
  };
}

export async function household() {
  const home = await householdWithoutSpotify();
  await connectSpotify(home.call);
  return home;
}

export const titlesOf = ({ entries }: { entries: { title: string }[] }): string[] =>
  entries.map(({ title }) => title);
