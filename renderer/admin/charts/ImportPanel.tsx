import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { PROVIDERS } from '#shared/charts.ts';
import type { ChartsOverview } from '#shared/contract/charts.ts';
import { useAction } from '../../core/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import classes from './charts.module.css';
import { toastOutcome } from './outcome.ts';
import { ProviderCard } from './ProviderCard.tsx';
import { QuestionDialog } from './QuestionDialog.tsx';
import { Report } from './Report.tsx';

const FAILED = 'Import impossible';

/** On a small screen, the outcome lands below the fold. */
const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function ImportPanel({
  totals,
  busy,
}: {
  totals: ChartsOverview['totals'];
  busy: boolean;
}): ReactNode {
  const importing = useAction('charts.import', {
    errorTitle: FAILED,
    onSuccess: (outcome) => toastOutcome(outcome, 'Import terminé', FAILED),
  });
  const { data: outcome, variables: order, mutate, reset } = importing;
  const alert = { ref: reveal, withCloseButton: true, closeButtonLabel: 'Fermer', onClose: reset };

  return (
    <Panel
      title="Importer"
      description={
        'Choisissez ou déposez des fichiers CSV, TSV, JSON ou xlsx, un dossier ou un zip (4\u00a0Go au plus par fichier). Ils restent sur cet ordinateur. Ceux qui sont «\u00a0en ligne uniquement\u00a0» (OneDrive, iCloud) seront téléchargés.'
      }
    >
      <div className={classes.providers}>
        {PROVIDERS.map((provider) => (
          <ProviderCard
            key={provider}
            provider={provider}
            total={totals.find((total) => total.provider === provider)}
            busy={busy || importing.isPending}
            onPaths={(paths) => mutate({ provider, paths })}
          />
        ))}
      </div>
      {outcome?.status === 'failed' && (
        <Alert color="red" title="Rien n’a été importé" {...alert}>
          {outcome.failure.message}
        </Alert>
      )}
      {outcome?.status === 'done' && outcome.report && (
        <Alert role="status" title="Rapport d’import" {...alert}>
          <Report report={outcome.report} />
        </Alert>
      )}
      {outcome?.status === 'question' && order && (
        <QuestionDialog
          question={outcome.question}
          answers={order.answers ?? {}}
          onAnswer={(answers) => mutate({ ...order, answers })}
          onClose={reset}
        />
      )}
    </Panel>
  );
}
