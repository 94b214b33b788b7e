import { join } from 'node:path';
import type { libraryCalls } from '#shared/contract/library.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Notices } from '../household/notices.ts';
import type { Clock } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import type { RuleBook } from '../rules/index.ts';
import { catchUp, listApprovedItems } from './catchUp.ts';
import { carryPlaces } from './chapters/carryPlaces.ts';
import { closeSnapshots } from './closeSnapshots.ts';
import { correctionHandlers, storedCorrections } from './corrections.ts';
import { createCovers } from './covers/covers.ts';
import { createCopies } from './decoding/copies.ts';
import { openPlayable } from './decoding/playable.ts';
import { createIndexReader } from './files/indexReader.ts';
import { createFileSource } from './files/source.ts';
import { type View, viewThrough } from './files/view.ts';
import { createDrop } from './folders/dropping.ts';
import { createFolderEditing } from './folders/editing.ts';
import { type Folder, storedClosedLocations, storedFolders } from './folders/folder.ts';
import { folderHandlers } from './folders/handlers.ts';
import { closedFileNotices, missingFolderNotices } from './folders/overview.ts';
import { watchFolders } from './folders/presence.ts';
import { followBlocks } from './followBlocks.ts';
import { createScanner } from './scan/scanner.ts';
import { createRecordings } from './tunes/recordings.ts';
import { createTuneSource } from './tunes/source.ts';
import { createWatcher } from './watching/watcher.ts';

export interface Library extends Feature<typeof libraryCalls> {
  /** Resolves once no scan is running. */
  scanned: () => Promise<void>;
}

interface Deps {
  db: FamilyDb;
  paths: Paths;
  clock: Clock;
  log: Log;
  publish: Publish;
  desktop: Pick<Desktop, 'pickFolder' | 'shrinkImage'>;
  rules: Pick<RuleBook, 'announce' | 'setFileHooks'>;
  notices: Pick<Notices, 'derive'>;
  catalogue: Pick<Catalogue, 'register' | 'save'>;
}

export function createLibrary(deps: Deps): Library {
  const { db, paths, log, publish, rules, notices, catalogue } = deps;
  const indexFile = join(paths.rebuildable, 'library.db');
  const reader = createIndexReader(indexFile, () => {
    log.warn('The file index is damaged: rebuilding it');
    scanner.request();
  });
  const folders = watchFolders({
    ...deps,
    onChange() {
      scanner.request();
      publish('stale', ['']);
    },
  });
  let caughtUp: Promise<void> | undefined;

  /** Nothing reads or scans the files before `catchUp` has seen the index as it was left. */
  async function foldersOnceCaughtUp(): Promise<Folder[]> {
    await (caughtUp ??= folders()
      .then((all) => catchUp(db, viewThrough(all, [], reader), indexFile))
      .catch((error: unknown) => log.warn('Could not read the former file index', error)));
    return folders();
  }

  const view = async (): Promise<View> =>
    viewThrough(
      await foldersOnceCaughtUp(),
      await storedClosedLocations(db),
      reader,
      await storedCorrections(db),
    );
  const watcher = createWatcher({ ...deps, onChange: () => scanner.follow() });
  const scanner = createScanner({
    ...deps,
    indexFile,
    familyFile: paths.familyDb,
    reader,
    watcher,
    folders: foldersOnceCaughtUp,
    async onChanged() {
      await listApprovedItems(db, await view());
      await followBlocks(db, await view(), 'all');
      await closeSnapshots(db, await view());
      await carryPlaces(db, await view());
    },
  });
  const editing = createFolderEditing({ ...deps, folders: foldersOnceCaughtUp });
  const drop = createDrop({ paths, editing, folders: foldersOnceCaughtUp });
  const covers = createCovers({ ...deps, view });
  const copies = createCopies(join(paths.rebuildable, 'copies'), log);
  const recordings = createRecordings(join(paths.rebuildable, 'tunes'));

  catalogue.register(createTuneSource(recordings));
  catalogue.register(
    createFileSource({
      view,
      cover: covers.get,
      open: (file, request) => openPlayable({ copies, log }, file, request),
      rescan: scanner.request,
    }),
  );
  notices.derive(async () => {
    const now = await view();
    return [...missingFolderNotices(now), ...closedFileNotices(now)];
  });
  rules.setFileHooks({
    blocked: async () => followBlocks(db, await view(), 'new'),
    async approved(childId, uris) {
      if (await editing.confirmApproved(childId, uris)) scanner.request();
    },
  });

  async function scanAtLaunch(): Promise<void> {
    if ((await storedFolders(db)).length > 0) scanner.request();
  }

  return {
    handlers: {
      ...folderHandlers({ db, editing, drop, scanner, view, announce: rules.announce }),
      ...correctionHandlers({ ...deps, view, rescan: scanner.request }),
    },
    scanned: scanner.idle,
    start() {
      watcher.start();
      inBackground(log, 'record the built-in tunes', recordings.prepare());
      inBackground(log, 'scan the folders', scanAtLaunch());
    },
    async close() {
      covers.close();
      await Promise.all([copies.close(), recordings.close(), scanner.close(), watcher.close()]);
      reader.close();
    },
  };
}
