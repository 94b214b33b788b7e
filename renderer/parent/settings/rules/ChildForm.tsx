import { Switch, Text } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { withOverrides } from '#shared/moments.ts';
import type { Rules } from '#shared/rules.ts';
import { call } from '../../../core/bridge.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { DraftForm } from '../DraftForm.tsx';
import { type DraftDrawer, useDraft } from '../useDraft.ts';
import { ReadyMadePanel } from './ReadyMadePanel.tsx';
import { type Topic, TOPICS } from './topics.tsx';

interface Props {
  child: ChildProfile;
  defaults: Rules;
  overrides: Partial<Rules>;
}

const drawer: DraftDrawer<Partial<Rules>> = new Map();

export function ChildForm({ child, defaults, overrides: saved }: Props): ReactNode {
  const draft = useDraft(saved, drawer, child.id);
  const overrides = draft.value;
  const rules = withOverrides(defaults, overrides);
  // What each rule was when it was last switched off, so that switching it on again loses nothing.
  const setAside = useRef(new Map<Topic, Rules>());
  const change = (changes: Partial<Rules>): void => draft.change({ ...overrides, ...changes });

  function setOwn(topic: Topic, own: boolean): void {
    if (!own) setAside.current.set(topic, rules);
    const source = setAside.current.get(topic) ?? withOverrides(defaults, saved);
    const changed = { ...overrides };
    for (const key of topic.keys) {
      if (own && source[key] !== undefined) Object.assign(changed, { [key]: source[key] });
      else delete changed[key];
    }
    draft.change(changed);
  }

  const save = (): Promise<void> => call('rules.setOverrides', { childId: child.id, overrides });

  return (
    <DraftForm draft={draft} save={save}>
      <ReadyMadePanel age={child.age} onChoose={change} />
      {TOPICS.map((topic) => {
        const { title, description, keys, inWords, fields } = topic;
        const own = keys.some((key) => key in overrides);
        return (
          <Panel
            key={title}
            title={title}
            description={description}
            actions={<Switch label="Règle personnelle" checked={own} onChange={() => setOwn(topic, !own)} />}
          >
            {own ? (
              fields(rules, change, [{ name: child.name, dailyMinutes: rules.dailyMinutes }])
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
