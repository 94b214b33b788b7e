import { Button, Radio, Stack } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import type { Entry } from '#shared/music.ts';
import type { Block } from '#shared/rules.ts';
import { quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { type BlockChoice, blockChoices } from './blocks.ts';
import { ALL_CHILDREN, BLOCK_KINDS, NOT_BLOCKED } from './blockLabels.ts';

type Target = BlockChoice['block'];

interface DialogProps {
  /** All of one kind: a track may have several artists. */
  targets: [Target, ...Target[]];
  child: ChildProfile;
  onClose: () => void;
}

function BlockDialog({ targets, child, onClose }: DialogProps): ReactNode {
  const [target, setTarget] = useState(targets[0]);
  const [childId, setChildId] = useState<string | null>(null);
  const block = useAction('rules.block', {
    errorTitle: NOT_BLOCKED,
    onSuccess() {
      toast.success(`${quoted(target.name)} est bloqué`, 'Vous pourrez le débloquer dans les paramètres.');
      onClose();
    },
  });
  function submit(event: FormEvent): void {
    event.preventDefault();
    block.mutate({ ...target, childId });
  }
  return (
    <FormDialog
      title={BLOCK_KINDS[target.kind].action}
      submit={{ label: 'Bloquer', color: 'red', pending: block.isPending }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Radio.Group label={BLOCK_KINDS[target.kind].name} value={target.name}>
        <Stack gap="xs" mt={4}>
          {targets.map((one) => (
            <Radio key={one.name} value={one.name} label={one.name} onChange={() => setTarget(one)} />
          ))}
        </Stack>
      </Radio.Group>
      <Radio.Group label="Pour" value={childId ?? 'all'}>
        <Stack gap="xs" mt={4}>
          <Radio value="all" label={ALL_CHILDREN} onChange={() => setChildId(null)} />
          <Radio value={child.id} label={`${child.name} seulement`} onChange={() => setChildId(child.id)} />
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}

/** One button for each way of blocking an entry, for this child or for all. */
export function BlockButtons({ entry, child }: { entry: Entry; child: ChildProfile }): ReactNode {
  const [asked, setAsked] = useState<Block['kind'] | null>(null);
  const byKind = Map.groupBy(
    blockChoices(entry).map(({ block }) => block),
    ({ kind }) => kind,
  );
  const [first, ...others] = (asked && byKind.get(asked)) ?? [];
  return (
    <>
      {[...byKind.keys()].map((kind) => (
        <Button key={kind} size="xs" variant="default" onClick={() => setAsked(kind)}>
          {BLOCK_KINDS[kind].action}
        </Button>
      ))}
      {first && <BlockDialog targets={[first, ...others]} child={child} onClose={() => setAsked(null)} />}
    </>
  );
}
