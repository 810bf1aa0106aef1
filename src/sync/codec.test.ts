import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SAMPLE_PARTIES } from '../character/samples';
import { person } from '../character/testing/people';
import { Refusal } from '../common/refusal';
import { framesOf } from '../exchange/codes';
import { newsParcel, partyParcel } from '../exchange/parcel';
import { readText } from '../exchange/read';
import { DAY } from '../rules/time';
import { take } from '../table/commands/actions';
import { gainLevel } from '../table/commands/growth';
import { giveRemedy } from '../table/commands/healers';
import { addCharacter } from '../table/commands/party';
import { enterDmReport } from '../table/commands/report';
import { gainCoins } from '../table/commands/gear';
import { castSpell, renewUses } from '../table/commands/sheet';
import { nextRound, passTime } from '../table/commands/time';
import { tellTheTable } from '../table/commands/truth';
import { begin, end } from '../table/effects/testing/moves';
import { TableSchema } from '../table/schema/table';
import { seededDraw } from '../table/testing/game';
import { dmDevice, phoneWith } from './testing/devices';
import { cure, D20, experience, hit, pair, SHEET } from './testing/pair';

test('six characters with three effects each, and an award, are one still frame', () => {
  const names = ['Aldith', 'Brannoc', 'Corvin', 'Dunna', 'Elric', 'Fenna'];
  const classes = ['Fighter 7', 'Cleric 7', 'Rogue 6', 'Wizard 7', 'Barbarian 7', 'Druid 6'];
  const own = [
    'Bull’s Strength',
    'Shield of Faith',
    'Invisible',
    'Mage Armor',
    'Barbarian rage',
    'Barkskin',
  ];
  const dm = dmDevice(D20, []);
  dm.draw = () => 11;
  names.forEach((name, index) => {
    const basics = {
      name,
      maxHp: 31 + 7 * index,
      con: 10 + index,
      classes: person(classes[index]).classes,
    };
    dm.must(addCharacter(name, basics, SHEET));
    dm.must(experience(name, 15_000 + 1234 * index));
    dm.must(gainCoins(name, [['gp', 77 * index + 1]]));
    const phone = phoneWith(dm, name);
    phone.must(begin(phone.who().id, own[index]!, 7));
    phone.must(hit(phone.who().id, index < 2 ? 42 : 9 + index));
    dm.take(phone.code());
    for (const spell of ['Bless', 'Haste']) dm.must(begin(name, spell, 7));
  });
  for (const _ of [1, 2]) dm.must(nextRound);
  dm.must(tellTheTable('Aldith'));
  for (const name of names) {
    dm.must((play) => [experience(name, 1150)(play), gainCoins(name, [['gp', 215]])(play)].join());
  }

  expect(dm.code()).toHaveLength(1);
  expect(readText(dm.code()[0]!)).toEqual({
    ...partyParcel(dm.view),
    number: dm.shown,
    byCode: true,
  });
});

test('40 actions from a phone with a whole sheet are one still frame', () => {
  const { basics, sheet } = SAMPLE_PARTIES['3.5'][1]!;
  const dm = dmDevice(D20, []);
  const gear = [...sheet.gear, ...SHEET.gear];
  dm.must(
    addCharacter(
      'Brannoc',
      { ...basics, name: 'Brannoc', maxHp: 200 },
      { ...sheet, gear, spells: [...sheet.spells, ...SHEET.spells] },
    ),
  );
  const phone = phoneWith(dm, 'Brannoc');
  const { id } = phone.who();
  const draw = seededDraw(1);
  const once = [
    ...['Bless', 'Haste', 'Prone'].map((name) => begin(id, name, 5)),
    end(id, 'Prone'),
    take(id, { kind: 'tempHp', amount: 8 }),
    castSpell(id, 'cure'),
    renewUses(id),
    giveRemedy(id, 'spell.cure', id, 9),
    giveRemedy(id, 'item.potion', id, 5),
    gainCoins(id, [['gp', 120]]),
  ];
  for (const command of once) {
    phone.must(command);
    for (const _ of [1, 2]) phone.must(hit(id, draw(12)));
    phone.must(cure(id, draw(8) + 5));
  }
  expect(phone.who().outbox!.actions).toHaveLength(40);
  expect(phone.code()).toHaveLength(1);
  expect(readText(phone.code()[0]!)).toEqual({
    ...newsParcel(phone.view),
    number: phone.shown,
    byCode: true,
  });
});

test.each(['1/party', '2/party', '2/news', '2/cure'])(
  'a short code of format %s is refused',
  (name) => {
    const code = readFileSync(
      new URL(`../exchange/fixtures/format-${name}-code.txt`, import.meta.url),
      'utf8',
    );
    expect(() => readText(code)).toThrow('Update that phone');
  },
);

/** A phone's code with its one action changed. */
function forged(change: object) {
  const { dm, phone, id } = pair();
  phone.must(hit(id, 3));
  const news = newsParcel(phone.view);
  const [line] = news.party;
  const party = [{ ...line!, actions: [{ ...line!.actions[0]!, ...change }] }];
  return {
    dm,
    read: () => readText(JSON.stringify({ ...news, party })),
    frames: () => framesOf({ ...news, party })!,
  };
}

test.each([
  [{ steps: [{ kind: 'event', event: { kind: 'spare' } }] }, 'steps[0].kind'],
  [{ steps: [{ kind: 'damage', amount: -5 }] }, 'steps[0].amount: must be at least 1'],
  [{ steps: [{ kind: 'edit', from: {}, to: { con: 500 } }] }, 'to.con: must be at most 99'],
  [{ number: 7 }, 'its actions are out of order'],
  [{ withdraws: 1 }, 'an action is taken back before it is done'],
])(
  'an action that no player could have entered is refused with its cause (%#)',
  (change, cause) => {
    expect(forged(change).read).toThrow(cause);
  },
);

test.each([
  [{ kind: 'damage', amount: 99 }],
  [{ kind: 'conDamage', by: 99 }],
  [{ kind: 'time', from: 0, seconds: 86_400 }],
])('on a locked device, %j waits for the PIN', (step) => {
  const { dm, frames } = forged({ steps: [step] });
  dm.locked = true;
  expect(dm.scan(frames())).toMatchObject({ question: { kind: 'pin' } });
});

test('no value in any place of a phone’s code gets past the door and breaks the table', () => {
  const { dm, phone, id } = pair();
  const commands = [
    begin(id, 'Barbarian rage'),
    gainLevel(id, 0, 4),
    gainCoins(id, [['gp', 5]]),
    passTime(DAY),
  ];
  for (const command of [...commands, giveRemedy(id, 'item.potion', id, 5), hit(id, 40)])
    phone.must(command);
  phone.must(enterDmReport(id, { state: 'up', hp: 3, staggered: true }));
  const [text, start] = [JSON.stringify({ ...newsParcel(phone.view), number: 1 }), dm.table];
  const values = [...text.matchAll(/(?<=[:[,])(-?\d+|null|true|false|"[^"]*")(?=[,}\]])/g)];
  const others = ['0', '-1', '99', '9999', '1e15', 'null', '"up"', '"__proto__"', '"use x"', '[]'];
  let taken = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...values),
      fc.constantFrom(...others),
      ({ 0: old, index }, value) => {
        dm.table = start;
        try {
          const outcome = dm.scan(
            [text.slice(0, index) + value + text.slice(index + old.length)],
            'both',
            'both',
          );
          if (outcome.kind === 'done') taken++;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        expect(v.safeParse(TableSchema, dm.table).issues?.[0].message).toBeUndefined();
      },
    ),
    { numRuns: 400 },
  );
  expect(taken).toBeGreaterThan(40);
});

test('a word that the DM never gave raises nobody', () => {
  const { dm, phone } = pair();
  const health = { ...newsParcel(phone.view).party[0]!.health };
  const { frames } = forged({ steps: [{ kind: 'word', health, spoken: true }] });
  dm.must(hit('Brannoc', 99));
  dm.take(frames());
  expect(dm.vitals('Brannoc').state.kind).toBe('dead');
});
