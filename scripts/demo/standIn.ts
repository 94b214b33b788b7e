import { selectionOf } from '#electron/charts/yearCharts.ts';
import { type StandIn, startStandIn } from '#tests/spotify/standIn.ts';
import { SIGN_UP } from '#tests/support/people.ts';
import { DEMO_CHILDREN } from './people.ts';

/** The stand-in, stocked with the hits of the parent's childhood too, so that the daily pick plays. */
export async function startDemoStandIn(): Promise<StandIn> {
  const standIn = await startStandIn();
  for (const { age } of Object.values(DEMO_CHILDREN)) {
    for (const { title, artist, explicit } of selectionOf(Number.parseInt(SIGN_UP.birthDate) + age)) {
      standIn.catalogue.addTrack({ name: title, artists: [artist], explicit, durationMs: 200_000 });
    }
  }
  return standIn;
}
