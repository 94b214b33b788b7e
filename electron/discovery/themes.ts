import type { discoveryCalls, Theme } from '#shared/contract/discovery.ts';
import { AppError } from '#shared/errors.ts';
import { type Entry, isItem, type Item } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { SearchQuery } from '../catalogue/source.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Gate } from '../rules/gate.ts';
import { awaitsApproval } from '../rules/verdict.ts';
import { childListener, type DiscoveryContext } from './context.ts';
import type { DailySearch, Search } from './dailySearch.ts';
import { type ThemeRecipe, THEMES, themesForAge } from './themeBook.ts';

type Calls = Pick<typeof discoveryCalls, `discovery.theme${'s' | '' | 'sFor' | 'For'}`>;

const PAGES = { explored: 2, own: 3 };

const themeOf = ({ query: _query, words: _words, ...theme }: ThemeRecipe): Theme => theme;
const searchOf = ({ query }: ThemeRecipe): Search => ({ text: query, kind: 'track', pages: PAGES.explored });

function recipeOf(themeId: string): ThemeRecipe {
  const recipe = THEMES.find(({ id }) => id === themeId);
  if (!recipe) throw new AppError('NOT_FOUND', 'Playlist introuvable');
  return recipe;
}

function distinctItems(entries: Entry[]): Item[] {
  return [...new Map(entries.filter(isItem).map((item) => [item.uri, item])).values()];
}

export function themeHandlers(context: DiscoveryContext, dailySearch: DailySearch): Handlers<Calls> {
  const { catalogue, rules } = context;

  /** With a gate, only what it allows. Read only as far as it is consumed. */
  async function* familyTracks(
    { words }: ThemeRecipe,
    listener: Listener,
    gate?: Gate,
  ): AsyncGenerator<Entry> {
    const accept = (entry: Entry): boolean => entry.available && !gate?.refusal(entry);
    const among = gate?.strict ? gate.approved : undefined;
    for (const text of words) {
      for (let page: number | null = 0; page !== null && page < PAGES.own;) {
        const query: SearchQuery = {
          text,
          kind: 'track',
          page,
          accept,
          among,
        };
        const found = await catalogue.search(query, { listener }, 'local');
        yield* found.entries.filter(accept);
        page = found.next;
      }
    }
  }

  async function mayHoldSomething(recipe: ThemeRecipe, listener: Listener, gate: Gate): Promise<boolean> {
    const { entries, fresh } = await dailySearch.kept(searchOf(recipe), listener);
    if (gate.vetAll(entries).length > 0) return true;
    if (!gate.strict && !fresh && (await catalogue.canExplore(listener))) return true;
    return !(await familyTracks(recipe, listener, gate).next()).done;
  }

  return {
    async 'discovery.themes'(_, child) {
      const gate = await rules.gateFor(child);
      const shown: Theme[] = [];
      for (const recipe of themesForAge(child.age)) {
        if (await mayHoldSomething(recipe, child, gate)) shown.push(themeOf(recipe));
      }
      return shown;
    },

    async 'discovery.theme'({ themeId, where }, child) {
      const recipe = recipeOf(themeId);
      const gate = await rules.gateFor(child);
      const own = await Array.fromAsync(familyTracks(recipe, child, gate));
      const search = gate.strict || where === 'local' ? dailySearch.kept : dailySearch.today;
      const { entries, failure } = await search(searchOf(recipe), child);
      // The search may have been slow, and the rules may have changed meanwhile.
      const items = (await rules.gateFor(child)).vetAll(distinctItems([...own, ...entries]));
      return { theme: themeOf(recipe), items, failure };
    },

    async 'discovery.themesFor'({ childId }) {
      return themesForAge((await childListener(context, childId)).age).map(themeOf);
    },

    async 'discovery.themeFor'({ childId, themeId }) {
      const recipe = recipeOf(themeId);
      const child = await childListener(context, childId);
      const { entries, failure } = await dailySearch.today(searchOf(recipe), child);
      const own = await Array.fromAsync(familyTracks(recipe, child));
      const items = distinctItems([...own, ...entries]);
      const gate = await rules.gateFor(child);
      const marks = await rules.verdicts.marks(items, [childId]);
      const tracks = items.map((item, index) => ({
        item,
        refusal: marks[index]?.[0]?.refusal ?? null,
        awaitsApproval: awaitsApproval(gate, item),
      }));
      return { tracks, failure };
    },
  };
}
