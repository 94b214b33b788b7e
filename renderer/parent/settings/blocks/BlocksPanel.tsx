import type { ReactNode } from 'react';
import { useCall } from '../../../core/queries.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { Rows } from '../../kit/Rows.tsx';
import { AddBlockForm } from './AddBlockForm.tsx';
import { BlockRow } from './BlockRow.tsx';

export function BlocksPanel(): ReactNode {
  const coverage = useCall('shelf.blockCoverage').data;
  return (
    <Panel
      title="Titres, albums, artistes et émissions bloqués"
      description="À tous les niveaux, même dans une playlist approuvée. Les majuscules et les accents ne comptent pas."
    >
      <AddBlockForm />
      <Loaded query={useCall('rules.blocks')} errorTitle="Impossible de charger les blocages">
        {(blocks) =>
          blocks.length === 0 ? (
            <EmptyState
              emoji="🕊️"
              title="Rien n’est bloqué"
              message="Vous pouvez aussi bloquer depuis l’historique d’écoute."
            />
          ) : (
            <Rows label="Blocages">
              {blocks.map((block) => (
                <BlockRow
                  key={block.id}
                  block={block}
                  coverage={coverage?.find(({ id }) => id === block.id)}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}
