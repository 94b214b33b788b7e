/** In `npm run test:windows`. A case that Wine cannot run begins with `skip(isWine, 'the reason')`. */
export const isWine = process.env.RITOURNELLE_WINE === '1';
