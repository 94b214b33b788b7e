import {
  keepPreviousData,
  QueryClient,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import type { CallName, InputOf, OutputOf } from '#shared/contract/index.ts';
import { AppError, hasCode } from '#shared/errors.ts';
import { call, onEvent } from './bridge.ts';
import { reportError } from './errors.ts';

const MOST_RETRIES = 3;

// Main is in reach with no network, hence `always`.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      staleTime: 5 * MINUTE,
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < MOST_RETRIES && hasCode(error, 'NETWORK'),
      retryDelay: (failures) => Math.min(SECOND * 2 ** failures, 30 * SECOND),
    },
    mutations: { networkMode: 'always' },
  },
});

/** A query's key starts with its call's name, so main can say which replies are out of date. */
export function followStaleData(): () => void {
  return onEvent('stale', (prefixes) => {
    void queryClient.invalidateQueries({
      predicate: ({ queryKey: [name] }) => prefixes.some((prefix) => String(name).startsWith(prefix)),
    });
  });
}

export function prefetch(name: CallName): Promise<void> {
  return queryClient.prefetchQuery({ queryKey: [name, undefined], queryFn: () => call(name) });
}

interface CallOptions {
  enabled?: boolean;
  refetchInterval?: number;
  staleTime?: number;
  retry?: false;
  /** Keeps showing the last reply while the input changes. */
  keepPrevious?: boolean;
}

/** Reads from main. */
export function useCall<N extends CallName>(
  name: N,
  input?: InputOf<N>,
  { keepPrevious, ...options }: CallOptions = {},
): UseQueryResult<OutputOf<N>> {
  return useQuery({
    queryKey: [name, input],
    queryFn: () => call(name, input),
    ...(keepPrevious && { placeholderData: keepPreviousData }),
    ...options,
  });
}

interface ActionOptions<N extends CallName> {
  onSuccess?: (reply: OutputOf<N>, input: InputOf<N>) => unknown;
  /** The title of the error toast, above the cause. */
  errorTitle?: string;
  /** A failure that names a field goes under that field instead. */
  form?: { setFieldError: (field: string, message: string) => void; getValues: () => object };
  /** Replaces the toast. */
  onError?: (error: Error) => void;
}

/** Asks main to do something, and tells the user if it fails. */
export function useAction<N extends CallName>(
  name: N,
  { onSuccess, onError, errorTitle, form }: ActionOptions<N> = {},
): UseMutationResult<OutputOf<N>, Error, InputOf<N>> {
  return useMutation({
    mutationFn: (input: InputOf<N>) => call(name, input),
    onSuccess,
    onError(error) {
      const field = error instanceof AppError ? error.field : undefined;
      if (form && field && (field.split('.')[0] ?? '') in form.getValues())
        form.setFieldError(field, error.message);
      else if (onError) onError(error);
      else reportError(error, { title: errorTitle, context: name });
    },
  });
}
