import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { stableHash } from '#shared/text.ts';
import type { Task } from './victim.ts';

const TASKS = 10;
const KILLS_EACH = Math.ceil(Number(process.env.RITOURNELLE_KILLS ?? 20) / TASKS);

export const rounds = Array.from({ length: KILLS_EACH }, (_, round) => round);
export const timeout = { timeout: KILLS_EACH * 60_000 };

interface Kill {
  round: number;
  /** The moment is drawn from the round's number, and falls within this long of the start of the work. */
  withinMs: number;
  /** What the task needs to know besides. */
  given?: string;
}

/** Kills a process at work, and answers what it had confirmed. */
export async function killWhile(task: Task, dataDir: string, { round, withinMs, given = '' }: Kill) {
  const script = join(process.env.TEST_BUNDLES!, 'victim.cjs');
  const victim = spawn(process.execPath, [script, task, dataDir, `${round}`, given], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const lines: string[] = [];
  createInterface(victim.stdout).on('line', (line) => {
    if (line === 'ready') setTimeout(() => victim.kill('SIGKILL'), stableHash(`${round} ${task}`) % withinMs);
    else lines.push(line);
  });
  await once(victim, 'close');
  expect(victim.killed, 'it lived until it was killed').toBe(true);
  return lines;
}

/** The first column of each row, from a database that passes SQLite's own check. */
export function query(file: string, sql: string) {
  const connection = new Sqlite(file, { fileMustExist: true });
  try {
    expect(connection.pragma('integrity_check', { simple: true })).toBe('ok');
    return connection.prepare(sql).pluck().all();
  } finally {
    connection.close();
  }
}
