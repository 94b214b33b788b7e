import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { runsTypeScript } from '../../../scripts/setup/node.js';
import { matchesLock } from '../../../scripts/setup/packages.js';
import { ROOT } from '../../../scripts/setup/folders.js';

describe('set-up', () => {
  it('knows the task of every npm script', () => {
    const { stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/run.js')], { encoding: 'utf8' });
    const known = /run\.js (\S+)/.exec(stderr)![1]!.split('|');
    const asked = Object.values(manifest.scripts).flatMap(
      (script) => /run\.js (\S+)/.exec(script)?.[1] ?? [],
    );
    expect(known.toSorted()).toEqual(asked.toSorted());
    expect(known.filter((task) => !existsSync(join(ROOT, 'scripts', `${task}.ts`)))).toEqual([]);
  });

  it('accepts only a Node that strips types by default', () => {
    const versions = ['18.20.0', '20.20.2', '22.17.1', '22.18.0', '23.5.0', '23.6.0', '24.0.0', '26.1.0'];
    expect(versions.filter(runsTypeScript)).toEqual(['22.18.0', '23.6.0', '24.0.0', '26.1.0']);
  });

  it('reinstalls when a locked package is missing or at another version, unless it is optional and absent', () => {
    const locked = {
      '': { version: '1' },
      zod: { version: '4' },
      fsevents: { version: '2', optional: true },
    };
    expect(matchesLock(locked, { zod: { version: '4' } })).toBe(true);
    expect(matchesLock(locked, {})).toBe(false);
    expect(matchesLock(locked, { zod: { version: '3' } })).toBe(false);
    expect(matchesLock(locked, { zod: { version: '4' }, fsevents: { version: '1' } })).toBe(false);
  });
});
