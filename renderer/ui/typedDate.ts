import { fold } from '#shared/text.ts';

const MONTHS = 'janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre'.split(
  ' ',
);
const DAY_FIRST = /^(?<day>\d{1,2})(?:er)? (?<month>\d{1,2}|[a-z]{3,}) (?<year>\d{4})$/;
const RUN_TOGETHER = /^(?<day>\d\d)(?<month>\d\d)(?<year>\d{4})$/;
const YEAR_FIRST = /^(?<year>\d{4}) (?<month>\d{1,2}) (?<day>\d{1,2})$/;

function monthNumber(typed: string): number | null {
  if (/^\d/.test(typed)) return Number(typed);
  const [name, other] = MONTHS.filter((month) => month.startsWith(typed));
  return name && !other ? MONTHS.indexOf(name) + 1 : null;
}

/** A date as it is typed in French, as `YYYY-MM-DD`. Null if it cannot be read, or if there is no such day. */
export function typedDate(text: string): string | null {
  const plain = fold(text);
  const parts = (DAY_FIRST.exec(plain) ?? RUN_TOGETHER.exec(plain) ?? YEAR_FIRST.exec(plain))?.groups;
  const { year = '', month = '', day = '' } = parts ?? {};
  const date = `${year}-${String(monthNumber(month)).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : null;
}
