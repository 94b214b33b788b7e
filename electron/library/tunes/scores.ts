export interface Tune {
  slug: string;
  title: string;
  /** What else a child may call it. */
  otherTitles?: string[];
  emoji: string;
  genres: string[];
  /** Quavers in a bar: 4 for 2/4, 6 for 6/8. */
  bar: 4 | 6;
  /** Quavers a minute. */
  tempo: number;
  /** Semitones above C, in which every score is written. */
  key: number;
  /** One verse, in the notation of `notation.ts`. A short last bar completes a short first one. */
  score: string;
}

const LULLABY = ['berceuse', 'comptine'];
const RHYME = ['comptine'];
const ROUND = ['comptine', 'ronde', 'danse'];

const CLAIR = '[I] C C C D | E2 [V] D2 | [I] C E [V] D D | [I] C4';
const MAMAN = '[I] C2 C2 | G2 G2 | [IV] A2 A2 | [I] G4 | [IV] F2 F2 | [I] E2 E2 | [V] D2 D2 | [I] C4';
const PAPA = '[I] G2 G2 | [IV] F2 F2 | [I] E2 E2 | [V] D4';
const AVIGNON = '[I] C C C2 | [V] D D D2 | [I] E F G C';
const ALOUETTE = '[I] C3 D | E2 E2 | [V] D1.5 C.5 D1.5 E.5';
const TABAC =
  '[I] C D E C | [V] D2 D E | [IV] F2 F2 | [I] E2 E2 | C D E C | [V] D2 D E | [IV] F2 [V] G2 | [I] C4';
const TABAC_FIN = '[I] G2 G F | E2 D E | [IV] F2 [V] G2 | D4';
const CROCODILE =
  '[I] C2 C1.5 E.5 | G3 F | E D E F | E2 [V] D2 | D2 D1.5 E.5 | D3 D | [II] E D E ^F | [V] G4';
const NIL = '[I] C E E E | C E E E | C E E E | [V] F2 D2 | B, D D D | B, D D D | G F E D';
const DAGOBERT = '[I] E2 D [V] D2 C | [I] C3 [V] D3 | [I] E F E [V] D C D';
const DODO = '[I] E2 C2 | E E C2 | [V] D E F E';
const FONT = '[I] E2 G2 | G2 A G | [IV] F E [V] D';

/** Traditional French melodies, all in the public domain. The transcriptions and chords are model-compiled. */
export const SCORES: Tune[] = [
  {
    slug: 'au-clair-de-la-lune',
    title: 'Au clair de la lune',
    otherTitles: ['Mon ami Pierrot'],
    emoji: '🌙',
    genres: LULLABY,
    bar: 4,
    tempo: 120,
    key: 0,
    score: `${CLAIR} | ${CLAIR} | [ii] D D D D | A,2 A,2 | [II] D C B, A, | [V] G,4 | ${CLAIR}`,
  },
  {
    slug: 'frere-jacques',
    title: 'Frère Jacques',
    emoji: '🔔',
    genres: RHYME,
    bar: 4,
    tempo: 208,
    key: 2,
    score: `[I] C2 D2 | E2 C2 | C2 D2 | E2 C2 | E2 F2 | G4 | E2 F2 | G4 | G A G F | E2 C2 | G A G F | E2 C2 |
      C2 [V] G,2 | [I] C4 | C2 [V] G,2 | [I] C4`,
  },
  {
    slug: 'ah-vous-dirai-je-maman',
    title: 'Ah\u00a0! vous dirai-je, maman',
    otherTitles: ['Brille, brille, petite étoile', 'ABC, l’alphabet'],
    emoji: '⭐',
    genres: LULLABY,
    bar: 4,
    tempo: 184,
    key: 0,
    score: `${MAMAN} | ${PAPA} | ${PAPA} | ${MAMAN}`,
  },
  {
    slug: 'sur-le-pont-d-avignon',
    title: "Sur le pont d'Avignon",
    emoji: '🌉',
    genres: ROUND,
    bar: 4,
    tempo: 208,
    key: 2,
    score: `${AVIGNON} | [V] B, C D G, | ${AVIGNON} | [V] D B, [I] C2`,
  },
  {
    slug: 'a-la-claire-fontaine',
    title: 'À la claire fontaine',
    emoji: '⛲',
    genres: LULLABY,
    bar: 4,
    tempo: 132,
    key: 2,
    score: `[I] C2 C E | [V] E D E D | [I] C2 C E | [V] E D [I] E2 | E2 E D | [vi] C E G E | [I] G2 G E | C E [V] D2 |
      [I] C2 C E | E D.5 C.5 E C | [vi] E2 E D.5 C.5 | [V] E D [I] C2`,
  },
  {
    slug: 'alouette',
    title: 'Alouette, gentille alouette',
    emoji: '🐦',
    genres: RHYME,
    bar: 4,
    tempo: 232,
    key: 3,
    score: `${ALOUETTE} | [I] C2 G,2 | ${ALOUETTE} | [I] C4 | C1.5 D.5 E1.5 F.5 | G G G2 | [V] G1.5 A.5 G1.5 F.5 |
      [I] E D C2 | [V] G G G2 | G, G, G,2 | G G G2 | G, G, G,2 | G2 F2 | E2 D2 |
      ${ALOUETTE} | [I] C2 G,2 | ${ALOUETTE} | [I] C4`,
  },
  {
    slug: 'il-etait-une-bergere',
    title: 'Il était une bergère',
    emoji: '🐑',
    genres: ROUND,
    bar: 6,
    tempo: 270,
    key: 3,
    score: `G, | [I] C2 D E2 D | C3 C2 G, | [IV] A,2 A, [I] G, G, G, | [IV] A,2 A, [I] G,2 G, | C2 D E2 D | C3 C2 G |
      E2 C [V] D2 G, | [I] C2 C C2 G | E2 C [V] D2 G, | [I] C5`,
  },
  {
    slug: 'dodo-l-enfant-do',
    title: "Dodo, l'enfant do",
    emoji: '😴',
    genres: LULLABY,
    bar: 4,
    tempo: 112,
    key: -1,
    score: `${DODO} | D G [I] E C | ${DODO} | D G [I] C2`,
  },
  {
    slug: 'j-ai-du-bon-tabac',
    title: "J'ai du bon tabac",
    emoji: '🎁',
    genres: RHYME,
    bar: 4,
    tempo: 216,
    key: 0,
    score: `${TABAC} | ${TABAC_FIN} | ${TABAC_FIN} | ${TABAC}`,
  },
  {
    slug: 'ah-les-crocodiles',
    title: 'Ah\u00a0! les crocodiles',
    emoji: '🐊',
    genres: ROUND,
    bar: 4,
    tempo: 232,
    key: 2,
    score: `${CROCODILE} | ${CROCODILE} | ${NIL} | [I] E4 | ${NIL} | [I] C4`,
  },
  {
    slug: 'le-bon-roi-dagobert',
    title: 'Le bon roi Dagobert',
    emoji: '👑',
    genres: RHYME,
    bar: 6,
    tempo: 264,
    key: 2,
    score: `E | ${DAGOBERT} | [I] C5 E | ${DAGOBERT} | [I] C4 C D | E2 E E F G | [V] D2 D D C D | [I] E2 E E F G |
      [V] D2 D D2 E | ${DAGOBERT} | [I] C5`,
  },
  {
    slug: 'malbrough',
    title: "Malbrough s'en va-t-en guerre",
    emoji: '🥁',
    genres: RHYME,
    bar: 6,
    tempo: 276,
    key: 0,
    score: `G, | [I] E2 E E2 D | [IV] F3 [I] E F E | [V] D D D D C D | [I] E3 C2 G, | E2 E E2 D | [IV] F3 [I] E2 G |
      E2 C [V] D2 D | [I] C5 G | G2 E [IV] A2 A | [I] G5 G | G2 E [IV] A2 A | [I] G5 G, |
      E2 E E2 D | [IV] F3 [I] E F E | [V] D D D D C D | [I] E3 C2 G, | E2 E E2 D | [IV] F3 [I] E2 G |
      E2 C [V] D2 D | [I] C5`,
  },
  {
    slug: 'ainsi-font-font-font',
    title: 'Ainsi font, font, font',
    otherTitles: ['Les petites marionnettes'],
    emoji: '🙌',
    genres: ROUND,
    bar: 4,
    tempo: 200,
    key: 2,
    score: `E C | ${FONT} C | D G, [I] E C | ${FONT} D | [I] C2`,
  },
];
