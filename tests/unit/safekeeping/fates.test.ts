import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PREFERENCE_FATES, sqlName, TABLE_FATES } from '#electron/safekeeping/restore/fates.ts';
import { startApp } from '#tests/support/services.ts';

const ADVICE = 'decide what a restore does with it, in electron/safekeeping/restore/fates.ts';

test('a restore knows what to do with every table', async () => {
  const tables = (await startApp()).services.connection
    .prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`)
    .pluck()
    .all();
  expect(new Set([...Object.keys(TABLE_FATES).map(sqlName), 'preferences']), ADVICE).toEqual(new Set(tables));
});

test('a restore knows what to do with every preference', () => {
  const source = globSync('**/*.ts', { cwd: join(import.meta.dirname, '../../../electron') })
    .map((file) => readFileSync(join(import.meta.dirname, '../../../electron', file), 'utf8'))
    .join('\n');
  // A key that is neither a text nor a constant comes out as it is written, and fails.
  const keys = Array.from(
    source.matchAll(/\bpreference(?:<.*?>)?\(\s*[\w.]+,\s*([^,]+),/g),
    ([, key = '']) => {
      const literal = key.startsWith("'") ? key : new RegExp(`const ${key} = ('.+')`).exec(source)?.[1];
      return literal?.slice(1, -1) ?? key;
    },
  );
  expect(new Set(Object.keys(PREFERENCE_FATES)), ADVICE).toEqual(new Set(keys));
});
