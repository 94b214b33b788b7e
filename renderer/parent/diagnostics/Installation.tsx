import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction, useCall } from '../../core/queries.ts';
import { useSession } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../kit/Rows.tsx';

export function Installation(): ReactNode {
  const version = useSession(({ app }) => app?.version);
  const copy = useAction('app.copyText', { onSuccess: () => toast.success('Informations copiées') });
  return (
    <Loaded query={useCall('app.system')} errorTitle="Impossible de lire les informations du système">
      {({ electron, platform, dataFolder }) => {
        const facts = Object.entries({
          Version: `${version} (Electron ${electron}, ${platform})`,
          'Dossier des données': dataFolder,
        });
        const text = facts.map((fact) => fact.join('\u00a0: ')).join('\n');
        return (
          <Panel
            title="Cette installation"
            actions={
              <Button variant="default" onClick={() => copy.mutate({ text })}>
                Copier
              </Button>
            }
          >
            <Rows label="Informations">
              {facts.map(([name, value]) => (
                <Row key={name} title={name} detail={value} />
              ))}
            </Rows>
          </Panel>
        );
      }}
    </Loaded>
  );
}
