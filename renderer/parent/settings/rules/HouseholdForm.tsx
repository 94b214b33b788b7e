import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type IsoDate, localTime } from '#shared/calendar.ts';
import type { HouseholdRules } from '#shared/contract/rules.ts';
import type { Rules } from '#shared/rules.ts';
import { tidyHours } from '#shared/typedHours.ts';
import { call } from '../../../core/bridge.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { useChildren } from '../../kit/useChildren.ts';
import { DraftForm } from '../DraftForm.tsx';
import { type DraftDrawer, useDraft } from '../useDraft.ts';
import { HolidayPanel } from './HolidayPanel.tsx';
import { type Topic, TOPICS } from './topics.tsx';

const drawer: DraftDrawer<{ rules: Rules; until: IsoDate | null }> = new Map();

const computersDate = (): string =>
  localTime(Date.now(), new Intl.DateTimeFormat().resolvedOptions().timeZone).date;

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
  const { defaults, holidayUntil, children } = household;
  const today = children[0]?.allowance.today ?? computersDate();
  const saved = {
    rules: defaults,
    until: holidayUntil !== null && holidayUntil >= today ? holidayUntil : null,
  };
  const draft = useDraft(saved, drawer);
  const { rules, until } = draft.value;

  async function save(): Promise<void> {
    if (rules !== saved.rules)
      await call('rules.setDefaults', { ...rules, hours: rules.hours.map(tidyHours) });
    if (until !== saved.until) await call('rules.setHoliday', { until });
  }

  return (
    <DraftForm draft={draft} save={save}>
      {TOPICS.map((topic) => (
        <Panel key={topic.title} title={topic.title} description={topic.description}>
          {topic.fields(rules, (changes) => draft.change({ until, rules: { ...rules, ...changes } }))}
          <Exceptions topic={topic} household={household} />
        </Panel>
      ))}
      <HolidayPanel today={today} until={until} onChange={(date) => draft.change({ rules, until: date })} />
    </DraftForm>
  );
}
