// First edition. docs/rules.md names the sources, and what they did not agree on.
import { RULEBOOKS } from '../../rules/rulebooks';
import { WIZARD } from '../../sheet/classes';
import { rowAt, type Rows } from '../../sheet/scores';
import type { AdndClass, AdndFigures } from '../adnd/figures';

function byLevel(...rows: Rows<[level: number, thac0: number]>): (level: number) => number {
  return (level) => rowAt(rows, level)[1];
}

// prettier-ignore
const FIGHTER: Omit<AdndClass, 'names'> = {
  group: 'warrior',
  hitDice: { sides: 10, last: 9, after: 3 },
  attacks: [[0, '1'], [7, '3/2'], [13, '2']],
};

// prettier-ignore
export const ADND1: AdndFigures = {
  rulebook: RULEBOOKS.adnd1,
  summary: 'First edition, with its own tables, and initiative by side.',
  initiative: { sides: 6, direction: -1, bonusBreaksTies: false, bySide: true, rerolls: true },
  classNames: ['Fighter', 'Paladin', 'Ranger', 'Cleric', 'Druid', 'Magic-User', 'Illusionist', 'Thief', 'Assassin', 'Monk'],
  classes: [
    { ...FIGHTER, names: /fighter|warrior/i },
    { ...FIGHTER, names: /paladin/i, saveBonus: 2 },
    { names: /ranger/i, group: 'warrior', hitDice: { sides: 8, first: 2, last: 10, after: 2 }, attacks: [[0, '1'], [8, '3/2'], [15, '2']] },
    { names: /cleric|priest/i, group: 'priest', hitDice: { sides: 8, last: 9, after: 2 } },
    { names: /druid/i, group: 'priest', hitDice: { sides: 8, last: 14, after: 0 } },
    {
      names: /\bmonk\b/i, group: 'priest', savesAs: 'rogue', hitDice: { sides: 4, first: 2, last: 17, after: 0 },
      attacks: [[0, '1'], [4, '5/4'], [6, '3/2'], [9, '2'], [11, '5/2'], [14, '3'], [16, '4']],
      unarmed: [
        [1, 10, 15, '1d3'], [2, 9, 16, '1d4'], [3, 8, 17, '1d6'], [4, 7, 18, '1d6'], [5, 7, 19, '1d6+1'], [6, 6, 20, '2d4'],
        [7, 5, 21, '2d4+1'], [8, 4, 22, '2d6'], [9, 3, 23, '3d4'], [10, 3, 24, '2d6+1'], [11, 2, 25, '3d4+1'], [12, 1, 26, '4d4'],
        [13, 0, 27, '4d4+1'], [14, -1, 28, '5d4'], [15, -1, 29, '6d4'], [16, -2, 30, '5d6'], [17, -3, 32, '8d4'],
      ],
    },
    { names: /assassin/i, group: 'rogue', hitDice: { sides: 6, last: 15, after: 0 } },
    { names: /thief|rogue/i, group: 'rogue', hitDice: { sides: 6, last: 10, after: 2 } },
    { names: /illusionist/i, group: 'wizard', hitDice: { sides: 4, last: 10, after: 1 } },
    { names: WIZARD, group: 'wizard', hitDice: { sides: 4, last: 11, after: 1 } },
  ],
  // A 21 is the figure to count from. The book prints a 20 there, the second of its six.
  thac0: {
    warrior: (level) => (level === 0 ? 21 : Math.max(4, 20 - 2 * Math.floor((level - 1) / 2))),
    priest: byLevel([1, 20], [4, 18], [7, 16], [10, 14], [13, 12], [16, 10], [19, 9]),
    rogue: byLevel([1, 21], [5, 19], [9, 16], [13, 14], [17, 12], [21, 10]),
    wizard: byLevel([1, 21], [6, 19], [11, 16], [16, 13], [21, 11]),
  },
  monsterThac0(dice, plus) {
    const counted = plus > 3 ? dice + 1 : dice;
    if (counted < 2) return counted === 0 ? 21 : 19 - Math.sign(plus);
    return byLevel([2, 16], [4, 15], [6, 13], [8, 12], [10, 10], [12, 9], [14, 8], [16, 7])(counted);
  },
  spells: {},
  repeats20: true,
  missile: [[3, -3], [4, -2], [5, -1], [6, 0], [16, 1], [17, 2], [18, 3], [21, 4], [24, 5]],
  coinWorth: { pp: 5, gp: 1, ep: 1 / 2, sp: 1 / 20, cp: 1 / 200 },
  coinsPerPound: 10,
  lateCaster({ name, level }) {
    const first = /paladin/i.test(name) ? 9 : 8;
    return [level < first ? 0 : level, `, casting from level ${first}`];
  },
};
