// First edition. docs/rules.md names the sources, and what they did not agree on.
import { RULEBOOKS } from '../../rules/rulebooks';
import { WIZARD } from '../../sheet/classes';
import type { AdndFigures } from '../adnd/figures';

// prettier-ignore
export const ADND1: AdndFigures = {
  rulebook: RULEBOOKS.adnd1,
  summary: 'First edition, with its own tables, and initiative by side.',
  initiative: { sides: 6, direction: -1, bonusBreaksTies: false, bySide: true, rerolls: true },
  classes: [
    { names: /fighter|warrior|paladin/i, group: 'warrior', hitDice: { sides: 10, last: 9, after: 3 } },
    { names: /ranger/i, group: 'warrior', hitDice: { sides: 8, first: 2, last: 10, after: 2 } },
    { names: /cleric|priest/i, group: 'priest', hitDice: { sides: 8, last: 9, after: 2 } },
    { names: /druid/i, group: 'priest', hitDice: { sides: 8, last: 14, after: 0 } },
    { names: /\bmonk\b/i, group: 'rogue', hitDice: { sides: 4, first: 2, last: 17, after: 0 } },
    { names: /assassin/i, group: 'rogue', hitDice: { sides: 6, last: 15, after: 0 } },
    { names: /thief|rogue/i, group: 'rogue', hitDice: { sides: 6, last: 10, after: 2 } },
    { names: /illusionist/i, group: 'wizard', hitDice: { sides: 4, last: 10, after: 1 } },
    { names: WIZARD, group: 'wizard', hitDice: { sides: 4, last: 11, after: 1 } },
  ],
};
