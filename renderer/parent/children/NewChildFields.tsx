import { Grid } from '@mantine/core';
import type { ReactNode } from 'react';
import { ChildFields, type ChildFieldsProps } from './ChildFields.tsx';
import { type Household, type NewChild, proposalFor } from './newChild.ts';
import { StartingRules } from './StartingRules.tsx';

interface Props extends Pick<ChildFieldsProps, 'field'> {
  child: NewChild;
  household: Household;
  onChange: (changes: Partial<NewChild>) => void;
}

/** Who a new child is, beside the rules that they will start with. */
export function NewChildFields({ child, household, field, onChange }: Props): ReactNode {
  return (
    <Grid gap="lg">
      <Grid.Col span={{ base: 12, sm: 7 }}>
        <ChildFields values={proposalFor(child, household)} field={field} onChange={onChange} />
      </Grid.Col>
      <Grid.Col span={{ base: 12, sm: 5 }}>
        <StartingRules child={child} household={household} onChange={onChange} />
      </Grid.Col>
    </Grid>
  );
}
