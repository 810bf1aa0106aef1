import { RULEBOOKS } from '../../rules/rulebooks';
import { PRIEST, ROGUE, WARRIOR, WIZARD } from '../../sheet/classes';
import type { AdndFigures } from '../adnd/figures';

export const ADND2: AdndFigures = {
  rulebook: RULEBOOKS.adnd,
  summary: 'Second edition.',
  initiative: { sides: 10, direction: 1, bonusBreaksTies: false, bySide: false, rerolls: true },
  // prettier-ignore
  classNames: ['Fighter', 'Paladin', 'Ranger', 'Cleric', 'Druid', 'Thief', 'Bard', 'Mage', 'Illusionist'],
  classes: [
    { names: WARRIOR, group: 'warrior', hitDice: { sides: 10, last: 9, after: 3 } },
    { names: PRIEST, group: 'priest', hitDice: { sides: 8, last: 9, after: 2 } },
    { names: ROGUE, group: 'rogue', hitDice: { sides: 6, last: 10, after: 2 } },
    { names: WIZARD, group: 'wizard', hitDice: { sides: 4, last: 10, after: 1 } },
  ],
  thac0: {
    warrior: (level) => 21 - Math.max(1, level),
    priest: (level) => 20 - 2 * Math.floor(Math.max(0, level - 1) / 3),
    rogue: (level) => 20 - Math.floor(Math.max(0, level - 1) / 2),
    wizard: (level) => 20 - Math.floor(Math.max(0, level - 1) / 3),
  },
  monsterThac0(dice, plus) {
    if (dice === 0 || (dice === 1 && plus < 0)) return 20;
    return Math.max(5, 21 - 2 * Math.ceil((plus >= 3 ? dice + 1 : dice) / 2));
  },
  spells: {
    haste: { bonuses: [['initiative', 2]] },
    slow: {
      bonuses: [
        ['ac', -4],
        ['attack', -4],
      ],
      traits: ['halfSpeed', 'halfAttacks', 'losesDex'],
    },
  },
  repeats20: false,
  // prettier-ignore
  missile: [[1, -6], [2, -4], [3, -3], [4, -2], [5, -1], [6, 0], [16, 1], [17, 2], [19, 3], [21, 4], [24, 5]],
  coinWorth: { pp: 5, gp: 1, ep: 1 / 2, sp: 1 / 10, cp: 1 / 100 },
  coinsPerPound: 50,
  lateCaster({ name, level }) {
    const late = /paladin/i.test(name) ? 8 : 7;
    return [Math.min(9, Math.max(0, level - late)), `, less ${late} and at most 9`];
  },
};
