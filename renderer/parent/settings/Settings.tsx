import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { Page } from '../../ui/Page.tsx';
import { AccountPanel } from '../account/AccountPanel.tsx';
import { BackupsPanel } from '../../features/backups/BackupsPanel.tsx';
import { ApprovalsPanel } from '../playlists/ApprovalsPanel.tsx';
import { UpdatesPanel } from '../../features/updates/UpdatesPanel.tsx';
import { BlocksPanel } from './blocks/BlocksPanel.tsx';
import { SensitiveListsPanel } from './blocks/SensitiveListsPanel.tsx';
import { ForOneChild } from './ForOneChild.tsx';
import { KioskPanel } from './KioskPanel.tsx';
import { PreviewPanel } from './preview/PreviewPanel.tsx';
import { RulesSection } from './rules/RulesSection.tsx';
import classes from './Settings.module.css';

const SECTIONS: Record<string, { label: string; content: ReactNode }> = {
  rules: { label: 'Règles', content: <RulesSection /> },
  blocks: {
    label: 'Blocages',
    content: (
      <>
        <BlocksPanel />
        <SensitiveListsPanel />
      </>
    ),
  },
  approvals: {
    label: 'Autorisations',
    content: (
      <ForOneChild>
        {(child) => (
          <>
            <PreviewPanel child={child} />
            <ApprovalsPanel key={child.id} childId={child.id} />
          </>
        )}
      </ForOneChild>
    ),
  },
  account: { label: 'Compte', content: <AccountPanel /> },
  backups: { label: 'Sauvegardes', content: <BackupsPanel /> },
  kiosk: {
    label: 'Application',
    content: (
      <>
        <KioskPanel />
        <UpdatesPanel />
      </>
    ),
  },
};

/** Sections that a link may name, and the tab that holds each. */
const WITHIN: Record<string, string> = { preview: 'approvals', updates: 'kiosk' };

export function Settings(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const asked = query.get('section') ?? '';
  if (asked === 'folders') return <Navigate to="/bibliotheque?view=folders" replace />;
  const section = Object.keys(SECTIONS).find((name) => name === (WITHIN[asked] ?? asked)) ?? 'rules';
  return (
    <Page title="Paramètres" description="Contrôle parental, comptes et données de la famille.">
      <Tabs
        value={section}
        onChange={(chosen) =>
          chosen && chosen !== section && setQuery({ ...Object.fromEntries(query), section: chosen })
        }
        activateTabWithKeyboard={false}
        classNames={{ tab: classes.tab }}
      >
        <Tabs.List aria-label="Sections des paramètres" mb="md">
          {Object.entries(SECTIONS).map(([name, { label }]) => (
            <Tabs.Tab key={name} value={name}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel key={section} value={section}>
          <Stack>{SECTIONS[section]?.content}</Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
