// What version 0.1 offered to other people's scripts. Its own code wrote the fixture, which never changes.
import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchRoutes, type RouteObject } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { type CallName, contract } from '#shared/contract/index.ts';
import calls from '#tests/fixtures/contract/calls.json' with { type: 'json' };
import surface from '#tests/fixtures/contract/surface.json' with { type: 'json' };
import manifest from '../../../package.json' with { type: 'json' };
import { ROOT } from '../../../scripts/setup/folders.js';

vi.mock('#renderer/welcome/picker/Picker.tsx', () => ({ Picker: () => null }));

type Schema = z.core.JSONSchema.JSONSchema;

const WIDER_ACCESS: Record<string, string[]> = { child: ['listener'], parent: ['listener'] };

/** The ways in which `today` refuses or ignores something that `released` took. */
function narrowings(released: Schema, today: Schema, path: string): string[] {
  if (released.anyOf) return released.anyOf.flatMap((choice) => narrowings(choice, today, path));
  if (today.anyOf)
    return today.anyOf.some((choice) => narrowings(released, choice, path).length === 0) ? [] : [path];
  const found = [
    today.type !== undefined && today.type !== released.type && 'type',
    today.enum &&
      !(released.enum ?? [released.const]).every((value) => today.enum!.includes(value!)) &&
      'values',
    ...(['const', 'pattern', 'multipleOf'] as const).map(
      (key) => key in today && today[key] !== released[key] && key,
    ),
    ...(['minimum', 'minLength', 'minItems'] as const).map(
      (key) => (today[key] ?? -Infinity) > (released[key] ?? -Infinity) && key,
    ),
    ...(['maximum', 'maxLength', 'maxItems'] as const).map(
      (key) => (today[key] ?? Infinity) < (released[key] ?? Infinity) && key,
    ),
    ...(today.required ?? []).map((field) => !released.required?.includes(field) && `needs ${field}`),
  ].flatMap((what) => (what ? `${path}: ${what}` : []));
  const inside = (schema: Schema) => ({ ...schema.properties, ...(schema.items && { '[]': schema.items }) });
  const now = inside(today) as Record<string, Schema | undefined>;
  for (const [field, schema] of Object.entries(inside(released))) {
    const kept = now[field];
    found.push(
      ...(kept ? narrowings(schema as Schema, kept, `${path}.${field}`) : [`${path}.${field} is gone`]),
    );
  }
  return found;
}

test('each call keeps its name and its callers, and takes every input that it took', () => {
  const broken = Object.entries(calls).flatMap(([name, released]) => {
    const today = contract[name as CallName];
    if (!today) return `${name} is gone`;
    if (![released.access, 'anyone', ...(WIDER_ACCESS[released.access] ?? [])].includes(today.access))
      return `${name} is for ${today.access}`;
    const input = z.toJSONSchema(today.input, { io: 'input', unrepresentable: 'any' });
    const tookNothing = Object.keys(released.input).length === 0;
    if (tookNothing) return today.input.safeParse(undefined).success ? [] : `${name} needs an input`;
    return narrowings(released.input as Schema, input, name);
  });
  expect(broken).toEqual([]);
});

test('each reply, event and failure keeps its fields and their types', () => {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', join(ROOT, 'tests/fixtures/contract')], {
    encoding: 'utf8',
  });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('each route still leads to a screen', () => {
  const files = import.meta.glob<Record<string, RouteObject[]>>('../../../renderer/**/routes.ts', {
    eager: true,
  });
  const routes = Object.values(files).flatMap((file) => Object.values(file).flat());
  expect(surface.routes.filter((route) => !matchRoutes(routes, route))).toEqual([]);
});

test('each command, flag and variable is still there', () => {
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(surface.commands));
  const code = globSync(['{electron,renderer,scripts}/**/*.{ts,js}', '*.config.ts'], { cwd: ROOT })
    .map((file) => readFileSync(join(ROOT, file), 'utf8'))
    .join('\n');
  const unread = [
    ...surface.variables.filter((name) => !new RegExp(`env\\.${name}\\b|\\b${name}: [a-z]`).test(code)),
    ...surface.flags.filter((flag) => !new RegExp(`'--${flag}'|\\b${flag}'?: \\{ type:`).test(code)),
  ];
  expect(unread).toEqual([]);
});
