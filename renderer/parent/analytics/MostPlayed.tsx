import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Analytics } from '#shared/contract/insights.ts';
import { counted } from '#shared/text.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../kit/Rows.tsx';
import classes from './analytics.module.css';

const rankOf = (index: number): ReactNode => <span className={classes.rank}>{index + 1}</span>;

export function MostPlayed({ topItems, topArtists }: Pick<Analytics, 'topItems' | 'topArtists'>): ReactNode {
  return (
    <div className={classes.panels}>
      <Panel title="Titres les plus écoutés">
        <Rows label="Titres">
          {topItems.map(({ entry, plays }, index) => (
            <Row
              key={entry.uri}
              lead={
                <>
                  {rankOf(index)}
                  <Cover entry={entry} size={36} />
                </>
              }
              title={entry.title}
              detail={creditOf(entry)}
            >
              {counted(plays, 'écoute')}
            </Row>
          ))}
        </Rows>
      </Panel>
      <Panel title="Artistes les plus écoutés">
        {topArtists.length === 0 && <Text c="dimmed">Aucun artiste sur cette période.</Text>}
        <Rows label="Artistes">
          {topArtists.map(({ name, plays }, index) => (
            <Row key={name} lead={rankOf(index)} title={name}>
              {counted(plays, 'écoute')}
            </Row>
          ))}
        </Rows>
      </Panel>
    </div>
  );
}
