import { Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HouseholdRules } from '#shared/contract/rules.ts';
import type { Rules } from '#shared/rules.ts';
import { call } from '../../../core/bridge.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { useChildren } from '../../kit/useChildren.ts';
import { DraftForm } from '../DraftForm.tsx';
import { type DraftDrawer, useDraft } from '../useDraft.ts';
import { DaysOffPanel } from './DaysOffPanel.tsx';
import { ReadyMadePanel } from './ReadyMadePanel.tsx';
import { type Topic, TOPICS } from './topics.tsx';

const drawer: DraftDrawer<Pick<HouseholdRules, 'defaults' | 'daysOff' | 'openProfilesGuarded'>> = new Map();

/** A parent who tightens a household rule must see whom it will not reach. */
function Exceptions({ topic, household }: { topic: Topic; household: HouseholdRules }): ReactNode {
  const { withId } = useChildren();
  const exceptions = household.children
    .filter(({ overrides }) => topic.keys.some((key) => key in overrides))
    .map(({ childId, rules }) => `${withId(childId)?.name ?? ''} (${topic.inWords(rules)})`);
  if (exceptions.length === 0) return null;
  return (
    <Text size="sm" c="orange.9" fw={600}>
      Une règle personnelle l’emporte pour {new Intl.ListFormat('fr').format(exceptions)}.
    </Text>
  );
}

export function HouseholdForm({ household }: { household: HouseholdRules }): ReactNode {
  const { withId } = useChildren();
  const { today, children, holidayUntil: _, ...saved } = household;
  const draft = useDraft(saved, drawer);
  const { defaults, daysOff, openProfilesGuarded: guarded } = draft.value;
  const change = (changes: Partial<typeof saved>): void => draft.change({ ...draft.value, ...changes });
  const changeRules = (changes: Partial<Rules>): void => change({ defaults: { ...defaults, ...changes } });
  const followers = children
    .filter(({ overrides }) => !overrides.hours)
    .map(({ childId, overrides }) => ({
      name: withId(childId)?.name ?? '',
      dailyMinutes: overrides.dailyMinutes ?? defaults.dailyMinutes,
    }));
  const audience =
    followers.length > 0 ? followers : [{ name: 'un enfant', dailyMinutes: defaults.dailyMinutes }];

  async function save(): Promise<void> {
    if (defaults !== saved.defaults) await call('rules.setDefaults', defaults);
    if (daysOff !== saved.daysOff) await call('rules.setDaysOff', { daysOff });
    if (guarded !== saved.openProfilesGuarded) await call('rules.guardOpenProfiles', { guarded });
  }

  return (
    <DraftForm draft={draft} save={save}>
      <ReadyMadePanel age={null} onChoose={changeRules} />
      {TOPICS.map((topic) => (
        <Panel key={topic.title} title={topic.title} description={topic.description}>
          {topic.fields(defaults, changeRules, audience)}
          <Exceptions topic={topic} household={household} />
        </Panel>
      ))}
      <DaysOffPanel today={today} daysOff={daysOff} onChange={(changed) => change({ daysOff: changed })} />
      <Panel title="Profils sans code">
        <Switch
          label="Demander un parent quand le temps d’un autre enfant est fini"
          description="Sinon, un enfant qui n’a plus de temps peut prendre celui d’un frère ou d’une sœur qui entre sans code."
          checked={guarded}
          onChange={() => change({ openProfilesGuarded: !guarded })}
        />
      </Panel>
    </DraftForm>
  );
}
