import { randomUUID } from 'node:crypto';
import type { recorderCalls } from '#shared/contract/recorder.ts';
import { STORY_EMOJIS, storyUri } from '#shared/recorder.ts';
import { quoted } from '#shared/text.ts';
import type { Accounts } from '../accounts/index.ts';
import type { Catalogue } from '../catalogue/index.ts';
import { pictureColumns } from '../catalogue/pictures.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Desktop, Power } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import type { Playback } from '../playback/index.ts';
import type { RuleBook } from '../rules/index.ts';
import { recordedStoryOf } from './entries.ts';
import { createStoryFiles } from './files.ts';
import { pickPicture } from './pictures.ts';
import { createRecordedSource, playablesOf } from './source.ts';
import { deletePart, partAmong, readStories, storyAmong, type StoryRow } from './store.ts';
import { createTakes } from './takes.ts';

export interface Recorder extends Feature<typeof recorderCalls> {
  /** Whether the window may open the microphone now: a parent has started a take. */
  mayRecord: () => boolean;
  /** The window has gone. */
  interrupt: () => void;
}

interface Deps {
  db: FamilyDb;
  paths: Paths;
  clock: Clock;
  log: Log;
  publish: Publish;
  desktop: Desktop;
  power: Power;
  catalogue: Catalogue;
  accounts: Pick<Accounts, 'view' | 'changed' | 'noteInput'>;
  rules: Pick<RuleBook, 'announce'>;
  playback: Pick<Playback, 'interrupt'>;
}

const DAY_AND_MONTH = new Intl.DateTimeFormat('fr', { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** The stories that parents tell into the microphone. */
export function createRecorder(deps: Deps): Recorder {
  const { db, clock, log, publish, accounts, catalogue } = deps;
  const files = createStoryFiles(deps.paths);
  const takes = createTakes(db, changed);
  const stories = (): Promise<StoryRow[]> => readStories(db, takes.openPartId());

  function isInParentSpace(): boolean {
    const { who, locked, background } = accounts.view();
    return who.role === 'parent' && who.confirmed && !locked && !background;
  }

  async function sweep(): Promise<void> {
    await files.keepOnly((await stories()).flatMap(playablesOf).map(({ parts }) => parts));
  }

  function changed(): void {
    publish('stale', ['']);
    inBackground(log, 'delete the files of former stories', sweep());
  }

  /** Its history stays, as does that of any file that is gone. */
  async function erase(story: StoryRow): Promise<void> {
    const uris = [storyUri(story.id), ...playablesOf(story).map(({ item }) => item.uri)];
    await db.transaction().execute(async (transaction) => {
      for (const table of ['approvals', 'blocks', 'favourites', 'playlistItems', 'resumePoints'] as const)
        await transaction.deleteFrom(table).where('uri', 'in', uris).execute();
      await transaction.deleteFrom('recordedStories').where('id', '=', story.id).execute();
    });
  }

  const cutShort = (): void => inBackground(log, 'end a recording', takes.stop('cutShort'));
  const subscriptions = [
    accounts.changed.subscribe(() => {
      if (!isInParentSpace()) cutShort();
    }),
    deps.power.subscribe(cutShort),
  ];
  catalogue.register(createRecordedSource(db, stories, files));

  return {
    mayRecord: () => isInParentSpace() && takes.openPartId() !== null,
    interrupt: cutShort,
    start: () => inBackground(log, 'delete the files of former stories', sweep()),
    async close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      await files.settled();
    },
    handlers: {
      'recorder.stories': async () => (await stories()).map(recordedStoryOf),
      async 'recorder.create'(_, { parentId, firstName }) {
        const id = randomUUID();
        const title = `Histoire du ${DAY_AND_MONTH.format(new Date(clock.today())).replace(/^1 /, '1er ')}`;
        const origin = { narrator: firstName, recordedBy: parentId, createdAt: clock.now() };
        await db
          .insertInto('recordedStories')
          .values({ id, title, emoji: STORY_EMOJIS[0], ...origin })
          .execute();
        publish('stale', ['recorder.']);
        return { storyId: id };
      },
      async 'recorder.describe'({ storyId, title, emoji, picture }) {
        const story = storyAmong(await stories(), storyId);
        await db
          .updateTable('recordedStories')
          .set({ title: title ?? story.title, emoji, ...(picture !== undefined && pictureColumns(picture)) })
          .where('id', '=', storyId)
          .execute();
        publish('stale', ['']);
      },
      'recorder.pickPicture': () => pickPicture(deps.desktop),
      async 'recorder.delete'({ storyId }, { parentId }) {
        await takes.stop('cutShort');
        const story = storyAmong(await stories(), storyId);
        await erase(story);
        const summary = `Histoire enregistrée supprimée\u00a0: ${quoted(story.title)}`;
        deps.rules.announce({ kind: 'data_change', summary, parentId });
        await sweep();
      },
      async 'recorder.deletePart'({ partId }) {
        const all = (await stories()).flatMap(({ parts }) => parts);
        await deletePart(db, partAmong(all, partId).id);
        changed();
      },

      async 'recorder.start'({ storyId, replaces }) {
        // The microphone would pick up whatever plays.
        await deps.playback.interrupt();
        return { partId: await takes.start(storyId, replaces) };
      },
      async 'recorder.append'({ partId, packets, spoken }) {
        const full = await takes.append(partId, packets);
        // A parent who reads aloud touches nothing, but a microphone left on in an empty room must let the lock return.
        if (spoken) accounts.noteInput();
        return { full };
      },
      'recorder.stop': ({ partId, outcome }) => takes.stop(outcome, partId),
    },
  };
}
