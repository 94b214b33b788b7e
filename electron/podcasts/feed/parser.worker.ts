import { type JobWorker, serveJobs } from '../jobWorker.ts';
import { listingOf } from './listing.ts';
import { readOpml, writeOpml } from './opml.ts';
import { parsePage } from './parse.ts';
import { xmlText } from './xmlText.ts';

const JOBS = {
  parsePage: (bytes: Uint8Array) => parsePage(xmlText(bytes)),
  listingOf,
  readOpml: (bytes: Uint8Array) => readOpml(xmlText(bytes)),
  writeOpml,
};

export type ParserJobs = typeof JOBS;
export type Parser = JobWorker<ParserJobs>;

serveJobs(JOBS);
