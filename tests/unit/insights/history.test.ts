import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { track } from '#tests/support/fakeSource.ts';
import { addChild, signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { scratchFolder, type TestApp } from '#tests/support/services.ts';
import { CROCODILE, DUET, household } from './household.ts';

async function exported(app: TestApp, childId: string | null = null) {
  const path = join(scratchFolder(), 'historique.csv');
  app.desktop.pickSavePath = async () => path;
  return { reply: await app.call('history.export', { childId }), text: readFileSync(path, 'utf8') };
}

describe('the counters', () => {
  it('follow playlists, children, plays and rules', async () => {
    const { app, lea, hugo, played } = await household();
    expect(await app.call('history.counters')).toEqual({
      playlists: 0,
      children: 2,
      plays: 0,
      activeRules: 4,
    });

    await played(lea, DUET, '2027-01-11T10:00', 2);
    await played(hugo, DUET, '2027-01-11T10:00', 2);
    const childIds = [lea.childId];
    await app.call('playlists.create', { title: 'Matin', emoji: '🎵', childIds });
    const { id } = await app.call('playlists.create', { title: 'Soir', emoji: '🎵', childIds });
    await app.call('playlists.delete', { id });
    await app.call('rules.setOverrides', {
      childId: lea.childId,
      overrides: { filterLevel: 'strict', volumeCeiling: 50 },
    });
    await app.call('rules.block', { childId: null, kind: 'artist', name: 'Les Lutins' });
    expect(await app.call('history.counters')).toEqual({
      playlists: 1,
      children: 2,
      plays: 2,
      activeRules: 7,
    });
  });
});

describe('the history', () => {
  it('pages from the newest play, and says what is now blocked for whom', async () => {
    const { app, lea, hugo, played } = await household();
    await played(lea, CROCODILE, '2027-01-11T10:00', 2);
    await played(hugo, DUET, '2027-01-11T11:00', 2);
    await played(lea, DUET, '2027-01-11T12:00', 2);
    await app.call('rules.block', { childId: lea.childId, kind: 'artist', name: 'zoe zephyr' });

    const first = await app.call('history.plays', { limit: 2 });
    expect(first.lines).toMatchObject([
      { childId: lea.childId, entry: { title: 'Duo' }, finished: true, refusal: { reason: 'blockedArtist' } },
      { childId: hugo.childId, refusal: null },
    ]);
    expect(await app.call('history.plays', { limit: 1, before: first.next! })).toMatchObject({
      lines: [{ uri: CROCODILE.uri }],
      next: null,
    });
    expect((await app.call('history.plays', { childId: hugo.childId })).lines).toHaveLength(1);
  });
});

describe('the export', () => {
  it('is written as French Excel reads it', async () => {
    const { app, lea, hugo, played } = await household();
    await played(lea, DUET, '2027-01-11T08:05', 2.5);
    await played(hugo, CROCODILE, '2027-01-12T17:00', 3);
    expect(await exported(app, lea.childId)).toEqual({
      reply: { plays: 1 },
      text:
        '\ufeffDate;Heure;Enfant;Titre;Artistes;Album;Minutes écoutées;Explicite;Source\r\n' +
        '11/01/2027;08:05;Léa;Duo;Les Lutins, Zoé Zéphyr;;2,50;Non;Essai\r\n',
    });
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['+33 6', "'+33 6"],
    ['-2', "'-2"],
    ['@SOMME(A1)', "'@SOMME(A1)"],
    ['\t=1', "'\t=1"],
    ['a;=1', '"a;=1"'],
    ['a\n=1', '"a\n=1"'],
    ['<script>"100%"*</script>', '"<script>""100%""*</script>"'],
  ])('keeps %j as text, as a title, an artist or an album', async (typed, cell) => {
    const { app, lea, played } = await household();
    await played(lea, track(typed, { artists: [typed], album: typed }), '2027-01-11T08:05', 1);
    expect((await exported(app)).text).toContain(`;Léa;${cell};${cell};${cell};1,00;`);
  });

  it('keeps a child’s name as text, through more plays than one batch', async () => {
    const { app } = await household();
    const { childId } = await addChild(app.call, { name: '=Zoé' });
    const play = { childId, uri: DUET.uri, date: '2027-01-11', hour: 9, startedAt: 0 };
    await app.services.db
      .insertInto('plays')
      .values(Array.from({ length: 1001 }, () => play))
      .execute();
    const { reply, text } = await exported(app);
    expect(reply).toEqual({ plays: 1001 });
    expect(text.split(";'=Zoé;")).toHaveLength(1002);
  });

  it('leaves nothing behind when cancelled or refused', async () => {
    const { app } = await household();
    expect(await app.call('history.export', {})).toBeNull();
    const folder = scratchFolder();
    mkdirSync(join(folder, 'pris.csv'));
    app.desktop.pickSavePath = async () => join(folder, 'pris.csv');
    await expect(app.call('history.export', {})).rejects.toMatchObject({ code: 'STORAGE_FAILED' });
    expect(readdirSync(folder)).toEqual(['pris.csv']);
  });
});

describe('the journal', () => {
  it('lists unlocks, grants and rule changes apart from the rest', async () => {
    const { app, lea, parent } = await household();
    await app.call('rules.pauseToday', { childId: lea.childId, paused: true });
    await app.call('rules.grantTime', { childId: lea.childId, minutes: 15 });
    await signInChild(app.call, lea);
    await unlockToParentSpace(app.call);
    const { lines } = await app.call('journal.lines', { topic: 'supervision' });
    expect(lines.map(({ kind, parentId }) => [kind, parentId])).toEqual(
      ['unlock', 'grant', 'rule_change'].map((kind) => [kind, parent.parentId]),
    );
    expect((await app.call('journal.lines', {})).lines.map(({ kind }) => kind)).toContain('account_change');
  });
});

describe('the database check', () => {
  it('passes on sound data, and fails on a broken row or a refused write', async () => {
    const { app } = await household();
    const { connection } = app.services;
    expect(await app.call('diagnostics.database')).toMatchObject({ passed: true });

    connection.pragma('query_only = ON');
    await expect(app.call('diagnostics.database')).rejects.toMatchObject({ code: 'STORAGE_FAILED' });
    connection.pragma('query_only = OFF');

    connection.unsafeMode(true);
    connection.exec(`PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name = 'plays_by_child'`);
    expect(await app.call('diagnostics.database')).toMatchObject({ passed: false });
  });
});
