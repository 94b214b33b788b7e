import { expect, test } from 'vitest';
import { matcherFor, nearestFirst } from '#electron/catalogue/search/matching.ts';
import { TYPED_BY_CHILDREN } from './typedByChildren.ts';

function found(text: string, titles = Object.keys(TYPED_BY_CHILDREN), forgiving = true) {
  const { distanceTo } = matcherFor({ text, forgiving });
  return nearestFirst(titles, (title) => distanceTo([title]));
}

test.each(Object.entries(TYPED_BY_CHILDREN))('%s comes first, however a child types it', (title, texts) => {
  expect(texts.filter((text) => found(text)[0] !== title)).toEqual([]);
});

test('what is spelt comes first, then what sounds the same, then what is one slip away', () => {
  const titles = ['Verbe', 'Le verre', 'Pomme', 'Un air vert', 'Vertige', 'Vert sapin', 'Vert', 'Vent'];
  expect(found('vert', titles)).toEqual(['Vert', 'Vert sapin', 'Vertige', 'Un air vert', 'Le verre', 'Vent']);
  expect(found('vert', titles, false)).toEqual(['Vert', 'Vert sapin', 'Vertige', 'Un air vert']);
});

test('a number is never guessed at', () => {
  const titles = ['Chapitre 1 de la nuit', 'Chapitre 02', 'Chapitre 3', 'Chapitre douze', 'Chapitre deux'];
  expect(found('chapitre 2', titles)).toEqual(['Chapitre 02', 'Chapitre deux']);
  expect(found('22', ['Tome 20, chapitre 2', 'Vingt-deux'])).toEqual(['Vingt-deux']);
});

test.each([
  'dinosaure',
  'xz',
  'le tracteur',
  'et',
  'roi des pommes',
  '?!',
  'a'.repeat(200),
  '999999 '.repeat(10),
])('« %s » is not taken for something else', (text) =>
  expect(found(text, ['Le Roi Lion', 'Cendrillon', 'Une souris verte', 'Tom & Lili'])).toEqual([]),
);
