import { expect, test } from 'vitest';
import { ofName } from '#shared/text.ts';

test.each([
  ['Léa', 'de Léa'],
  ['Inès', 'd’Inès'],
  ['Éloïse', 'd’Éloïse'],
  ['adam', 'd’adam'],
  ['Hugo', 'de Hugo'],
  ['Yanis', 'de Yanis'],
  ['la famille', 'de la famille'],
])('« de » is elided before a vowel: %s', (name, expected) => {
  expect(ofName(name)).toBe(expected);
});
