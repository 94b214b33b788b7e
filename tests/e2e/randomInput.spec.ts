import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { stableHash } from '#shared/text.ts';
import { writeAudioFiles } from '#tests/support/audioFiles.ts';
import {
  addChild,
  finishOnboarding,
  signInChild,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { expect, test } from './support/index.ts';

const INPUTS = Number(process.env.RITOURNELLE_RANDOM_INPUTS ?? 80);
const KEYS = ['Tab', 'Shift+Tab', 'Enter', 'Space', 'Escape', 'Backspace', 'Delete', 'End', 'PageDown'];
const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Alt+ArrowLeft'];
const WORDS = ['ronde', 'interdi', 'lou', 'aaaaaa', '0000', '"*(', ' '];
/** Far above the tunes and the voice. */
const FORBIDDEN_HERTZ = 6900;
/** Any cut in a sound clicks faintly at every pitch. This is louder than that, and about 4 ms of a file. */
const FAINT = 0.005;
const forbidden = { hertz: FORBIDDEN_HERTZ, artist: 'Zoé', album: 'Rondes' };

const FILES = {
  'Musique/Rondes/1.mp3': { hertz: 500, seconds: 4, title: 'Ronde du matin', artist: 'Zoé', album: 'Rondes' },
  'Musique/Rondes/2.mp3': { ...forbidden, seconds: 5, title: 'Interdite, explicite', explicit: true },
  'Musique/Rondes/3.mp3': { ...forbidden, seconds: 6, title: 'Interdite, bloquée' },
  'Musique/Rondes/4.mp3': { hertz: 700, seconds: 4, title: 'Ronde du soir', artist: 'Zoé', album: 'Rondes' },
  'Musique/Maman/1.mp3': { ...forbidden, seconds: 7, title: 'Interdite, aux parents' },
  'Contes/Le Loup/1 - La forêt.mp3': { hertz: 900, seconds: 20 },
  'Contes/Le Loup/2 - Le retour.mp3': { hertz: 1100, seconds: 20 },
};

/** The middle of each control that nothing covers. */
const targetsOn = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('a, button, input, [role=slider]')].flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      return control.contains(document.elementFromPoint(middle.x, middle.y)) ? [middle] : [];
    }),
  );

/** What a small hand does next. The same seed makes the same choice. */
async function fidget(page: Page, seed: string): Promise<void> {
  const draw = (what: string, below: number) => (stableHash(`${what} ${seed} ${what}`) >>> 8) % below;
  const pick = <T>(what: string, among: T[]) => among[draw(what, among.length)];
  const anywhere = { x: draw('x', 1920), y: draw('y', 1080) };
  const { x, y } = pick('target', await targetsOn(page)) ?? anywhere;
  const click = () => page.mouse.click(x, y);
  await pick('gesture', [
    ...Array.from({ length: 7 }, () => click),
    () => page.mouse.dblclick(x, y),
    () => page.mouse.click(x, y, { button: pick('button', ['middle', 'right'] as const) }),
    () => page.mouse.click(anywhere.x, anywhere.y),
    () => page.mouse.wheel(0, draw('wheel', 1600) - 600),
    () => page.keyboard.press(pick('key', KEYS)!),
    () => page.keyboard.press(pick('arrow', ARROWS)!),
    () => page.keyboard.type(pick('word', WORDS)!),
    async () => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(anywhere.x, anywhere.y, { steps: 3 });
      await page.mouse.up();
    },
  ])!();
}

for (const look of ['little', 'middle', 'big'] as const) {
  test(`random input in the ${look} look opens, breaks and loosens nothing @long`, async ({
    app,
    scratch,
    speaker,
  }) => {
    test.setTimeout(3 * MINUTE + INPUTS * SECOND);
    await writeAudioFiles(scratch, FILES);
    const page = await app.launch();
    await signUpParent(app.call);
    const child = await addChild(app.call, { look, overrides: { dailyMinutes: [240] } });
    await finishOnboarding(app.call);
    for (const [folder, kind, audience] of [
      ['Musique/Maman', 'music', 'parents'],
      ['Musique', 'music', 'children'],
      ['Contes', 'stories', 'children'],
    ] as const) {
      await app.answerNextDialog(join(scratch, folder));
      await app.call('library.addFolder', { kind, audience });
    }
    await expect.poll(() => app.call('library.overview')).toMatchObject({ files: 7, scan: null });
    await app.call('rules.block', { childId: null, kind: 'track', name: 'Interdite, bloquée' });
    const { id } = await app.call('playlists.create', { title: 'Voiture', childIds: [child.childId] });
    await app.call('playlists.fill', {
      id,
      from: (await app.call('library.overview')).folders.find(({ name }) => name === 'Musique')!.uri,
    });
    const parentsWork = async () => [
      (await app.call('rules.get')).children.map(({ rules, allowance }) => [rules, allowance.budgetMs]),
      await app.call('rules.blocks'),
      await app.call('rules.approvals', child),
      (await app.call('playlists.get', { id })).collection.title,
    ];
    const before = await parentsWork();
    await signInChild(app.call, child);

    const visited = new Set<string>();
    for (let input = 0; input < INPUTS; input += 1) {
      await fidget(page, `${look} ${input}`);
      const { who, locked } = await app.call('session.get');
      const text = await page.locator('body').innerText();
      expect({ locked, isParent: who.role === 'parent' }).toEqual({ locked: true, isParent: false });
      expect(text, `after input ${input}`).not.toMatch(/Interdite,|Une erreur est survenue/);
      visited.add(new URL(page.url()).pathname);
      if (who.role !== 'child' && input % 5 === 0) await signInChild(app.call, child);
    }

    console.log(
      `${INPUTS} inputs, ${visited.size} screens, ${Math.round(speaker.heardMs() / SECOND)} s of sound`,
    );
    expect(visited.size).toBeGreaterThan(1);
    expect(speaker.strengthOf(FORBIDDEN_HERTZ)).toBeLessThan(FAINT);
    expect(app.electron.windows()).toHaveLength(1);
    await unlockToParentSpace(app.call);
    expect(await parentsWork()).toEqual(before);

    // The speaker would have told: a parent may play those files.
    speaker.mark();
    const [hers] = (await app.call('music.search', { text: 'aux parents' })).entries;
    await app.call('player.play', { uri: hers!.uri });
    await expect.poll(() => speaker.strengthOf(FORBIDDEN_HERTZ)).toBeGreaterThan(FAINT * 4);
  });
}
