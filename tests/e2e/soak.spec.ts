import { MINUTE } from '#shared/calendar.ts';
import { TUNES_URI } from '#shared/music.ts';
import { signInChild, signInParent } from '#tests/support/people.ts';
import { memoryOf } from '../../scripts/bench/app/processes.ts';
import { median } from '../../scripts/bench/measure.ts';
import { expect, test } from './support/index.ts';

const MINUTES = Number(process.env.RITOURNELLE_SOAK_MINUTES ?? 0.25);
const MOST_GROWTH = MINUTES < 5 ? 1.3 : 1.1;

test('a restless child leaves the memory flat and the music playing @long', async ({
  app,
  demo,
  speaker,
}) => {
  test.setTimeout((MINUTES + 3) * MINUTE);
  const page = await app.launch();
  await signInParent(app.call, demo.parent);
  await app.call('rules.setOverrides', { childId: demo.hugo.childId, overrides: { dailyMinutes: [240] } });
  await signInChild(app.call, demo.hugo);
  await app.call('player.setRepeat', { repeat: 'all' });
  await app.call('player.play', { from: TUNES_URI });

  const tabs = ['Playlists', 'Histoires', 'Découverte', 'Accueil'];
  const samples: number[] = [];
  for (const until = Date.now() + MINUTES * MINUTE; Date.now() < until || samples.length < 6;) {
    await page
      .getByRole('navigation')
      .getByRole('link', { name: tabs[samples.length % tabs.length] })
      .first()
      .click();
    await app.call('player.next');
    await speaker.waitForSound();
    await expect
      .poll(async () => (await app.call('player.state')).positionMs, { intervals: [500] })
      .toBeGreaterThan(MINUTES < 5 ? 1000 : 8000);
    samples.push(memoryOf(app.electron.process().pid!));
  }

  // The first third is the warm-up, in which screens and caches fill.
  const third = Math.floor(samples.length / 3);
  const [middle, last] = [median(samples.slice(third, 2 * third)), median(samples.slice(-third))];
  console.log(
    `${samples.length} tracks; memory ${middle.toFixed(0)} MiB in the middle third, ${last.toFixed(0)} MiB in the last`,
  );
  expect(last / middle).toBeLessThan(MOST_GROWTH);
});
