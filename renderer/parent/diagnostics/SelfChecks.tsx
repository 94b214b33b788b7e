import { Badge, Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { SelfCheck } from '#shared/contract/insights.ts';
import { wordingOf } from '../../core/errors.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../kit/Rows.tsx';
import { type Check, CHECKS } from './checks.ts';

type Outcome = SelfCheck | 'running' | null;

function Verdict({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome === 'running') return <Badge color="blue">En cours…</Badge>;
  if (outcome === null) return <Badge color="gray">Non connecté</Badge>;
  return outcome.passed ? <Badge>Réussi</Badge> : <Badge color="red">Échec</Badge>;
}

export function SelfChecks(): ReactNode {
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});

  async function runCheck({ name, run }: Check): Promise<void> {
    const note = (outcome: Outcome): void => setOutcomes((others) => ({ ...others, [name]: outcome }));
    note('running');
    note(await run().catch((error: unknown) => ({ passed: false, message: wordingOf(error).message })));
  }

  return (
    <Panel
      title="Tests automatiques"
      actions={
        <Button
          loading={Object.values(outcomes).includes('running')}
          onClick={() => CHECKS.forEach((check) => void runCheck(check))}
        >
          Lancer les tests
        </Button>
      }
    >
      <div aria-live="polite">
        <Rows label="Tests">
          {CHECKS.map(({ name, purpose }) => {
            const outcome = outcomes[name];
            return (
              <Row
                key={name}
                title={name}
                detail={outcome && outcome !== 'running' ? outcome.message : purpose}
              >
                {outcome !== undefined && <Verdict outcome={outcome} />}
              </Row>
            );
          })}
        </Rows>
      </div>
    </Panel>
  );
}
