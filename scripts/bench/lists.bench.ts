import { join } from 'node:path';
import type { InputOf } from '#shared/contract/index.ts';
import { addChild, type Child, signInChild, signUpParent } from '#tests/support/people.ts';
import { type Backstage, openBackstage } from '../demo/backstage.ts';
import type { Bench, Figure } from './figure.ts';
import { addAndScan, writeLargeLibrary } from './largeLibrary.ts';
import { interleaved, median, timed } from './measure.ts';

const TENFOLD = 10;

interface Sizes {
  files: number;
  /** Shared with the child who is measured, and with her brother. */
  hers: number;
  his: number;
  tracksInEach: number;
}

/** A family whose measured child is signed in, with the id of her first playlist. */
async function familyOf(scratch: string, folder: string, sizes: Sizes, filterLevel: 'basic' | 'strict') {
  const backstage = await openBackstage(scratch, { scryptCost: 16 });
  const { call, services } = backstage;
  await signUpParent(call);
  const lea = await addChild(call, { overrides: { filterLevel } });
  const hugo = await addChild(call, { name: 'Hugo' });
  const { entries } = await call('music.open', { uri: await addAndScan(backstage, folder) });
  const insert = services.connection.prepare('INSERT INTO playlist_items VALUES (?, ?, ?, NULL, 1)');
  const ids: string[] = [];
  const owners = [...Array<Child>(sizes.hers).fill(lea), ...Array<Child>(sizes.his).fill(hugo)];
  for (const [index, { childId }] of owners.entries()) {
    const { id } = await call('playlists.create', { title: `Liste ${index}`, childIds: [childId] });
    ids.push(id);
    services.connection.transaction(() => {
      for (let place = 0; place < sizes.tracksInEach; place++)
        insert.run(id, entries[(index * sizes.tracksInEach + place) % entries.length]!.uri, place);
    })();
  }
  await signInChild(call, lea);
  return { ...backstage, firstId: ids[0]! };
}

type Family = Backstage & { firstId: string };

const search: InputOf<'music.search'> = { text: 'le', where: 'local' };
const LISTS = {
  playlists: ({ call }: Family) => call('playlists.mine', undefined),
  'one playlist': ({ call, firstId }: Family) => call('playlists.open', { id: firstId }),
  search: ({ call }: Family) => call('music.search', search),
  albums: ({ call }: Family) => call('music.shelf', { kind: 'album', where: 'local' }),
};

/** What is made ten times larger, and the lists whose own data that is. */
const GROWTHS: { name: string; size: keyof Sizes; owns: (keyof typeof LISTS)[] }[] = [
  { name: 'her playlists', size: 'hers', owns: ['playlists'] },
  { name: 'her brother’s playlists', size: 'his', owns: [] },
  { name: 'the files', size: 'files', owns: ['search', 'albums'] },
];

const bench: Bench = async ({ quick, scratch }) => {
  const base: Sizes = quick
    ? { files: 60, hers: 2, his: 2, tracksInEach: 20 }
    : { files: 5000, hers: 10, his: 10, tracksInEach: 50 };
  const folderOf = (files: number): string => join(scratch, `music-${files}`);
  for (const files of [base.files, base.files * TENFOLD]) await writeLargeLibrary(folderOf(files), files);
  const figures: Figure[] = [];
  for (const level of quick ? (['strict'] as const) : (['basic', 'strict'] as const)) {
    const small = await familyOf(join(scratch, level), folderOf(base.files), base, level);
    for (const { name, size, owns } of GROWTHS) {
      const sizes = { ...base, [size]: base[size] * TENFOLD };
      const large = await familyOf(join(scratch, `${level}-${size}`), folderOf(sizes.files), sizes, level);
      for (const [list, read] of Object.entries(LISTS)) {
        const [grown, before] = await interleaved(
          quick ? 3 : 15,
          () => timed(() => read(large)),
          () => timed(() => read(small)),
        );
        // A strict child's albums are drawn from what she was given.
        const isOwn =
          owns.some((own) => own === list) || (level === 'strict' && size === 'hers' && list === 'albums');
        figures.push({
          name: `A ${level} child's ${list}, with ten times ${name}`,
          value: median(grown),
          unit: 'ms',
          baseline: { name: 'before', value: median(before) },
          target: { timesBaseline: isOwn ? 12 : 2 },
        });
      }
      await large.services.close();
    }
    await small.services.close();
  }
  return figures;
};

export default bench;
