// Stands in for Edge, Chrome and Chromium, with the habits that other clients report of them. `computer.ts` starts it.
import { existsSync, mkdirSync, writeFileSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { dirname, join, relative } from 'node:path';
import type { Traits } from './computer.ts';
import { openPage } from './page.ts';

const traits: Traits = JSON.parse(process.env.STAND_IN_BROWSER!);
const { program, platform, profile } = traits;

function quit(code: number, complaint: string) {
  writeSync(2, `${complaint}\n`);
  process.exit(code);
}

function hasWidevine() {
  if (traits.widevine !== 'downloaded') return () => traits.widevine === 'present';
  const hint = join(profile, 'WidevineCdm', 'latest-component-updated-widevine-cdm');
  const atStart = existsSync(hint);
  return () => {
    if (existsSync(hint)) return atStart || platform !== 'linux';
    mkdirSync(dirname(hint), { recursive: true });
    writeFileSync(hint, '{}');
    return false;
  };
}

function servePipe() {
  const answers = new Socket({ fd: 4, readable: false }).on('error', () => {});
  const send = (message: object) => answers.write(`${JSON.stringify(message)}\0`);
  let unread = '';
  const commands = new Socket({ fd: 3, writable: false }).setEncoding('utf8').on('error', () => {});
  commands.on('close', () => traits.hangs || process.exit(0));
  commands.on('data', (chunk) => {
    const texts = (unread + String(chunk)).split('\0');
    unread = texts.pop()!;
    for (const { id, method, params, sessionId } of texts.map((text) => JSON.parse(text))) {
      send({ id, result: method === 'Browser.getVersion' ? { product: 'StandIn/1.0' } : {} });
      if (method === 'Target.setAutoAttach' && !sessionId) {
        const targetInfo = { targetId: 'first', type: 'page', url: 'about:blank' };
        send({ method: 'Target.attachedToTarget', params: { sessionId: 'first', targetInfo } });
      }
      if (method !== 'Page.navigate') continue;
      mkdirSync(join(profile, 'Default'), { recursive: true });
      void openPage(params.url, hasWidevine(), (text, url) =>
        send({ method: 'Log.entryAdded', params: { entry: { level: 'error', text, url } } }),
      );
    }
  });
}

// Whatever becomes of its test, it does not stay for good.
setTimeout(() => process.exit(0), 120_000);
if (traits.crashes) quit(1, `Trace/breakpoint trap in ${profile}`);
if (program.includes('/snap/') && /(^|[\\/])\./.test(relative(process.env.HOME!, profile)))
  quit(21, `Failed to create ${profile}/SingletonLock: Permission denied (13)`);
if (traits.hasPipe) servePipe();
