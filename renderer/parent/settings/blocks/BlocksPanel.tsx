import { Badge, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction, useCall } from '../../../core/queries.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { Row, Rows } from '../../kit/Rows.tsx';
import { useChildren } from '../../kit/useChildren.ts';
import { AddBlockForm } from './AddBlockForm.tsx';
import { ALL_CHILDREN, BLOCK_KINDS } from '../../entries/blockLabels.ts';

export function BlocksPanel(): ReactNode {
  const { withId } = useChildren();
  const unblock = useAction('rules.unblock', { errorTitle: 'Impossible de retirer ce blocage' });
  return (
    <Panel
      title="Titres, artistes et émissions bloqués"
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
              {blocks.map(({ id, kind, name, artist, childId }) => (
                <Row
                  key={id}
                  title={name}
                  detail={[BLOCK_KINDS[kind].name, artist].filter(Boolean).join(' · ')}
                >
                  <Badge color="gray">{childId === null ? ALL_CHILDREN : withId(childId)?.name}</Badge>
                  <Button
                    size="xs"
                    variant="default"
                    aria-label={`Débloquer ${name}`}
                    onClick={() => unblock.mutate({ id })}
                  >
                    Débloquer
                  </Button>
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}
