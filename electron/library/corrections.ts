import { sql } from 'kysely';
import type { libraryCalls } from '#shared/contract/library.ts';
import { AppError } from '#shared/errors.ts';
import type { Collection, Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import { quoted } from '#shared/text.ts';
import type { Catalogue } from '../catalogue/index.ts';
import { pictureColumns } from '../catalogue/pictures.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { LibraryTables } from '../db/tables/library.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { RuleBook } from '../rules/index.ts';
import { collectionsOf } from './files/collections.ts';
import type { View } from './files/view.ts';
import { filesUri, partsOf } from './identity.ts';

export type Correction = Omit<LibraryTables['corrections'], 'picture'>;

export const storedCorrections = (db: FamilyDb): Promise<Correction[]> =>
  db
    .selectFrom('corrections')
    .select(['albumId', 'title', 'kind', 'pictureKey'])
    .orderBy('albumId')
    .execute();

interface Deps {
  db: FamilyDb;
  catalogue: Pick<Catalogue, 'save'>;
  rules: Pick<RuleBook, 'announce'>;
  view: () => Promise<View>;
  rescan: () => void;
}

export function correctionHandlers({
  db,
  catalogue,
  rules,
  view,
  rescan,
}: Deps): Handlers<Pick<typeof libraryCalls, 'library.correct'>> {
  async function firstOf(uris: Uri[], listener: Listener): Promise<Collection> {
    const [found] = await Array.fromAsync(collectionsOf(await view(), uris, listener));
    if (!found) throw new AppError('NOT_FOUND', 'Contenu indisponible');
    return found;
  }

  /** An album that becomes a book has another URI. Its blocks already hold both. */
  async function follow(from: Uri, to: Collection): Promise<void> {
    await catalogue.save([to]);
    await db.transaction().execute(async (writer) => {
      for (const table of ['approvals', 'favourites', 'shelf_arrivals'])
        await sql`update or replace ${sql.table(table)} set uri = ${to.uri} where uri = ${from}`.execute(
          writer,
        );
    });
  }

  return {
    async 'library.correct'({ uri, title, kind, picture }, parent) {
      const { kind: named, id: albumId } = partsOf(uri);
      if (named !== 'album' && named !== 'show')
        throw new AppError(
          'INVALID_INPUT',
          'Seuls les albums et les histoires de vos dossiers se corrigent ici.',
        );
      const before = await firstOf([uri], parent);
      const row = { albumId, title, kind, ...(picture !== undefined && pictureColumns(picture)) };
      await db
        .insertInto('corrections')
        .values(row)
        .onConflict((conflict) => conflict.doUpdateSet(row))
        .execute();
      const after = await firstOf([uri, filesUri(named === 'album' ? 'show' : 'album', albumId)], parent);
      if (after.uri !== uri) await follow(uri, after);
      if (title !== undefined) rescan();

      const changes = [
        title === null ? 'son nom d’origine' : title && `nommé ${quoted(title)}`,
        after.uri !== uri && (after.kind === 'show' ? 'rangé dans les histoires' : 'rangé dans la musique'),
        picture === null ? 'sa pochette d’origine' : picture && 'nouvelle pochette',
      ].filter(Boolean);
      const summary = `Album ${quoted(before.title)} corrigé${changes.length > 0 ? ` (${changes.join(', ')})` : ''}`;
      rules.announce({ kind: 'rule_change', summary, parentId: parent.parentId });
      return { uri: after.uri };
    },
  };
}
