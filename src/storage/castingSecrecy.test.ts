import fc from 'fast-check';
import { test } from 'vitest';
import { sheetWith } from '../character/testing/people';
import { spell } from '../editions/sampleRows';
import { sheetRulesOf } from '../editions/sheetRules';
import { castAndRoll } from '../table/commands/casting';
import { editSheet } from '../table/commands/sheet';
import { anyFoeSecret } from '../table/fight/testing/moves';
import { hindrance } from '../table/health/healers';
import type { Command } from '../table/play';
import { aimed } from '../table/testing/casting';
import { anyCommand, anyone } from '../table/testing/moves';
import { checkTwins } from './testing/twins';

const WIZARD = sheetWith({ spells: [spell(3, 'Fireball', 9), spell(4, 'Hold Monster', 9)] });

test('no spell, its victims or their saves tell a player of foes or of a hidden fate', async () => {
  const catalog = await sheetRulesOf({ edition: '3.5' }).catalog();

  /** The twins start with empty sheets. */
  function prepared(id: string, command: Command): Command {
    return (play) => {
      if (play.view(id).sheet.spells.length === 0) editSheet(id, 'sheet', () => WIZARD)(play);
      return command(play);
    };
  }

  /** At every foe, of which each twin has its own, and at any of these who is up. */
  function atFoes(id: string, spellId: string, friends: string[], face: number): Command {
    return prepared(id, (play) => {
      const standing = friends.filter((each) => play.view(each).hp > 10);
      const ids = [...standing, ...play.table.fight.foes.map((foe) => foe.id)];
      return aimed(catalog, [id, spellId], ids, { draw: () => 1, faces: [face] })(play);
    });
  }

  function fromSheet(id: string): Command {
    return prepared(id, castAndRoll(id, { kind: 'spell', id: 'fireball' }, 'Dice'));
  }

  await checkTwins({
    turns: true,
    secret: anyFoeSecret,
    dm: anyCommand(
      atFoes,
      anyone,
      fc.constantFrom('fireball', 'hold-monster'),
      fc.array(anyone, { maxLength: 1 }),
      fc.integer({ min: 1, max: 20 }),
    ),
    player: anyCommand(fromSheet, anyone),
    observe: ({ view }) => view.party.map(hindrance),
  });
});
