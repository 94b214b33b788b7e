import { join } from 'node:path';
import { expect, it } from 'vitest';
import { addDays } from '#shared/calendar.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';
import { seedDemoFamily } from '../../../scripts/demo/family.ts';

it('the demo family waits at the picker, with eight weeks behind it and today unspent', async () => {
  const dataDir = scratchFolder();
  const { lea, hugo } = await seedDemoFamily(dataDir, { musicDir: join(dataDir, 'samples'), scryptCost: 16 });
  const clock = fakeClock(new Date().toISOString(), new Intl.DateTimeFormat().resolvedOptions().timeZone);
  const { call, services } = await startApp({ dataDir, clock });
  expect(await call('session.get')).toMatchObject({ who: { role: 'nobody' }, locked: false });

  await call('session.signIn', { email: 'parent@exemple.fr', password: 'ritournelle-demo', remember: false });
  expect(await call('children.list')).toMatchObject([
    { name: 'Hugo', age: 9 },
    { name: 'Léa', age: 5 },
  ]);
  expect(services.clock.inDoubt()).toBe(false);
  for (const { rules } of (await call('rules.get')).children)
    expect(rules.hours).toMatchObject([{ enabled: false }]);

  const today = services.clock.today();
  for (const [{ childId }, pin, filterLevel] of [
    [lea, '1234', 'strict'],
    [hugo, '5678', 'basic'],
  ] as const) {
    await call('picker.signIn', { childId, pin });
    expect(await call('allowance.get')).toMatchObject({ closed: null, usedMs: 0, filterLevel });
    expect((await call('favourites.list', {})).total).toBe(5);
    expect((await call('playlists.mine')).length).toBeGreaterThanOrEqual(2);
    const plays = await services.db
      .selectFrom('plays')
      .select('date')
      .where('childId', '=', childId)
      .orderBy('id')
      .execute();
    expect([plays.at(0)?.date, plays.at(-1)?.date]).toEqual([addDays(today, -56), addDays(today, -1)]);
  }
}, 180_000);
