import { type Entry, isItem, type Uri } from '#shared/music.ts';
import { isFamilyPlaylist } from '#shared/playlists.ts';
import type { Block, Refusal } from '#shared/rules.ts';
import type { Mark, Verdict } from '#shared/verdicts.ts';
import { inSlices } from '../platform/pacing.ts';
import { isApprovable, isItemised } from './approvals.ts';
import { blockBehind, contentFilter, type ContentRules } from './contentFilter.ts';
import type { ChildRules, Gate } from './gate.ts';

// No rule is read here. Each answer comes from running the real filter, on the rules as they are or as they would be.

/** An entry, and what the gate cannot tell from it alone. */
export interface Subject {
  entry: Entry;
  /** Null for an item, and for a collection that cannot be listed. */
  contents: Entry[] | null;
  /** Why the source of a URI is closed to this child. */
  closure: (uri: Uri) => Refusal | null;
}

/** Stands in `through` for a child's level, which needs no approval. */
export const BY_LEVEL = 'level';

type Ruling = Omit<Verdict, keyof Mark | 'through'> & Omit<Mark, 'childId'> & { through: Uri[] };

const NONE = new Set<Uri>();
const NO_BLOCKS: ContentRules['blocks'] = [];

/** The rules with nothing given or blocked, but for this. */
function givingOnly(rules: ChildRules, given: Partial<ContentRules> = {}): ContentRules {
  return { ...rules, blocks: NO_BLOCKS, approvals: NONE, inPlaylists: NONE, ...given };
}

/** Whether `part`, which is `entry` or one of its items, would pass once a parent had approved `entry`. */
function wouldPass(rules: ChildRules, entry: Entry, part: Entry): boolean {
  const takenIn = isItemised(entry.uri) && !rules.declined.get(entry.uri)?.includes(part.uri);
  const has = (uri: Uri): boolean =>
    uri === entry.uri || (takenIn && uri === part.uri) || rules.approvals.has(uri);
  return !contentFilter({ ...rules, approvals: { has } })(part);
}

/** Whether the child has it, or would once a parent had approved it, or else `holder`. */
export function isApprovalEnough({ rules }: Gate, entry: Entry, holder = entry.uri): boolean {
  return rules !== null && wouldPass(rules, { ...entry, uri: holder }, entry);
}

/** Whether all that it lacks is an approval. What the lists hold back is not put to a parent unasked. */
export function awaitsApproval(gate: Gate, entry: Entry): boolean {
  const refusal = gate.rules && contentFilter(gate.rules)(entry);
  return refusal?.reason === 'notApproved' && isApprovalEnough(gate, entry);
}

/** Each approval or playlist that would let an allowed item through by itself. */
function passagesOf(rules: ChildRules, item: Entry): Uri[] {
  const passes = (given?: Partial<ContentRules>): boolean => !contentFilter(givingOnly(rules, given))(item);
  if (passes()) return [BY_LEVEL];
  const itself = new Set([item.uri]);
  return [
    ...(rules.givenBy.get(item.uri) ?? []).filter((giver) =>
      passes(isFamilyPlaylist(giver) ? { inPlaylists: itself } : { approvals: itself }),
    ),
    ...item.within.filter(
      (holder) => rules.approvals.has(holder) && passes({ approvals: new Set([holder]) }),
    ),
  ];
}

function commonest<T>(values: T[], keyOf: (value: T) => unknown): T | null {
  const groups = [...Map.groupBy(values, keyOf).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0] ?? null;
}

/** What is judged: a collection's items, or else the entry itself. */
const partsOf = ({ entry, contents }: Subject): Entry[] => (contents?.length ? contents : [entry]);

/** Gives each part the refusal that lasts, whatever the time of day. */
function lastingRefusal(gate: Gate, { entry, closure }: Subject): Gate['refusal'] {
  const filter = gate.rules ? contentFilter(gate.rules) : gate.refusal;
  // A playlist that the child does not have, or cannot open, gives them nothing.
  const shared = gate.rules?.inPlaylists.has(entry.uri) !== false;
  const whole = !isFamilyPlaylist(entry.uri)
    ? null
    : shared
      ? filter(entry)
      : ({ reason: 'notShared' } as const);
  return (part) => whole ?? closure(part.uri) ?? filter(part);
}

async function eachPart<T>(subject: Subject, work: (part: Entry) => T): Promise<T[]> {
  return (await inSlices(partsOf(subject), (slice) => slice.map((part) => work(part)))).flat();
}

function summed({ contents }: Subject, refusals: (Refusal | null)[]): Omit<Mark, 'childId'> {
  const refused = refusals.filter((refusal) => refusal !== null);
  const allowed = refusals.length - refused.length;
  return {
    state: refused.length === 0 ? 'allowed' : allowed > 0 ? 'partly' : 'refused',
    refusal: commonest(refused, ({ reason }) => reason),
    heard: contents?.length && contents.every(isItem) ? { allowed, total: contents.length } : null,
  };
}

export async function markOf(gate: Gate, subject: Subject): Promise<Omit<Mark, 'childId'>> {
  return summed(subject, await eachPart(subject, lastingRefusal(gate, subject)));
}

/** All that there is to say of one part, before the parts are summed. */
interface Finding extends Pick<Ruling, 'refusal' | 'liftable' | 'through' | 'sensitive' | 'notNow'> {
  block?: Block;
}

function findingsOn(gate: Gate, subject: Subject): Promise<Finding[]> {
  const { rules } = gate;
  const { entry, closure } = subject;
  const refusalOf = lastingRefusal(gate, subject);
  const byLists = rules && rules.level !== 'basic' && contentFilter(givingOnly(rules, { level: 'enhanced' }));
  return eachPart(subject, (part): Finding => {
    const refusal = refusalOf(part);
    const nothing = { refusal, liftable: false, through: [], sensitive: [], notNow: null };
    if (!rules) return nothing;
    if (refusal) {
      const liftable = isApprovable(entry) && !closure(part.uri) && wouldPass(rules, entry, part);
      return { ...nothing, liftable, block: blockBehind(rules.blocks, part) };
    }
    const listed = byLists && byLists(part);
    return {
      ...nothing,
      through: passagesOf(rules, part),
      sensitive: listed && listed.match ? [{ title: part.title, refusal: listed }] : [],
      notNow: gate.refusal(part),
    };
  });
}

/** The refusal, the block behind it, and whether an approval would lift it. */
export async function verdictOf(gate: Gate, subject: Subject): Promise<Ruling> {
  const { rules } = gate;
  const { entry } = subject;
  const findings = await findingsOn(gate, subject);
  const allowed = findings.filter(({ refusal }) => !refusal);
  const heardNow = allowed.some(({ notNow }) => !notNow);
  const [behindAll, ...behindOthers] = new Set(findings.map(({ block }) => block));
  const block = (rules && blockBehind(rules.blocks, entry)) ?? (behindOthers.length === 0 ? behindAll : null);
  return {
    ...summed(
      subject,
      findings.map(({ refusal }) => refusal),
    ),
    uri: entry.uri,
    block: block ? withoutFollows(block) : null,
    liftable: findings.some(({ liftable }) => liftable),
    approved: isApprovable(entry) && Boolean(rules?.givenBy.get(entry.uri)?.includes(entry.uri)),
    through: [...new Set(findings.flatMap(({ through }) => through))].filter((uri) => uri !== entry.uri),
    sensitive: findings.flatMap(({ sensitive }) => sensitive),
    notNow: heardNow ? null : (allowed[0]?.notNow ?? null),
  };
}

function withoutFollows({ id, childId, kind, name, artist, uri }: Block): Block {
  return { id, childId, kind, name, artist, uri };
}
