import { Button, CloseButton, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { quoted } from '#shared/text.ts';
import { clearErrors, useErrors } from '../../core/errors.ts';
import { Panel } from '../../ui/Panel.tsx';
import { momentInWords } from '../analytics/dates.ts';
import { Row, Rows } from '../kit/Rows.tsx';

export function ErrorList(): ReactNode {
  const errors = useErrors((state) => state.errors);
  return (
    <Panel
      title="Erreurs récentes"
      description="Celles qui se sont affichées depuis votre connexion."
      actions={
        errors.length > 0 && (
          <Button variant="default" onClick={() => clearErrors()}>
            Tout effacer
          </Button>
        )
      }
    >
      {errors.length === 0 ? (
        <Text>Aucune erreur.</Text>
      ) : (
        <Rows label="Erreurs">
          {errors.map(({ id, at, title, message, code, context }) => (
            <Row key={id} title={title} detail={`${message} (${[code, context].filter(Boolean).join(', ')})`}>
              {momentInWords(at)}
              <CloseButton aria-label={`Effacer ${quoted(title)}`} onClick={() => clearErrors(id)} />
            </Row>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
