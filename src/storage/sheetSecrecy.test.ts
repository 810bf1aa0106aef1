import fc from 'fast-check';
import { test } from 'vitest';
import type { Money } from '../character/coins';
import { sheetWith } from '../character/testing/people';
import { keysOf } from '../common/words';
import { newProficiency } from '../editions/adnd/proficiencies';
import { CATALOG } from '../editions/d20/catalog';
import { item, spell } from '../editions/sampleRows';
import { bonusOf } from '../sheet/bonuses/bonus';
import { PLACE_NAMES } from '../sheet/items/items';
import { GEAR } from '../sheet/lists';
import { gainCoins, moveItem, spendCoins, spendItem } from '../table/commands/gear';
import { duplicateCharacter, gainLevel } from '../table/commands/growth';
import { giveFirstAid, giveRemedy } from '../table/commands/healers';
import { changeNonlethal } from '../table/commands/nonlethal';
import { editCharacter } from '../table/commands/party';
import { castSpell, editSheet, removeRow, renewUses } from '../table/commands/sheet';
import { offersOf } from '../table/health/healers';
import type { Command } from '../table/play';
import { anyCommand, anyone } from '../table/testing/moves';
import { checkTwins } from './testing/twins';

const HEALER = sheetWith({
  spells: [spell(1, 'Cure Light Wounds', 2), spell(5, 'Cure Critical Wounds')],
  gear: [
    item('Potion of healing', 0.5),
    item('Potion of cure light wounds', 0.1),
    item('Wand of light', 0),
    { ...item('Amulet', 0), bonuses: [bonusOf(['con', 4])] },
  ],
  coins: { pp: 1, gp: 5, ep: 0, sp: 0, cp: 0 },
  adnd: { proficiencies: [newProficiency('healing', 'Healing')] },
});
const KEYS = [
  'spell.cure-light-wounds',
  'spell.cure-critical-wounds',
  'item.potion-of-healing',
  'item.potion-of-cure-light-wounds',
];

const CHOSEN = {
  'ability point': new Map([['Constitution', 1]]),
  'bonus feat': new Map([['Dodge', 1]]),
  feat: new Map([['Toughness', 1]]),
  'weapon slot': new Map([['Dagger', 1]]),
};

/** The twins start with empty sheets, so each command first fills one in. */
function equipped<Rest extends unknown[]>(make: (id: string, ...rest: Rest) => Command) {
  return (id: string, ...rest: Rest): Command =>
    (play) => {
      if (play.view(id).sheet.spells.length === 0) editSheet(id, 'sheet', () => HEALER)(play);
      return make(id, ...rest)(play);
    };
}

test('nothing done from a sheet tells a player a hidden fact', async () => {
  const small = fc.integer({ min: 1, max: 20 });
  const money = small.map((amount): Money => [['sp', amount]]);
  await checkTwins({
    player: fc.oneof(
      {
        weight: 3,
        arbitrary: anyCommand(
          equipped(giveRemedy),
          anyone,
          fc.constantFrom(...KEYS),
          anyone,
          small,
          fc.constant(undefined),
        ),
      },
      anyCommand(equipped(giveFirstAid), anyone, anyone, small),
      anyCommand(equipped(castSpell), anyone, fc.constant('cure-light-wounds')),
      anyCommand((id: string) => removeRow(id, GEAR, 'potion-of-healing'), anyone),
      {
        weight: 2,
        arbitrary: anyCommand(
          equipped(moveItem),
          anyone,
          fc.constant('amulet'),
          fc.constantFrom(...keysOf(PLACE_NAMES)),
        ),
      },
      anyCommand(equipped(spendItem), anyone, fc.constant('wand-of-light')),
      anyCommand(equipped(spendCoins), anyone, money),
      anyCommand(gainCoins, anyone, money),
      anyCommand(renewUses, anyone),
      anyCommand(changeNonlethal, anyone, fc.integer({ min: -9, max: 20 })),
      anyCommand(editCharacter, anyone, fc.constant('Con'), fc.record({ conDamage: small })),
      anyCommand(gainLevel, anyone, fc.constant('Cleric'), fc.integer({ min: 1, max: 8 })),
      anyCommand(
        (id: string) => gainLevel(id, 'Fighter', 5, false, { chosen: CHOSEN, catalog: CATALOG }),
        anyone,
      ),
      anyCommand(duplicateCharacter, anyone, fc.constant('Copy')),
    ),
    observe: ({ view }) => view.party.map((who) => offersOf(who, view)),
  });
});
