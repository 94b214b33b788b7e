import { Speaker } from '#tests/e2e/support/speaker.ts';
import { signInChild } from '#tests/support/people.ts';
import { atRest } from './app/processes.ts';
import { beside, launchFigure, prepareRivals } from './app/rivals.ts';
import { holdsInUse, type Visit, visit } from './app/visits.ts';
import type { AppWindow } from './app/window.ts';
import { type Bench, HOLD } from './figure.ts';
import { interleaved } from './measure.ts';

/** The packaged app on a large family, against a bare window of the same Electron. */
const bench: Bench = async ({ quick, scratch }) => {
  const [launches, visits, clicks, dwellMs] = quick ? [1, 1, 2, 2000] : [21, 3, 7, 10_000];
  const rivals = await prepareRivals(scratch, quick ? 0.02 : 1);
  const { family, ours, bare } = rivals;
  const { child, hit } = family;
  const launch = await launchFigure(rivals, 'large family', launches);

  const protocol = { speaker: await Speaker.listen(), clicks, dwellMs };
  const visitOurs = (window: AppWindow): Promise<Visit> => {
    const enter = (): Promise<void> => signInChild(window.call, child);
    const stop = (): Promise<void> => window.call('player.stop', undefined);
    return visit(window, { enter, stop, playButton: `Lire ${hit.title}` }, protocol);
  };
  const visitBare = (window: AppWindow): Promise<Visit> => {
    const stop = (): Promise<void> => window.evaluate('sound.pause()');
    return visit(window, { enter: stop, stop, playButton: 'Lire' }, protocol);
  };
  const [ourVisits, bareVisits] = await interleaved(
    visits,
    () => ours(visitOurs),
    () => bare(visitBare),
  );
  protocol.speaker[Symbol.dispose]();
  const holds = await ours(async (window) => {
    await atRest(window.pid);
    return holdsInUse(window, family);
  });

  const of = (key: keyof Visit): ReturnType<typeof beside> =>
    beside(
      ourVisits.map((each) => each[key]),
      bareVisits.map((each) => each[key]),
    );

  return [
    launch,
    { name: 'Memory at the picker', unit: 'MiB', ...of('openedMiB'), target: { timesBaseline: 1.3 } },
    {
      name: 'Memory in the kiosk, playing',
      unit: 'MiB',
      ...of('playingMiB'),
      target: { timesBaseline: 1.3 },
    },
    { name: 'Click to sound at the speaker', unit: 'ms', ...of('clickMs'), target: { overBaseline: 100 } },
    { name: 'Processor, idle in the kiosk', unit: '%', ...of('idlePercent'), target: { atMost: 1 } },
    { name: 'Longest hold of main: the work after launch', ...of('holdAfterLaunchMs'), ...HOLD.elsewhere },
    ...holds,
  ];
};

export default bench;
