import { RULEBOOKS } from '../../rules/rulebooks';
import { PRIEST, ROGUE, WARRIOR, WIZARD } from '../../sheet/classes';
import type { AdndFigures } from '../adnd/figures';

export const ADND2: AdndFigures = {
  rulebook: RULEBOOKS.adnd,
  summary: 'Second edition.',
  initiative: { sides: 10, direction: 1, bonusBreaksTies: false, bySide: false, rerolls: true },
  classes: [
    { names: WARRIOR, group: 'warrior', hitDice: { sides: 10, last: 9, after: 3 } },
    { names: PRIEST, group: 'priest', hitDice: { sides: 8, last: 9, after: 2 } },
    { names: ROGUE, group: 'rogue', hitDice: { sides: 6, last: 10, after: 2 } },
    { names: WIZARD, group: 'wizard', hitDice: { sides: 4, last: 10, after: 1 } },
  ],
};
