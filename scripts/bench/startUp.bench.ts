import { setTimeout as sleep } from 'node:timers/promises';
import { atRest, memoryOf } from './app/processes.ts';
import { beside, launchFigure, prepareRivals } from './app/rivals.ts';
import type { AppWindow } from './app/window.ts';
import type { Bench } from './figure.ts';
import { interleaved } from './measure.ts';

/** Long enough for the scan and the backup that follow a launch to have begun. */
const SETTLING_MS = 3000;

async function memoryAtRest({ pid }: AppWindow): Promise<number> {
  await sleep(SETTLING_MS);
  await atRest(pid);
  return memoryOf(pid);
}

/** Start-up alone, for an ordinary family: 1,000 files and 10,000 plays. */
const bench: Bench = async ({ quick, scratch }) => {
  const rivals = await prepareRivals(scratch, 0.02);
  const { ours, bare } = rivals;
  const launch = await launchFigure(rivals, 'ordinary family', quick ? 1 : 21);
  const memories = await interleaved(
    quick ? 1 : 3,
    () => ours(memoryAtRest),
    () => bare(memoryAtRest),
  );
  return [
    launch,
    {
      name: 'Memory at the picker, ordinary family',
      unit: 'MiB',
      ...beside(memories[0], memories[1]),
      target: { timesBaseline: 1.3 },
    },
  ];
};

export default bench;
