import { expect, test } from 'vitest';
import { isNamedExplicit } from '#electron/catalogue/explicitNames.ts';
import { signInChild } from '#tests/support/people.ts';
import type { AudioFile } from '#tests/support/audioFiles.ts';
import { householdWith, titles } from './household.ts';

/** The titles that a child at the basic level gets from these files, once this artist is blocked. */
async function heardAmong(files: Record<string, AudioFile>, blocked?: string) {
  const distinct = Object.entries(files).map(([path, file], at) => [
    `Jul/Musique/${path}`,
    { hertz: 300 + 100 * at, ...file },
  ]);
  const { app, lea, add, open } = await householdWith(Object.fromEntries(distinct));
  const { uri } = await add('Jul/Musique');
  await app.call('rules.setOverrides', { childId: lea.childId, overrides: { filterLevel: 'basic' } });
  for (const name of blocked ? [blocked, 'Jul'] : [])
    await app.call('rules.block', { childId: null, kind: 'artist', name, artist: null, uri: null });
  await signInChild(app.call, lea);
  return titles(await open(uri)).toSorted();
}

test('a blocked artist is found in the names of files and directories, below the family’s folder', async () => {
  const files = {
    'Max/Premier album/01.mp3': {},
    'Max - En concert/CD1/02.mp3': {},
    'Max/Placé.mp3': { artist: 'Artiste inconnu' },
    'Vrac/Max - Sans artiste.mp3': { title: 'Titre seul' },
    'Vrac/Max - Sur une chaîne.mp3': { title: 'Sur une chaîne', artist: 'Chaîne des comptines' },
    'Vrac/invité.mp3': { title: 'Invité', artist: 'Les Lutins', albumArtist: 'Max' },
    'Max/à lui.mp3': { title: 'Dans le dossier d’un enfant', artist: 'Les Lutins' },
    'Vrac/03 - Max.mp3': { title: 'Max', artist: 'Les Lutins' },
    'Maxime/Sans étiquette.mp3': {},
  };
  expect(await heardAmong(files, 'Max')).toEqual(['Dans le dossier d’un enfant', 'Max', 'Sans étiquette']);
});

test('an artist with a slash is blocked in every kind of tag, and neither half with them', async () => {
  const files = {
    'a.mp3': { title: 'A', artist: 'Tic/Tac' },
    'b.flac': { title: 'B', artist: 'Tic/Tac' },
    'Tic_Tac/c.mp3': {},
    'd.mp3': { title: 'D', artist: 'Tic' },
  };
  expect(await heardAmong(files, 'Tic/Tac')).toEqual(['D']);
});

test('the mark counts in a title, a file’s name or an album’s', async () => {
  const files = {
    'a.mp3': { title: 'A (Version explicite)' },
    'b [Explicit].mp3': { title: 'B' },
    'c_explicit.mp3': { title: 'C' },
    'Album (Explicit)/d.mp3': {},
    'e (non explicite).mp3': { title: 'E (Clean)' },
  };
  expect(await heardAmong(files)).toEqual(['E (Clean)']);
});

test.each([
  'Titre [Explicit]',
  'Titre (Version explicite)',
  'Titre [Explicit Remix]',
  'Titre (Album Version (Explicit))',
  'Titre (feat. Max) [EXPLICIT]',
  'Titre (Live, Explicit)',
  'Titre - Explicit',
  'Titre – Explicit Radio Edit',
  'Titre version explicite',
  'Titre (paroles explicites)',
  'Titre (Parental Advisory)',
  'Titre (Uncensored)',
  'Titre (non censurée)',
  'Titre (Dirty)',
  'Titre [E]',
  'Titre 🅴',
  'Clean Bandit - Titre (Explicit)',
  'Pas (Explicit)',
])('%s is marked', (name) => expect(isNamedExplicit(name)).toBe(true));

test.each([
  'Titre (non explicite)',
  'Titre (Version non explicite)',
  'Titre [Non-Explicit]',
  'Titre - non-explicit',
  'titre_non_explicite',
  'Titre (Not Explicit)',
  'Titre (sans paroles explicites)',
  'Titre (Explicit lyrics removed)',
  'Titre (Clean)',
  'Titre [Clean Version]',
  'Titre (Censored)',
  'Une consigne explicite',
  'Titre (inexplicable)',
  'Titre (From "Dirty Dancing")',
])('%s is not marked', (name) => expect(isNamedExplicit(name)).toBe(false));
