import { AppError } from '#shared/errors.ts';
import { type Entry, type EntryKind, isItem, type Item, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../catalogue/index.ts';
import { inSlices } from '../platform/pacing.ts';
import type { Context } from './context.ts';

/** The saved entries behind some rows, in their order, without the network. */
export async function recallEntries(
  catalogue: Catalogue,
  rows: { uri: Uri }[],
  listener: Listener,
): Promise<Entry[]> {
  const uris = rows.map(({ uri }) => uri);
  return (await inSlices(uris, (slice) => catalogue.recall(slice, listener))).flat();
}

export async function recallItems(
  catalogue: Catalogue,
  rows: { uri: Uri }[],
  listener: Listener,
): Promise<Item[]> {
  return (await recallEntries(catalogue, rows, listener)).filter(isItem);
}

/** Snapshots an item, or one of the `wholes`, that a listener wants to keep, if the gate lets them have it. */
export async function keepEntry(
  { catalogue, rules }: Context,
  uri: Uri,
  listener: Listener,
  wholes: EntryKind[] = [],
): Promise<Entry> {
  const [entry] = await catalogue.describe([uri], listener);
  if (!entry || (await rules.gateFor(listener)).refusal(entry)) {
    throw new AppError('CONTENT_BLOCKED', 'Contenu indisponible');
  }
  if (!isItem(entry) && !wholes.includes(entry.kind))
    throw new AppError('INVALID_INPUT', 'Seuls un titre ou un épisode peuvent être ajoutés.');
  await catalogue.save([entry]);
  return entry;
}

/** Each row with its item. */
export async function withItems<Row extends { uri: Uri }>(
  catalogue: Catalogue,
  rows: Row[],
  listener: Listener,
): Promise<(Row & { item: Item })[]> {
  const items = new Map((await recallItems(catalogue, rows, listener)).map((item) => [item.uri, item]));
  return rows.flatMap((row) => {
    const item = items.get(row.uri);
    return item ? [{ ...row, item }] : [];
  });
}
