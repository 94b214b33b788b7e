import { Badge, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Block } from '#shared/rules.ts';
import type { BlockCoverage } from '#shared/shelf.ts';
import { counted, quoted } from '#shared/text.ts';
import { useAction } from '../../../core/queries.ts';
import { ALL_CHILDREN, BLOCK_KINDS, NOT_BLOCKED } from '../../entries/blockLabels.ts';
import { Row } from '../../kit/Rows.tsx';
import { useChildren } from '../../kit/useChildren.ts';

export function BlockRow({
  block,
  coverage,
}: {
  block: Block;
  coverage: BlockCoverage | undefined;
}): ReactNode {
  const { id, ...fields } = block;
  const { kind, name, artist, uri, childId } = fields;
  const { withId } = useChildren();
  const unblock = useAction('rules.unblock', { errorTitle: 'Impossible de retirer ce blocage' });
  const correct = useAction('rules.block', {
    errorTitle: NOT_BLOCKED,
    onSuccess: () => unblock.mutate({ id }),
  });
  const covered = coverage?.items ? counted(coverage.items, 'titre couvert', 'titres couverts') : null;
  return (
    <Row title={name} detail={[BLOCK_KINDS[kind].name, artist, covered].filter(Boolean).join(' · ')}>
      {coverage?.items === 0 && uri === null && (
        <Badge color="orange">Rien de ce nom dans votre bibliothèque</Badge>
      )}
      {coverage?.suggestions.map((meant) => (
        <Button
          key={meant}
          size="xs"
          variant="light"
          maw="20rem"
          onClick={() => correct.mutate({ ...fields, name: meant })}
        >
          Corriger en {quoted(meant)}
        </Button>
      ))}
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
  );
}
