import type { Edition } from '../rules/options';
import { derive, hundredths, sum, type Derived } from './derived';
import type { Item, Sheet } from './sheet';

export const COIN_NAMES: Record<keyof Sheet['coins'], string> = {
  pp: 'Platinum',
  gp: 'Gold',
  ep: 'Electrum',
  sp: 'Silver',
  cp: 'Copper',
};

const COINS_PER_POUND = 50;

export function itemWeight({ quantity, weight }: Item): number {
  return hundredths(quantity * weight);
}

/** In pounds, coins included. */
export function weightCarried(sheet: Sheet): Derived {
  const gear = hundredths(sheet.gear.reduce((total, item) => total + itemWeight(item), 0));
  const coins = Object.values(sheet.coins).reduce((a, b) => a + b, 0) / COINS_PER_POUND;
  const total = sum(['gear', gear], [`coins (${COINS_PER_POUND} to the pound)`, coins]);
  return derive(sheet, 'weight', 'Weight carried', total);
}

/** In gold pieces. Platinum is worth 5 in AD&D and 10 in 3.5. */
export function coinValue(sheet: Sheet, edition: Edition): Derived {
  const { pp, gp, ep, sp, cp } = sheet.coins;
  const total = sum(
    ['gold', gp],
    ['platinum', pp * (edition === 'adnd' ? 5 : 10)],
    ['electrum', ep / 2],
    ['silver', sp / 10],
    ['copper', cp / 100],
  );
  return derive(sheet, 'coins', 'Worth in gold', total);
}
