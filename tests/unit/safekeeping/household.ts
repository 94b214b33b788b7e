import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { FolderSettings } from '#shared/contract/library.ts';
import { track } from '#tests/support/fakeSource.ts';
import {
  addChild,
  type Parent,
  SIGN_UP,
  signInChild,
  signInParent,
  signUpParent,
} from '#tests/support/people.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';

export const songs = ['La ronde', 'Le loup', 'La pluie'].map((title) => track(title));
export const uris = songs.map(({ uri }) => uri) as [string, string, string];

/** A signed-in parent on a computer with nothing else. */
export async function newComputer(signUp: Partial<typeof SIGN_UP> = {}) {
  const app = await startApp({ music: songs });
  const parent = await signUpParent(app.call, signUp);
  const disk = realpathSync(scratchFolder());
  const backups = async () => (await app.call('backups.overview')).backups;
  const comeBack = (who: Pick<Parent, 'email' | 'password'> = parent) =>
    app.restart().then(() => signInParent(app.call, who));

  async function restore(number: number) {
    await app.call('backups.restore', { number });
    await comeBack();
  }

  return {
    app,
    parent,
    backups,
    comeBack,
    restore,
    backUp: async () => {
      await app.call('backups.takeNow');
      return (await backups())[0]!.number;
    },
    /** As the window has always done it. */
    undo: async () => restore((await backups()).find(({ reason }) => reason === 'restore')!.number),
    exported: async () => {
      const file = join(scratchFolder(), 'famille.db');
      app.desktop.pickSavePath = async () => file;
      await app.call('backups.export');
      return file;
    },
    importFile: async (file: string) => {
      app.desktop.pickFiles = async () => [file];
      await app.call('backups.import');
      await comeBack();
    },
    addPlaylist: async (title: string, forIds?: string[], items: string[] = []) => {
      const childIds = forIds ?? (await app.call('children.list')).map((child) => child.id);
      const { id } = await app.call('playlists.create', { title, childIds });
      for (const uri of items) await app.call('playlists.add', { id, uri });
      return id;
    },
    addFolder: async (name: string, audience: FolderSettings['audience'] = 'children') => {
      mkdirSync(join(disk, name), { recursive: true });
      app.desktop.pickFolder = async () => join(disk, name);
      const folder = await app.call('library.addFolder', { kind: 'music', audience });
      await app.services.library.scanned();
      return folder!;
    },
    block: (name: string, childId: string | null = null) =>
      app.call('rules.block', { childId, kind: 'artist', name }),
    playlists: async () =>
      (await app.call('playlists.list')).map(({ collection }) => collection.title).toSorted(),
    children: async () => (await app.call('children.list')).map(({ name }) => name).toSorted(),
    blocked: async () => (await app.call('rules.blocks')).map(({ name }) => name).toSorted(),
    /** As the keychain's owner leaves it after a consent. */
    connectSpotify: (parentId: string) =>
      app.services.db
        .replaceInto('spotifyLogins')
        .values({
          parentId,
          clientId: 'client',
          name: 'Compte',
          consentedAt: app.clock.wall(),
          tokenKept: 'keychain',
        })
        .execute(),
  };
}

/** A computer on which Léa has been in the kiosk. */
export async function household(signUp: Partial<typeof SIGN_UP> = {}, name = 'Léa') {
  const home = await newComputer(signUp);
  const lea = await addChild(home.app.call, { name });
  await signInChild(home.app.call, lea);
  await home.app.call('session.signOut');
  await signInParent(home.app.call, home.parent);
  return { ...home, lea };
}

export type Household = Awaited<ReturnType<typeof household>>;

export const NEIGHBOUR = { email: 'voisin@exemple.fr', password: 'chez-le-voisin', firstName: 'Victor' };
export const PAPA = { email: 'papa@exemple.fr', password: 'frere-jacques', firstName: 'Paul' };
export const WRONG = { code: 'WRONG_SECRET' };
