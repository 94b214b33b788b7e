import { expect, test } from 'vitest';
import { stylesOf } from '#electron/charts/ranking/styles.ts';
import { songKey } from '#electron/charts/ranking/names.ts';
import { SELECTION } from '#electron/charts/selection/index.ts';
import { MUSIC_STYLES, type MusicStyle } from '#shared/music.ts';
import type { Provider } from '#shared/charts.ts';
import { newImporter } from './importer.ts';

const SOURCES: [Provider, string][] = [
  [
    'billboard',
    'year,rank,title,artist,genre\n1990,1,Far Away,The Owls,soft rock\n1990,2,Lune Rousse,Céline Marin featuring Léo,',
  ],
  ['billboard', 'date,rank,title,artist\n1990-03-17,1,Only Weekly,Somebody'],
  ['global', 'year,rank,title,artist\n1990,1,Sunny Side (Remastered),The Owls'],
  [
    'france',
    'date,rank,title,artist\n1990-03-17,1,LUNE ROUSSE,MARIN CELINE\n1990-03-17,2,SUNNY SIDE,"OWLS, THE"',
  ],
];

test.for([SOURCES, SOURCES.toReversed()].map((order) => ({ order })))(
  'in any order of import: France first, one song once, a year-end list over weeks, styles and spellings lent',
  async ({ order }) => {
    const { add, charts } = newImporter();
    for (const [provider, content] of order) await add({ 'a.csv': content }, { provider });
    expect(charts.songsOf(1990)).toMatchObject([
      { rank: 1, title: 'Lune Rousse', artist: 'Céline Marin', source: 'france', computed: true },
      { rank: 2, title: 'Sunny Side', artist: 'The Owls', styles: ['Rock'] },
      { rank: 3, title: 'Far Away', source: 'billboard', computed: false },
    ]);
    expect(charts.songsOf(1990, ['Rock', 'Jazz'], 1)).toMatchObject([{ rank: 2 }]);
  },
);

test('names in capitals are made readable, and turned round only in a list that puts surnames first', async () => {
  const { add, songs } = newImporter();
  const rows = [
    ['MARIN CELINE & DUVAL PATRICK', "J'AI VU LA MER", 1998],
    ['LEROUX JEAN-MARC', "DON'T STOP THE BIKE", 1998],
    ["DJ O'MALLEY FEAT. K.L.M.", 'R2D2 MIX', 1998],
    ['TONTON GEORGE', 'SOLEIL', 1999],
    ['JULIE MARIN', 'PLUIE', 1999],
    ['DUVAL, PATRICK & LUCIOLES, LES', 'VENT', 1999],
    ['SUN, RAIN & SNOW', 'WEATHER', 1999],
  ];
  await add({
    'a.tsv': ['\tartist\ttitle\tyear', ...rows.map((row, index) => [index, ...row].join('\t'))].join('\n'),
  });
  expect([...songs(1998), ...songs(1999)]).toEqual([
    "J'ai vu la mer / Celine Marin & Patrick Duval",
    "Don't Stop The Bike / Jean-Marc Leroux",
    "R2D2 Mix / DJ O'Malley feat. K.L.M.",
    'Soleil / Tonton George',
    'Pluie / Julie Marin',
    'Vent / Patrick Duval & Les Lucioles',
    'Weather / Sun, Rain & Snow',
  ]);
});

test.for([
  [
    'best rank and weeks',
    'artist;title;date;best rank;weeks;year\nA;Brief;8-févr-70;1;2;1970\nB;Long;6-déc-70;9;20;1970',
  ],
  ['scores with decimal commas', 'artiste;titre;points;année\nA;Brief;1,250;1970\nB;Long;9,5;1970'],
  ['scores with thousands', 'artist;title;score;year\nA;Brief;950;1970\nB;Long;1.250;1970'],
  [
    'a list that dates each song',
    'year,rank,title,artist,date\n1970,2,Brief,A,1969-05-17\n1970,1,Long,B,1970-12-19',
  ],
  [
    'a list that also holds a remix',
    'year,rank,title,artist\n1970,1,Long,B\n1970,2,Brief,A\n1970,3,Long - Remix,B',
  ],
  [
    'a list whose remix is ahead',
    'year,rank,title,artist\n1970,1,Long (Club Mix),B\n1970,2,Brief,A\n1970,3,Long,B',
  ],
  [
    'weeks at number one',
    'N°;Date;Artiste;Titre;Semaines en tête\n1;17/01/1970;A;Brief;2\n2;31/01/1970, 14/03/1970;B;Long;7 (4 + 3)',
  ],
  [
    'each song’s last week',
    'date,title,artist,rank,last week,peak,weeks\n1970-05-02,Brief,A,12,9,9,3\n1970-09-05,Long,B,97,80,2,30',
  ],
  [
    'each song’s last week and its year',
    'date,title,artist,rank,peak,weeks,year\n1970-05-02,Brief,A,12,9,3,1970\n1971-01-09,Long,B,97,2,30,1970',
  ],
  [
    'a list that gives each song’s date, best rank and weeks',
    'date,title,artist,rank,peak,weeks,year\n1970-05-02,Brief,A,2,1,30,1970\n1970-09-05,Long,B,1,2,3,1970',
  ],
  [
    'songs among albums',
    'artist,name,type,year,score,songyear_pos\nC,LP,album,1970,9,\nA,Brief,song,1970,1,2\nB,Long,song,1970,2,1',
  ],
])('a year is ranked from %s', async ([, content = '']) => {
  const { add, songs } = newImporter();
  await add({ 'a.csv': content });
  expect(songs(1970)).toEqual(['Long / B', 'Brief / A']);
});

test.for(['top genre', 'Primary Genre', 'genre_principal'])('the column %s gives styles', async (name) => {
  const { add, charts } = newImporter();
  await add({ 'a.csv': `,title,artist,${name},year\n1,Vélo,Zoé,dance pop,1970` });
  expect(charts.songsOf(1970)).toMatchObject([{ styles: ['Pop'] }]);
});

test.for<[string, MusicStyle[]]>([
  ["['dance pop', 'post-teen pop']", ['Pop']],
  ['Variété française; euro-dance', ['Dance/Electro', 'Chanson']],
  ['reggaeton, roots reggae', ['Reggaeton/Latin', 'Reggae']],
  ['classic rock', ['Rock']],
  ['comedy', []],
  [MUSIC_STYLES.join(), [...MUSIC_STYLES]],
])('the genres %s are given their styles', ([genres, styles]) => {
  expect(stylesOf(genres)).toEqual(styles);
});

test('the built-in selection has 15 songs or more for each year from 1965 to 2020, each once and with a style', () => {
  const years = Map.groupBy(SELECTION, ({ year }) => year);
  expect([...years.keys()]).toEqual(Array.from({ length: 56 }, (_, index) => 1965 + index));
  expect([...years].filter(([, songs]) => songs.length < 15)).toEqual([]);
  expect(SELECTION.filter(({ title, artist, styles }) => !title || !artist || styles.length === 0)).toEqual(
    [],
  );
  expect([...Map.groupBy(SELECTION, songKey).values()].filter((same) => same.length > 1)).toEqual([]);
});
