import type { ReactNode } from 'react';
import { useCall } from '../../core/queries.ts';
import { creditOf } from '../../ui/format.ts';
import { Section } from '../kit/Section.tsx';
import { TrackRow, TrackRows } from '../kit/TrackRow.tsx';
import { stillToHear } from './EpisodeRow.tsx';

export function ContinueListening(): ReactNode {
  const stories = useCall('stories.inProgress').data ?? [];
  if (stories.length === 0) return null;
  return (
    <Section emoji="🔖" title="Continuer l’écoute" tone="lilac">
      <TrackRows narrow label="Histoires commencées">
        {stories.map(({ item, from, positionMs }) => (
          <TrackRow
            alone
            key={item.uri}
            item={item}
            among={from ? { from } : {}}
            heard={positionMs / item.durationMs}
            detail={`${stillToHear(item, positionMs)} · ${creditOf(item)}`}
          />
        ))}
      </TrackRows>
    </Section>
  );
}
