import type { ReactNode } from 'react';
import { useCall } from '../../../core/queries.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Loading } from '../../../ui/Loading.tsx';
import { ChildChoice } from '../../kit/ChildChoice.tsx';
import { useChildren } from '../../kit/useChildren.ts';
import { ChildForm } from './ChildForm.tsx';
import { HouseholdForm } from './HouseholdForm.tsx';

export function RulesSection(): ReactNode {
  const { query, chosen } = useChildren();
  const rules = useCall('rules.get');
  if (query.isPending) return <Loading />;
  return (
    <>
      <ChildChoice everyone="Toute la famille" />
      <Loaded query={rules} errorTitle="Impossible de charger les paramètres">
        {(household) => {
          const own = household.children.find(({ childId }) => childId === chosen?.id);
          if (!own || !chosen) return <HouseholdForm household={household} />;
          return (
            <ChildForm
              key={own.childId}
              child={chosen}
              defaults={household.defaults}
              overrides={own.overrides}
            />
          );
        }}
      </Loaded>
    </>
  );
}
