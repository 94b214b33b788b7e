import { cpSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FolderSettings } from '#shared/contract/library.ts';
import { type CollectionKind, type EntryKind, isItem } from '#shared/music.ts';
import type { FilterLevel } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import { type AudioFile, writeAudioFile, writeAudioFiles } from '#tests/support/audioFiles.ts';
import {
  addChild,
  type Child,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { scratchFolder, startApp, type TestApp } from '#tests/support/services.ts';

export const titles = (entries: { title: string }[]) => entries.map(({ title }) => title);

/** Untagged files, each with a sound of its own. */
export const tones = (...paths: string[]) =>
  Object.fromEntries(paths.map((path, index) => [path, { hertz: 300 + 100 * index, seconds: 0.1 }]));

/** The titles of the family's files that a child can start, of all that a parent finds in the folders. */
export async function heardBy(app: TestApp, child: Pick<Child, 'childId' | 'pin'>) {
  const { folders } = await app.call('library.overview');
  const opened = await Promise.all(folders.map(({ uri }) => app.call('music.open', { uri })));
  const items = new Map(opened.flatMap(({ entries }) => entries).map((item) => [item.uri, item]));
  await signInChild(app.call, child);
  const heard = [];
  for (const { uri, title, available } of items.values()) {
    const reply = await app.dispatch('player.play', { uri });
    if (reply.ok && available) heard.push(title);
    else if (!reply.ok && available && reply.failure.code !== 'CONTENT_BLOCKED')
      throw new Error(reply.failure.message);
  }
  await unlockToParentSpace(app.call);
  return heard.sort();
}

/** After a restart, whether or not the kiosk had been locked. */
export const signBackIn = (app: TestApp) => unlockToParentSpace(app.call).catch(() => signInParent(app.call));

/** A signed-in parent, a child, and a disk that holds these files. */
export async function householdWith(files: Record<string, AudioFile> = {}) {
  const disk = await writeAudioFiles(realpathSync(scratchFolder()), files);
  const app = await startApp();
  const { parentId } = await signUpParent(app.call);
  const lea = await addChild(app.call);
  const parent: Listener = { role: 'parent', parentId };
  const child: Listener = { role: 'child', childId: lea.childId, parentId };
  const at = (path: string) => join(disk, path);
  const scanned = () => app.services.library.scanned();
  let hertz = 2000;

  function willPick(path: string) {
    app.desktop.pickFolder = async () => at(path);
  }

  /** What the source answers, before the gate. */
  async function search(text: string, kind: EntryKind = 'track', listener: Listener = parent) {
    const found = await app.services.catalogue.search({ text, kind, page: 0 }, { listener }, 'local');
    if (found.failure) throw new Error(String(app.logged.at(-1)));
    return found.entries.filter(({ uri }) => uri.startsWith('local:'));
  }

  return {
    app,
    lea,
    parent,
    child,
    at,
    scanned,
    willPick,
    search,
    add: async (path: string, settings: Partial<FolderSettings> = {}) => {
      willPick(path);
      const folder = await app.call('library.addFolder', {
        kind: 'music',
        audience: 'children',
        ...settings,
      });
      await scanned();
      return folder!;
    },
    heard: () => heardBy(app, lea),
    setLevel: (filterLevel: FilterLevel) =>
      app.call('rules.setOverrides', { childId: lea.childId, overrides: { filterLevel } }),
    approve: (...entries: { uri: string }[]) =>
      app.call('rules.approve', { childId: lea.childId, uris: entries.map(({ uri }) => uri) }),
    notices: async () =>
      titles(await app.call('notices.list'))
        .join('\n')
        .replaceAll('\u00a0', ' '),
    move(from: string, to: string) {
      mkdirSync(dirname(at(to)), { recursive: true });
      renameSync(at(from), at(to));
    },
    copy: (from: string, to: string) => cpSync(at(from), at(to), { recursive: true }),
    remove: (path: string) => rmSync(at(path), { recursive: true }),
    /** An untagged file whose sound no other has. */
    drop: (path: string) => writeAudioFile(at(path), { hertz: (hertz += 100), seconds: 0.1 }),
    async loseIndex() {
      await app.restart(() => rmSync(join(app.dataDir, 'rebuildable'), { recursive: true }));
      await signBackIn(app);
    },
    rescan: async () => {
      await app.call('library.rescan');
      await scanned();
    },
    shelf: async (kind: CollectionKind, listener: Listener = parent) => {
      const { entries } = await app.services.catalogue.shelf(kind, 0, { listener }, 'local');
      return entries.filter(({ uri }) => uri.startsWith('local:'));
    },
    open: async (uri: string) => (await app.call('music.open', { uri })).entries.filter(isItem),
    lookUp: (uri: string, listener: Listener = parent) => app.services.catalogue.lookUp(uri, { listener }),
  };
}
