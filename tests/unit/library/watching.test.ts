import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { AT_REST_MS, untilNextLook } from '#electron/library/watching/pace.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { householdWith, titles, tones } from './household.ts';

const PATIENTLY = { timeout: 30_000 };

describe('a watched folder', () => {
  test('takes in files and directories as they come and go, never half a file, and the gate still decides', async () => {
    const home = await householdWith({
      ...tones('Musique/Rondes/Capucine.wav', 'Musique/Soir/Secret.wav', 'Ailleurs/Neuf/Polka.wav'),
    });
    const { app, at } = home;
    app.services.library.start?.();
    const folder = await home.add('Musique');
    await home.add('Musique/Soir', { audience: 'parents' });
    const [capucine] = await home.search('capucine');
    const listed = async () => titles(await home.open(folder.uri)).sort();

    const whole = readFileSync(await writeAudioFile(at('Valse.mp3'), { seconds: 3, hertz: 900 }));
    writeFileSync(at('Musique/Rondes/Valse.mp3'), whole.subarray(0, 2000));
    let copied = 2000;
    const copying = setInterval(
      () => appendFileSync(at('Musique/Rondes/Valse.mp3'), whole.subarray(copied, (copied += 1))),
      50,
    );
    try {
      home.copy('Ailleurs/Neuf', 'Musique/Neuf');
      await home.drop('Musique/Soir/Autre secret.wav');
      await expect.poll(listed, PATIENTLY).toEqual(['Autre secret', 'Capucine', 'Polka', 'Secret']);
      expect(await app.call('library.badFiles')).toEqual([]);
    } finally {
      clearInterval(copying);
    }

    appendFileSync(at('Musique/Rondes/Valse.mp3'), whole.subarray(copied));
    home.move('Musique/Rondes/Capucine.wav', 'Musique/Neuf/Ronde.wav');
    await expect.poll(listed, PATIENTLY).toEqual(['Autre secret', 'Polka', 'Ronde', 'Secret', 'Valse']);
    await home.scanned();
    expect(await home.lookUp(capucine!.uri)).toMatchObject({ title: 'Ronde' });
    await home.setLevel('basic');
    expect(await home.heard()).toEqual(['Polka', 'Ronde', 'Valse']);
  }, 90_000);

  test('is looked at again when it has given no sign, without troubling the screens', async () => {
    const home = await householdWith(tones('Clé/Musique/Capucine.wav', 'Ailleurs/Polka.wav'));
    const { app } = home;
    const folder = await home.add('Clé/Musique');
    // A drive that is unplugged at launch cannot be watched.
    home.move('Clé', 'Tiroir');
    home.copy('Ailleurs/Polka.wav', 'Tiroir/Musique/Polka.wav');
    const rested = sleep(AT_REST_MS);
    app.services.library.start?.();
    await home.rescan();
    await rested;
    await home.scanned();
    home.move('Tiroir', 'Clé');

    app.published.length = 0;
    await app.clock.advance(untilNextLook(Infinity));
    await expect.poll(() => app.eventsNamed('stale').flat(), PATIENTLY).toContain('');
    await expect
      .poll(async () => titles(await home.open(folder.uri)), PATIENTLY)
      .toEqual(['Capucine', 'Polka']);
    await home.scanned();

    app.published.length = 0;
    await app.clock.advance(untilNextLook(Infinity));
    await home.scanned();
    expect(app.eventsNamed('library.progress')).toEqual([]);
    expect(app.eventsNamed('stale').flat()).not.toContain('library.');
  });
});

test('looking takes a hundredth of the time, within bounds', () => {
  expect([0, 1000, 60_000].map(untilNextLook)).toEqual([30_000, 100_000, 600_000]);
});
