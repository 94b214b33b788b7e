import { Alert, List } from '@mantine/core';
import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import type { Failed } from './useSubscribeAll.ts';

export function Failures({ failed = [] }: { failed?: Failed[] }): ReactNode {
  if (failed.length === 0) return null;
  return (
    <Alert
      color="orange"
      title={counted(failed.length, 'podcast n’a pas pu être ajouté', 'podcasts n’ont pas pu être ajoutés')}
    >
      <List size="sm">
        {failed.map(({ url, title, problem }) => (
          <List.Item key={url}>
            <strong>{title}</strong>&nbsp;: {problem}
          </List.Item>
        ))}
      </List>
    </Alert>
  );
}
