import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/calendar.ts';
import { DEFAULT_RULES } from '#shared/rules.ts';
import { blankChild, proposalFor } from '../../../renderer/parent/children/newChild.ts';
import { typedDate } from '../../../renderer/ui/typedDate.ts';
import { startFamily } from '#tests/support/family.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { addChild, signInChild, signInParent, unlockToParentSpace } from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';
import { household } from '../safekeeping/household.ts';

const HOUSEHOLD = { defaults: DEFAULT_RULES, today: '2027-01-12' };
const proposal = (birthDate: string | null, home = HOUSEHOLD) =>
  proposalFor({ ...blankChild([], undefined), birthDate, pin: '1234' }, home);

test.each([
  ['12/04/1988', '1988-04-12'],
  [' 2-4-1988 ', '1988-04-02'],
  ['12.04.1988', '1988-04-12'],
  ['12041988', '1988-04-12'],
  ['1er Février 2020', '2020-02-01'],
  ['3 juil. 2020', '2020-07-03'],
  ['1988-04-12', '1988-04-12'],
  ['3 jui 2020', null],
  ['29/02/2021', null],
  ['04/13/1988', null],
  ['12/04/88', null],
  ['', null],
])('the date typed as "%s" is %s', (text, date) => expect(typedDate(text)).toBe(date));

describe('what is proposed for a new child', () => {
  test.each([
    ['2022-05-03', 'open', 'strict', 70],
    ['2018-09-01', 'pin', 'enhanced', 80],
    [null, 'pin', 'strict', 70],
    ['pas une date', 'pin', 'strict', 70],
  ])('born %s: %s, %s, volume %i', (birthDate, signInMode, filterLevel, volumeCeiling) =>
    expect(proposal(birthDate)).toMatchObject({ signInMode, overrides: { filterLevel, volumeCeiling } }),
  );

  test('is not looser than the household’s level and volume', () => {
    const defaults = { ...DEFAULT_RULES, filterLevel: 'strict' as const, volumeCeiling: 50 };
    expect(proposal('2014-01-01', { ...HOUSEHOLD, defaults }).overrides).toMatchObject({
      filterLevel: 'strict',
      volumeCeiling: 50,
    });
  });
});

test('a first story can start at any hour of any day, and the next day’s rules are untouched', async () => {
  const { app, parent } = await startFamily([], {}, '2027-01-11T00:10+01:00');
  await unlockToParentSpace(app.call);
  const allowances = async () => (await app.call('rules.get')).children.map(({ allowance }) => allowance);
  for (const [name, birthDate] of [
    ['Zoé', '2022-05-03'],
    ['Noé', '2018-09-01'],
    ['Inès', '2014-01-01'],
  ] as const)
    await addChild(app.call, { ...proposal(birthDate), name, signInMode: 'open', pin: '' });
  const childIds = (await app.call('children.list')).map(({ id }) => id);

  for (let day = 0; day < 24; day += 1) {
    for (const allowance of await allowances()) expect(allowance.extraMinutes).toBe(0);
    expect((await app.call('rules.get')).daysOff).toEqual([]);
    await app.call('rules.openForAStory', { childIds });
    for (const { only, leftMs, today, now } of await allowances()) {
      expect(only, `${today} ${now}`).not.toBe('music');
      expect(leftMs, `${today} ${now}`).toBeGreaterThanOrEqual(15 * MINUTE);
    }
    await app.restart(() => app.clock.jump(DAY + HOUR));
    await signInParent(app.call, parent);
  }
});

test('a parent sees what a child heard today for the first time, once each', async () => {
  const music = collection('album', 'Rondes', [track('Connue'), track('Nouvelle')]);
  const [, known, fresh] = music;
  const { app, lea } = await startFamily(music, {}, '2027-01-11T10:00+01:00');
  async function hear(...uris: string[]) {
    for (const uri of uris) {
      await app.call('player.play', { uri });
      await app.clock.advance(20_000);
    }
    await app.call('player.pause');
  }
  await hear(known!.uri);
  await app.restart(() => app.clock.jump(DAY));
  await signInChild(app.call, lea);
  await hear(fresh!.uri, known!.uri, fresh!.uri);
  await unlockToParentSpace(app.call);
  expect(await app.call('history.newToday', lea)).toMatchObject([{ entry: { title: 'Nouvelle' } }]);
});

test('a backup opens on a computer with no account, and on no other', async () => {
  const old = await household();
  const file = await old.exported();
  const app = await startApp();
  app.desktop.pickFiles = async () => [file];
  const preview = await app.call('backups.previewAtFirstLaunch');
  expect(preview).toMatchObject({ contents: { children: ['Léa'] }, loosenings: [] });
  const choice = { ticket: preview!.ticket, loosen: false };
  await app.call('backups.restoreAtFirstLaunch', choice);
  await app.restart();

  await expect(app.call('backups.previewAtFirstLaunch')).rejects.toMatchObject({ code: 'CONFLICT' });
  await expect(app.call('backups.restoreAtFirstLaunch', choice)).rejects.toMatchObject({ code: 'CONFLICT' });
  await signInChild(app.call, old.lea);
  await signInParent(app.call, old.parent);
  expect(await app.call('parents.list')).toMatchObject([{ email: old.parent.email, admin: true }]);
});
