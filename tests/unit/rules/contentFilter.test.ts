import { describe, expect, test } from 'vitest';
import { contentFilter, type ContentRules } from '#electron/rules/contentFilter.ts';
import { childGate, type ChildRules } from '#electron/rules/gate.ts';
import type { Entry } from '#shared/music.ts';
import { collection, track } from '#tests/support/fakeSource.ts';

const BASIC: ChildRules = {
  level: 'basic',
  blockExplicit: true,
  blocks: [],
  lists: { words: ['sex', 'con', 'ta gueule'], genres: ['drill'], artists: ['Les Affreux'] },
  approvals: new Set(),
  itemised: new Set(),
  inPlaylists: new Set(),
  approved: new Set(),
  givenBy: new Map(),
  declined: new Map(),
};
const why = (entry: Entry, rules: Partial<ContentRules>) =>
  contentFilter({ ...BASIC, ...rules })(entry)?.reason ?? null;
const blocking = (kind: 'track' | 'artist' | 'show', name: string, artist: string | null = null) => ({
  blocks: [{ kind, name, artist, uri: null }],
});

describe('the explicit mark', () => {
  const rude = track('Gros mots', { explicit: true });

  test('can be ignored at the basic level only', () => {
    const levels = ['basic', 'enhanced', 'strict'] as const;
    expect(levels.map((level) => why(rude, { level, blockExplicit: false }))).toEqual([
      null,
      'explicit',
      'explicit',
    ]);
  });

  test('beats an approval, as a parents-only folder does', () => {
    const hidden = track('Pour les grands', { parentsOnly: true });
    const approvals = new Set([rude.uri, hidden.uri]);
    expect([why(rude, { approvals }), why(hidden, { approvals })]).toEqual(['explicit', 'parentsOnly']);
  });
});

describe('a blocked artist', () => {
  test.each([
    { artists: ['ZOE LEFEVRE'] },
    { artists: ['Zoé Lefèvre'.normalize('NFD')] },
    { artists: ['Les Lutins', 'Zoé Lefèvre'] },
    { artists: ['Les Lutins feat. Zoé Lefèvre'] },
    { artists: ['Les Lutins & Zoé Lefèvre'] },
    { artists: ['Les Lutins (ft. Zoé Lefèvre)'] },
    { title: 'La ronde (feat. Max & Zoé Lefèvre)' },
    { title: 'La ronde [avec Zoe Lefevre]' },
    { title: 'La ronde (en duo avec Zoé Lefèvre)' },
    { title: 'La ronde (Zoé Lefèvre Remix)' },
    { title: 'Zoé Lefèvre - La ronde (Clip officiel)' },
    { title: 'Max & Zoé Lefèvre – La ronde' },
    { title: 'La ronde | Zoé Lefèvre (Live)' },
    { title: 'Zoé Lefèvre « La ronde »' },
    { title: 'Zoé Lefèvre - Video Games' },
    { title: 'Zoé Lefèvre - 1999' },
    { title: 'Zoé Lefèvre : La ronde' },
    { artists: ['Zoé Lefèvre - Topic'] },
    { artists: ['ZoeLefevreVEVO'] },
    { artists: [], title: '03. Zoé Lefèvre - La ronde' },
    { artists: [], title: '03 Zoé Lefèvre - La ronde' },
    { artists: [], title: '03-zoe-lefevre-la-ronde' },
    { otherCredits: ['Zoé Lefèvre (1999) Rondes'] },
    { otherCredits: ['Zoe_Lefevre_-_La_ronde'] },
  ])('is found in %j', (credit) => {
    expect(why(track('La ronde', credit), blocking('artist', 'Zoé Lefèvre'))).toBe('blockedArtist');
  });

  test('is not found inside another name', () => {
    expect(
      why(track('La ronde', { artists: ['Julie et les Lutins'] }), blocking('artist', 'Jul')),
    ).toBeNull();
  });

  test.each([
    'La chanson de Max',
    'Max',
    'Max (Live)',
    'Max - Remastered 2011',
    'Max et Lili - Épisode 2',
    'Maxime - La ronde',
  ])('is not credited by the title %s', (title) =>
    expect(why(track(title), blocking('artist', 'Max'))).toBeNull(),
  );

  test('may be a number', () => {
    expect(why(track('113 - La ronde'), blocking('artist', '113'))).toBe('blockedArtist');
  });

  test('may hold a slash, and then blocks neither half', () => {
    const credits = [
      ['Tic/Tac'],
      ['Tic', 'Tac'],
      ['Max', 'TIC', 'TAC'],
      ['Tic-Tac'],
      ['TicTac'],
      ['Tic'],
      ['Tac', 'Max'],
    ];
    expect(
      credits.map((artists) => why(track('A', { artists }), blocking('artist', 'Tic/Tac')) !== null),
    ).toEqual([true, true, true, true, true, false, false]);
  });

  test('may be a duo, or have no letter in its name', () => {
    expect(why(track('A', { artists: ['Tic and Tac feat. Max'] }), blocking('artist', 'Tic & Tac'))).toBe(
      'blockedArtist',
    );
    expect(why(track('A', { artists: ['!!!'] }), blocking('artist', '!!!'))).toBe('blockedArtist');
    expect(why(track('A', { artists: ['???'] }), blocking('artist', '!!!'))).toBeNull();
  });

  test('has no page of their own', () => {
    expect(why(collection('artist', 'Zoé Lefèvre', [])[0], blocking('artist', 'zoe lefevre'))).toBe(
      'blockedArtist',
    );
  });
});

test('a blocked track takes its other versions with it, but not another artist’s song', () => {
  const rules = blocking('track', 'Le Requin', 'Les Lutins');
  const versions = [
    track('le requin (Live)'),
    track('Le Requin - Remasterisé'),
    track('Le Requin', { artists: ['Max'] }),
    track('Le Requin bleu'),
  ];
  expect(versions.map((version) => why(version, rules))).toEqual([
    'blockedTrack',
    'blockedTrack',
    null,
    null,
  ]);
});

describe.each(['track', 'episode'] as const)('a blocked %s', (kind) => {
  const covers = (blocked: string, title: string, artist: string | null) => {
    const blocks = [{ kind: 'track', name: blocked, artist, uri: 'fake:track:bloque' } as const];
    return why(track(title, { kind, artists: artist ? [artist] : [] }), { blocks }) !== null;
  };

  test.each([
    ['Titre (épisode 1)', 'TITRE - Episode 01', true],
    ['Titre (épisode 1)', 'Titre, ép. 1 (Rediffusion)', true],
    ['Titre (Partie 2) [Live]', 'Titre (2e partie)', true],
    ['Titre (Live)', 'Titre - 2011 Remaster', true],
    ['No One', 'No One (Live)', true],
    ['Stéréo', 'Quelqu’un - Stéréo', true],
    ['Titre (Radio Edit)', 'Titre (1999)', true],
    ['Titre', 'Quelqu’un - Titre (Clip officiel)', true],
    ['Titre (épisode 1)', 'Titre (épisode 2)', false],
    ['Titre (épisode 1)', 'Titre (épisode 11)', false],
    ['Titre (épisode 1)', 'Titre', false],
    ['Titre - Chapitre 3', 'Titre - Chapitre 4', false],
    ['Titre, Pt. I', 'Titre, Pt. II', false],
    ['Titre (1/2)', 'Titre (2/2)', false],
    ['Titre [1]', 'Titre [2]', false],
    ['Titre (première partie)', 'Titre (deuxième partie)', false],
    ['Titre (Live, partie 1)', 'Titre (Live, partie 2)', false],
    ['Titre S01E02', 'Titre S01E03', false],
    ['Titre', 'Titre (suite)', false],
    ['Titre', 'Titre (Part 2)', false],
    ['Épisode 1 - Titre', 'Épisode 2 - Titre', false],
    ['Contes - Le loup', 'Contes - La forêt', false],
    ['Les Quatre Saisons (Le Printemps)', 'Les Quatre Saisons (L’Hiver)', false],
    ['Chapitre 1', 'Chapitre 1', false],
  ])('%s covers %s: %s', (blocked, title, expected) => {
    expect([covers(blocked, title, 'Les Lutins'), covers(blocked, title, null)]).toEqual([
      expected,
      expected,
    ]);
  });

  test('is told from the next by its number or subtitle only in a story', () => {
    expect(covers('01 - Le Petit Prince', '02 - Le Petit Prince', null)).toBe(kind === 'track');
    expect(covers('Le Requin', 'Le Requin (À Bercy)', null)).toBe(kind === 'track');
  });
});

test('a title that a parent typed needs no brackets, and may be a chapter’s', () => {
  expect(why(track('(Pas de) Panique'), blocking('track', 'pas de panique'))).toBe('blockedTrack');
  expect(why(track('Chapitre 01'), blocking('track', 'chapitre 1'))).toBe('blockedTrack');
});

test('a block finds an untagged file by the parts of its name, and spares those with the same number', () => {
  const files = ['03 - Max - Le Requin', '03 - Max - La Baleine', '03 - Le Crabe'].map((name) =>
    track(name, { artists: [] }),
  );
  const held = (rules: Partial<ContentRules>) => files.map((file) => why(file, rules) !== null);
  expect(held(blocking('artist', 'max'))).toEqual([true, true, false]);
  expect(held(blocking('track', 'le requin'))).toEqual([true, false, false]);
  expect(held(blocking('track', 'Le Requin (Live)', 'Max'))).toEqual([true, false, false]);
  expect(held(blocking('track', '03 - Max - La Baleine'))).toEqual([false, true, false]);
});

test('a blocked show takes its episodes with it', () => {
  const entries = collection('show', 'Frissons', [track('Le manoir', { kind: 'episode' })]);
  expect(entries.map((entry) => why(entry, blocking('show', 'frissons')))).toEqual([
    'blockedShow',
    'blockedShow',
  ]);
});

describe('the enhanced level', () => {
  const level = 'enhanced';

  test.each([
    [track('Essex'), null],
    [track('Concerto'), null],
    [track('Ta guitare'), null],
    [track('SEX'), 'sensitiveWord'],
    [track('L’air con'), 'sensitiveWord'],
    [track('Oh, ta gueule !'), 'sensitiveWord'],
    [track('Douce', { album: 'Sex & cie' }), 'sensitiveWord'],
    [track('Tendre', { genres: ['French Drill'] }), 'sensitiveGenre'],
    [track('Câline', { artists: ['les affreux'] }), 'sensitiveArtist'],
  ])('judges $title as whole words', (entry, reason) => {
    expect(why(entry, { level })).toBe(reason);
    expect(why(entry, { level: 'basic' })).toBeNull();
  });

  test('yields to a parent who allows the item, but not to an approved folder', () => {
    const [folder, item] = collection('folder', 'Salon', [track('Con moto', { genres: ['drill'] })]);
    expect(why(item!, { level, approvals: new Set([item!.uri]) })).toBeNull();
    expect(why(item!, { level, approvals: new Set([folder.uri]) })).toBe('sensitiveWord');
  });
});

test('the strict level allows only what is approved, lies in something approved, or is in a playlist', () => {
  const [folder, inFolder] = collection('folder', 'Salon', [track('Un')]);
  const [alone, listed, other] = [track('Deux'), track('Trois'), track('Quatre')];
  const rules = {
    level: 'strict',
    approvals: new Set([folder.uri, alone.uri]),
    inPlaylists: new Set([listed.uri]),
  } as const;
  expect([inFolder!, alone, listed, other].map((entry) => why(entry, rules))).toEqual([
    null,
    null,
    null,
    'notApproved',
  ]);
});

describe('the gate', () => {
  const child = { role: 'child', childId: 'c', parentId: 'p' } as const;
  const [album, ...items] = collection('album', 'Mélange', [
    track('Rude', { explicit: true }),
    track('Doux'),
  ]);

  test('counts and pictures a collection by its allowed items alone', () => {
    const vetted = childGate(child, BASIC).vet({ ...album, cover: items[0]!.cover }, items);
    expect(vetted).toMatchObject({ total: 1, cover: null, mosaic: [items[1]!.cover] });
  });

  test('gives no count or mosaic when it has not seen the contents', () => {
    expect(childGate(child, BASIC).vet(album)).toMatchObject({ total: null, mosaic: [] });
  });
});
