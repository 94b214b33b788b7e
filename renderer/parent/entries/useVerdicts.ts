import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Uri } from '#shared/music.ts';
import { MOST_VERDICTS_A_CALL, type Verdict } from '#shared/verdicts.ts';
import { call } from '../../core/bridge.ts';

let batch: { uris: Set<Uri>; reply: Promise<Verdict[]> } | null = null;

/** Every child's verdict on an entry. The rows that a screen draws together share one call. */
export async function verdictsOn(uri: Uri): Promise<Verdict[]> {
  if (!batch || batch.uris.size === MOST_VERDICTS_A_CALL) {
    const uris = new Set<Uri>();
    const reply = Promise.resolve().then(() => {
      if (batch?.uris === uris) batch = null;
      return call('rules.verdicts', { uris: [...uris] });
    });
    batch = { uris, reply };
  }
  batch.uris.add(uri);
  return (await batch.reply).filter((verdict) => verdict.uri === uri);
}

export function useVerdicts(uri: Uri): UseQueryResult<Verdict[]> {
  return useQuery({ queryKey: ['rules.verdicts', uri], queryFn: () => verdictsOn(uri) });
}

export function useVerdict(uri: Uri, childId: string): Verdict | undefined {
  return useVerdicts(uri).data?.find((verdict) => verdict.childId === childId);
}
