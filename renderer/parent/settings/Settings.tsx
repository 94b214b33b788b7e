import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Page } from '../../ui/Page.tsx';
import { AccountPanel } from '../account/AccountPanel.tsx';
import { BackupsPanel } from '../../features/backups/BackupsPanel.tsx';
import { FoldersPanel } from '../folders/FoldersPanel.tsx';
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
    content: <ForOneChild>{({ id }) => <ApprovalsPanel key={id} childId={id} />}</ForOneChild>,
  },
  preview: {
    label: 'Aperçu enfant',
    content: <ForOneChild>{(child) => <PreviewPanel child={child} />}</ForOneChild>,
  },
  folders: { label: 'Dossiers', content: <FoldersPanel /> },
  kiosk: { label: 'Démarrage', content: <KioskPanel /> },
  account: { label: 'Compte', content: <AccountPanel /> },
  backups: { label: 'Sauvegardes', content: <BackupsPanel /> },
  updates: { label: 'Mises à jour', content: <UpdatesPanel /> },
};

export function Settings(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const section = Object.keys(SECTIONS).find((name) => name === query.get('section')) ?? 'rules';
  return (
    <Page title="Paramètres" description="Contrôle parental, musique et données de la famille.">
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
