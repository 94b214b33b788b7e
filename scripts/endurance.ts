// The long versions of the tests that `npm test` runs briefly, and two journeys that are too long for it.
import { openTestDesktop } from './desktop/index.ts';
import { build, tool } from './tools.ts';

let ready: Promise<unknown> | undefined;

async function inTheApp(spec: string): Promise<void> {
  await (ready ??= Promise.all([build(), openTestDesktop()]));
  await tool('playwright', ['test', spec]);
}

const PARTS: Record<string, () => Promise<void>> = {
  kills: () => tool('vitest', ['run', 'tests/unit/kills']),
  model: () => tool('vitest', ['run', 'tests/unit/playback/model.test.ts']),
  fuzz: () => tool('vitest', ['run', 'tests/unit/fuzz']),
  soak: () => inTheApp('soak.spec.ts'),
  week: () => inTheApp('week.spec.ts'),
  clone: () => inTheApp('clone.spec.ts'),
  random: () => inTheApp('randomInput.spec.ts'),
};

process.env.RITOURNELLE_ENDURANCE = '1';
process.env.RITOURNELLE_KILLS ??= '1000';
process.env.RITOURNELLE_MODEL_RUNS ??= '300';
process.env.RITOURNELLE_FUZZ_RUNS ??= '10000';
process.env.RITOURNELLE_RANDOM_INPUTS ??= '1000';
process.env.RITOURNELLE_SOAK_MINUTES ??= '30';

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await part();
}
process.exit(0);
