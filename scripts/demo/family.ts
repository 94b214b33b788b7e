import Sqlite from 'better-sqlite3';
import { createChoices } from '#electron/spotify/choices.ts';
import { CLOCK_READING_KEY } from '#electron/household/trustedClock.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import { join } from 'node:path';
import { DAY } from '#shared/calendar.ts';
import { isItem, type Uri } from '#shared/music.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import {
  addChild,
  type Child,
  finishOnboarding,
  type Parent,
  signInChild,
  signUpParent,
} from '#tests/support/people.ts';
import { type Backstage, openBackstage } from './backstage.ts';
import { HISTORY_DAYS, listenInThePast } from './pastListening.ts';
import { DEMO_CHILDREN, DEMO_PARENT, PARENT_FAVOURITES, type Portrait } from './people.ts';
import { addFavourites, addTracks, findTracks, SHARED_PLAYLISTS } from './playlists.ts';
import { SAMPLE_MUSIC, SAMPLE_STORIES, writeShelf } from './sampleMusic.ts';

export interface DemoFamily {
  parent: Parent;
  lea: Child;
  hugo: Child;
}

/** A child's tastes, as the parent's searches found them. */
type Listener = Child & { likes: Uri[]; favourites: Uri[]; ownTracks: Uri[] };

async function addFolders({ call, pick, services }: Backstage, musicDir: string): Promise<void> {
  pick(await writeShelf(join(musicDir, 'Musique des enfants'), SAMPLE_MUSIC));
  await call('library.addFolder', { kind: 'music', audience: 'children' });
  pick(await writeShelf(join(musicDir, 'Histoires du soir'), SAMPLE_STORIES));
  await call('library.addFolder', { kind: 'stories', audience: 'children' });
  await services.library.scanned();
}

async function welcome(backstage: Backstage, portrait: Portrait): Promise<Listener> {
  const { call, find } = backstage;
  const { name, emoji, pin, age, filterLevel } = portrait;
  // Some months past the birthday, so that the age holds for a while.
  const birthDate = new Date(Date.now() - (age + 0.3) * 365.25 * DAY).toISOString().slice(0, 10);
  const child = await addChild(call, { name, emoji, pin, birthDate, overrides: { filterLevel } });
  const { childId } = child;
  const likes: Uri[] = [];
  for (const [kind, title] of portrait.likes) likes.push(await find(kind, title));
  if (filterLevel === 'strict') await call('rules.approve', { childId, uris: likes });
  const favourites = await findTracks(backstage, portrait.favourites);
  return { ...child, likes, favourites, ownTracks: await findTracks(backstage, portrait.playlist.tracks) };
}

async function sharePlaylists(backstage: Backstage, children: Child[]): Promise<void> {
  for (const { sharedWith, tracks, ...playlist } of SHARED_PLAYLISTS) {
    const childIds = children.filter(({ name }) => sharedWith.includes(name)).map(({ childId }) => childId);
    const { id } = await backstage.call('playlists.create', { ...playlist, childIds });
    await addTracks(backstage, id, await findTracks(backstage, tracks));
  }
}

async function live(backstage: Backstage, child: Listener, { playlist }: Portrait): Promise<void> {
  const { call } = backstage;
  await signInChild(call, child);
  await addFavourites(backstage, child.favourites);
  const { id } = await call('playlists.createOwn', { name: playlist.title, emoji: playlist.emoji });
  await addTracks(backstage, id, child.ownTracks);
  const collections = await Promise.all(
    child.likes.map(async (uri) => ({
      uri,
      items: (await call('music.open', { uri })).entries.filter(isItem),
    })),
  );
  await call('session.signOut', undefined);
  await listenInThePast(backstage, { ...child, collections });
}

/**
 * Fills an empty data folder with the sample family, through the app's own services, and writes its audio files in
 * `musicDir`. Nobody is left signed in. Any later Spotify stand-in accepts the parent's token.
 */
export async function seedDemoFamily(
  dataDir: string,
  { musicDir, scryptCost }: { musicDir: string; scryptCost?: number },
): Promise<DemoFamily> {
  const standIn = await startStandIn();
  const backstage = await openBackstage(dataDir, { spotifyUrl: standIn.url, scryptCost });
  const { call, travelTo } = backstage;
  try {
    await travelTo(Date.now() - (HISTORY_DAYS + 1) * DAY);
    const parent = await signUpParent(call, DEMO_PARENT);
    await connectSpotify(call, { dataDir });
    // The sound test would take its 15 s of real play.
    await createChoices(backstage.services.db).change(parent.parentId, { soundHeard: 1 });
    await addFolders(backstage, musicDir);
    const lea = await welcome(backstage, DEMO_CHILDREN.lea);
    const hugo = await welcome(backstage, DEMO_CHILDREN.hugo);
    await finishOnboarding(call);
    await call('podcasts.declineProposal', undefined);
    await sharePlaylists(backstage, [lea, hugo]);
    await addFavourites(backstage, await findTracks(backstage, PARENT_FAVOURITES));

    await live(backstage, lea, DEMO_CHILDREN.lea);
    await live(backstage, hugo, DEMO_CHILDREN.hugo);
    await travelTo(Date.now());
    await call('lock.release', { password: parent.password, to: 'quit' });
    return { parent, lea, hugo };
  } finally {
    await backstage.services.close();
    await standIn.close();
    forgetTheTime(dataDir);
  }
}

/** So that the family can first be opened at any time and in any zone, which would otherwise count as a changed clock. */
export function forgetTheTime(dataDir: string): void {
  const database = new Sqlite(pathsIn(dataDir).familyDb);
  database.prepare('DELETE FROM preferences WHERE key = ?').run(CLOCK_READING_KEY);
  database.close();
}
