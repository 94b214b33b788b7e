// Feeds one family of parsers with damaged inputs. It prints each input's number first, so that a hang can be named.
import { readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { damaged } from './damage.ts';
import { type Parser, PARSERS } from './parsers.ts';

const MOST_PROCESSOR_SECONDS = 3;
const MOST_MEBIBYTES = 768;

const [parser = '', folder = '', runs = ''] = process.argv.slice(2);
const samples = readdirSync(folder).map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
const inputs = fc
  .constantFrom(...samples)
  .chain(({ name, bytes }) => damaged(bytes).map((changed) => ({ name, bytes: changed })));

async function feed(run: number, { name, bytes }: { name: string; bytes: Buffer }) {
  const path = join(folder, `damaged-${name}`);
  writeFileSync(path, bytes);
  writeSync(1, `${run} ${name}\n`);
  const before = process.cpuUsage();
  const outcome = await PARSERS[parser as Parser](bytes, path);
  const { user, system } = process.cpuUsage(before);
  const [seconds, mebibytes] = [(user + system) / 1e6, process.resourceUsage().maxRSS / 1024];
  if (seconds > MOST_PROCESSOR_SECONDS) throw new Error(`It took ${seconds} s of processor time`);
  if (mebibytes > MOST_MEBIBYTES) throw new Error(`It took ${mebibytes} MiB`);
  writeSync(1, `${outcome}\n`);
}

async function main() {
  for (let run = 0; run < Number(runs); run += 1) {
    const [input] = await fc.sample(inputs, { seed: run, numRuns: 1, unbiased: true });
    await feed(run, input!).catch((error: unknown) => {
      writeSync(2, `Input ${run}, from ${input!.name}: ${inspect(error)}\n`);
      process.exitCode = 1;
    });
  }
}

void main();
