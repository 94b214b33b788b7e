import { expect, test } from 'vitest';
import { pictureFor } from '../../../renderer/ui/pictureFor.ts';

const story = (title: string, album?: string) => pictureFor({ uri: title, kind: 'episode', title, album });
const BOOKS = /^[📕📗📘📙📖]$/u;

test.each([
  ['Le dragon qui avait peur du noir', '🐉'],
  ['LES TROIS PETITS COCHONS', '🐷'],
  ['Le Loup et l’Agneau', '🐺'],
  ['La Chèvre de monsieur Seguin', '🐐'],
  ['Le Chat botté', '🐱'],
  ['Le Château de ma mère', '🏰'],
  ['Les oiseaux', '🐦'],
  ['L’Éléphant'.normalize('NFD'), '🐘'],
])('« %s » wears %s', (title, picture) => {
  expect(story(title)).toBe(picture);
});

test.each([
  'Une journée chouette',
  'Merci maman',
  'En train de rêver',
  'Le Petit Poucet',
  'Chapitre 3',
  'Cendrillon',
  '🎈',
  '',
])('« %s » gets a book, which misleads nobody', (title) => {
  expect(story(title)).toMatch(BOOKS);
});

test('an item that names nothing takes its book’s or album’s picture, and an artist is never an animal', () => {
  expect(story('Chapitre 3', 'Le dragon')).toBe('🐉');
  expect(pictureFor({ uri: 'a', kind: 'track', title: 'Piste 5', album: 'Noël' })).toBe('🎄');
  expect(pictureFor({ uri: 'a', kind: 'artist', title: 'Les Loups' })).toBe('🎤');
});
