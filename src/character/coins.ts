import { sheetRulesOf } from '../editions/sheetRules';
import { derive, sum, type Derived, type Term } from '../sheet/derived';
import type { Coin } from '../sheet/schema';
import type { Stats } from '../sheet/sheet';

export const COIN_NAMES: Record<Coin, string> = {
  pp: 'Platinum',
  gp: 'Gold',
  ep: 'Electrum',
  sp: 'Silver',
  cp: 'Copper',
};

/** In gold pieces. */
export function coinValue(who: Stats): Derived {
  const term = (coin: Coin): Term => [
    COIN_NAMES[coin].toLowerCase(),
    Number((who.sheet.coins[coin] * sheetRulesOf(who).coinWorth[coin]).toFixed(3)),
  ];
  const total = sum(term('gp'), term('pp'), term('ep'), term('sp'), term('cp'));
  return derive(who.sheet, 'coins', 'Worth in gold', total);
}
