import { createLexicon, type Lexicon } from '../../catalogue/search/lexicon.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import type { View } from './view.ts';

const BATCH_SIZE = 1000;

const EDITION = 'SELECT data_version, (SELECT max(n) FROM files) FROM pragma_data_version';
const WORDS_AFTER = `SELECT term FROM vocabulary WHERE term > ? AND col != 'directories' LIMIT ${BATCH_SIZE}`;

/** Every word of the files' names. A few that have gone may still be among them. */
export type Vocabulary = (view: View) => Promise<Lexicon>;

/** It is read when a search first needs it, and again once a scan has written to the index. */
export function createVocabulary(): Vocabulary {
  const lexicon = createLexicon();
  let last = { edition: '', read: Promise.resolve() };

  async function read(view: View): Promise<void> {
    for (let after: string | undefined = ''; after !== undefined; await yieldToEventLoop()) {
      const rows: { term: string }[] = view.all(WORDS_AFTER, after);
      for (const { term } of rows) lexicon.add(term);
      after = rows[BATCH_SIZE - 1]?.term;
    }
  }

  return async (view) => {
    const edition = JSON.stringify(view.all(EDITION));
    if (edition !== last.edition) last = { edition, read: read(view) };
    await last.read.catch((error: unknown) => {
      last.edition = '';
      throw error;
    });
    return lexicon;
  };
}
