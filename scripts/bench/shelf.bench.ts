import { join } from 'node:path';
import type { InputOf } from '#shared/contract/index.ts';
import { addChild, signUpParent } from '#tests/support/people.ts';
import { openBackstage } from '../demo/backstage.ts';
import { type Bench, type Figure, HOLD } from './figure.ts';
import { addAndScan, writeLargeLibrary } from './largeLibrary.ts';
import { interleaved, longestHold, median, timed } from './measure.ts';

const TRACKS_AN_ALBUM = 12;

const bench: Bench = async ({ quick, scratch }) => {
  const [albums, runs] = quick ? [60, 3] : [5000, 9];
  await writeLargeLibrary(join(scratch, 'music'), albums * TRACKS_AN_ALBUM);
  const backstage = await openBackstage(join(scratch, 'data'), { scryptCost: 16 });
  const { call, services } = backstage;
  try {
    await signUpParent(call);
    const { childId } = await addChild(call, { overrides: { filterLevel: 'strict' } });
    await addChild(call, { name: 'Hugo', overrides: { filterLevel: 'enhanced' } });
    await addChild(call, { name: 'Zoé' });
    await addAndScan(backstage, join(scratch, 'music'));

    let firstMs = 0;
    const hold = await longestHold(async () => (firstMs = await timed(() => call('shelf.list', {}))));
    const { cards } = await call('shelf.list', { from: albums - 7 });
    await call('shelf.give', {
      childIds: [childId],
      uris: cards.map(({ collection }) => collection.uri),
      given: true,
    });
    const figures: Figure[] = [
      { name: `The shelf's first page after a scan, ${albums} albums`, value: firstMs, unit: 'ms' },
      { name: 'Main held meanwhile', value: hold, ...HOLD.elsewhere },
    ];
    const queries: Record<string, InputOf<'shelf.list'>> = {
      'its last page': { from: albums - 50 },
      'a search, by artist': { text: 'le', order: 'artist' },
      'what a strict child hears': { childId },
    };
    for (const [name, query] of Object.entries(queries)) {
      const [ours, bare] = await interleaved(
        runs,
        () => timed(() => call('shelf.list', query)),
        () => timed(() => call('music.shelf', { kind: 'album', where: 'local' })),
      );
      figures.push({
        name: `The shelf with three children's marks: ${name}`,
        value: median(ours),
        unit: 'ms',
        baseline: { name: 'a first page of albums, unmarked', value: median(bare) },
        target: { atMost: 200 },
      });
    }
    return figures;
  } finally {
    await services.close();
  }
};

export default bench;
