import { execFileSync } from 'node:child_process';
import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MINUTE } from '#shared/calendar.ts';
import { addChild, type Call, signUpParent } from '#tests/support/people.ts';
import { startDebuggable } from '../../scripts/desktop/debuggable.ts';
import { ROOT } from '../../scripts/setup/folders.js';
import { call as callThrough } from './support/calls.ts';
import { expect, test } from './support/index.ts';
import { asOrdinaryUser, hearFileAndPodcast, windowAt } from './support/installed.ts';

/** What belongs to this checkout, its user or their desktop session. */
const NOT_INHERITED = /^(RITOURNELLE_|NODE_COMPILE_CACHE|npm_|XDG_|DBUS_|INIT_CWD|MAMBA_ROOT)/;

test('an ordinary user clones the last commit, runs `npm start`, and a child listens', async ({
  scratch,
  speaker,
}) => {
  test.setTimeout(20 * MINUTE);
  const home = join(scratch, 'home');
  const clone = join(home, 'ritournelle');
  await chmod(scratch, 0o755);
  await mkdir(home);
  execFileSync('git', ['clone', '--quiet', pathToFileURL(ROOT).href, clone]);
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  const running = await startDebuggable('npm', ['start', '--', '--disable-gpu'], {
    cwd: clone,
    env: { ...Object.fromEntries(inherited), HOME: home },
    detached: true,
    ...asOrdinaryUser(home),
  });
  try {
    const page = await windowAt(running.endpoint);
    const call: Call = (name, input) => callThrough(page, name, input);
    await signUpParent(call);
    await hearFileAndPodcast(page, await addChild(call), speaker, scratch);
    expect(await call('session.get', undefined)).toMatchObject({ locked: true, who: { role: 'child' } });
  } finally {
    // npm would leave what it started, so the whole group is ended.
    process.kill(-running.process.pid!);
  }
  await speaker.waitForSilence();
});
