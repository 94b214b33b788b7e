import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/services.ts';
import { copySources } from '../../../scripts/copySources.ts';
import { serve } from './loopback.ts';

const KEYTAR_BINARY = 'build/Release/keytar.node';

/** Node with its npm, git, and the shell in which npm runs every script. */
function pathWithoutToolchain(): string {
  const folder = scratchFolder();
  symlinkSync(process.execPath, join(folder, 'node'));
  for (const program of ['npm', 'git', 'sh']) {
    const found = execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' });
    symlinkSync(found.trim(), join(folder, program));
  }
  return folder;
}

function keytarRelease(content: string): Buffer {
  const folder = scratchFolder();
  mkdirSync(dirname(join(folder, KEYTAR_BINARY)), { recursive: true });
  writeFileSync(join(folder, KEYTAR_BINARY), content);
  return execFileSync('tar', ['-cz', '-C', folder, KEYTAR_BINARY]);
}

test(
  'a clone builds with only Node and git, and gets keytar once it can be downloaded',
  { timeout: 600_000 },
  async ({ skip }) => {
    skip(process.platform === 'win32', 'On Windows, node-gyp finds its tools without the PATH');
    const clone = join(scratchFolder(), 'Mes téléchargements', 'ritournelle');
    copySources(clone);
    let release: Buffer | null = null;
    let downloads = 0;
    const env = {
      // What npm tells its scripts describes this checkout; the clone must do with its own .npmrc.
      ...Object.fromEntries(
        Object.entries(process.env).filter(
          ([name]) => !/^(npm_config_(ignore_scripts|local_prefix)|NODE_ENV)$/.test(name),
        ),
      ),
      PATH: pathWithoutToolchain(),
      npm_config_prefer_offline: 'true',
      npm_config_keytar_binary_host: await serve((_, response) => {
        downloads++;
        response.writeHead(release ? 200 : 404).end(release);
      }),
    };
    // A cache of its own, where keytar's installer will keep the false binary.
    const isolated = { cwd: clone, env: { ...env, npm_config_cache: scratchFolder() } };
    const node = (...args: string[]) => promisify(execFile)('node', args, isolated);
    const ensureKeytar = (required: boolean) =>
      node(
        '-e',
        `require('./scripts/setup/keytar.js').ensureKeytar(process.execPath, { required: ${required} })`,
      );

    const { stderr } = await promisify(execFile)('npm', ['run', 'build'], { cwd: clone, env });
    expect(stderr).toContain('Spotify must be connected again at each launch');
    for (const file of ['main/main.cjs', 'preload/preload.cjs', 'renderer/index.html']) {
      expect(existsSync(join(clone, 'out', file)), file).toBe(true);
    }
    const answer = await node(
      '-p',
      "require('better-sqlite3')(':memory:').prepare('select 6 * 7').pluck().get() + ''",
    );
    expect(answer.stdout.trim()).toBe('42');

    await ensureKeytar(false);
    expect(downloads, 'the next start does not wait for another try').toBe(1);
    await expect(ensureKeytar(true)).rejects.toThrow('neither downloaded nor compiled');

    release = keytarRelease('prebuilt');
    rmSync(join(clone, 'node_modules/.keytar-failed.log'));
    expect((await ensureKeytar(false)).stderr).not.toContain('Spotify');
    expect(readFileSync(join(clone, 'node_modules/keytar', KEYTAR_BINARY), 'utf8')).toBe('prebuilt');
  },
);
