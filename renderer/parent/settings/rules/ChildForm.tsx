import { Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Rules } from '#shared/rules.ts';
import { tidyHours } from '#shared/typedHours.ts';
import { call } from '../../../core/bridge.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { DraftForm } from '../DraftForm.tsx';
import { type DraftDrawer, useDraft } from '../useDraft.ts';
import { TOPICS } from './topics.tsx';

interface Props {
  childId: string;
  defaults: Rules;
  overrides: Partial<Rules>;
}

const drawer: DraftDrawer<Partial<Rules>> = new Map();

export function ChildForm({ childId, defaults, overrides: saved }: Props): ReactNode {
  const draft = useDraft(saved, drawer, childId);
  const overrides = draft.value;
  const rules = { ...defaults, ...overrides };

  function setOwn(keys: (keyof Rules)[], own: boolean): void {
    const changed = { ...overrides };
    for (const key of keys) {
      if (own) Object.assign(changed, { [key]: saved[key] ?? defaults[key] });
      else delete changed[key];
    }
    draft.change(changed);
  }

  const save = (): Promise<void> =>
    call('rules.setOverrides', {
      childId,
      overrides: { ...overrides, ...(overrides.hours && { hours: overrides.hours.map(tidyHours) }) },
    });

  return (
    <DraftForm draft={draft} save={save}>
      {TOPICS.map(({ title, description, keys, inWords, fields }) => {
        const own = keys.some((key) => key in overrides);
        return (
          <Panel
            key={title}
            title={title}
            description={description}
            actions={<Switch label="Règle personnelle" checked={own} onChange={() => setOwn(keys, !own)} />}
          >
            {own ? (
              fields(rules, (changes) => draft.change({ ...overrides, ...changes }))
            ) : (
              <Text size="sm">
                Comme toute la famille&nbsp;: <b>{inWords(defaults)}</b>
              </Text>
            )}
          </Panel>
        );
      })}
    </DraftForm>
  );
}
