// Pairs of things that the DM can do, which look the same from the table. `exchange/secrecy.test.ts`
// plays generated ones.
import { expect, test } from 'vitest';
import { upState } from '../rules/vitals';
import { giveRemedy } from '../table/commands/healers';
import { addCharacter } from '../table/commands/party';
import { renewUses } from '../table/commands/sheet';
import { setState } from '../table/commands/truth';
import type { Command } from '../table/play';
import { cure, hit, pair } from './testing/pair';

const B = 'Brannoc';
const dying = [addCharacter('Aldith', { name: 'Aldith', maxHp: 9, con: 9 }), hit('Aldith', 30)];

test.each<[string, Command[], Command[]]>([
  ['a blow, or hit points set outright', [hit(B, 6)], [setState(B, upState(), 24)]],
  [
    'a cure that overflows, or one that just fills',
    [hit(B, 6), cure(B, 6)],
    [hit(B, 6), cure(B, 9)],
  ],
  ['a cure for the unhurt, or nothing', [cure(B, 6)], []],
  ['a renewal of nothing, or nothing', [renewUses(B)], []],
  ['a shallow drop, or a deadly one', [hit(B, 31)], [hit(B, 99)]],
  ['blows to the fallen, or none', [hit(B, 31), hit(B, 6), hit(B, 2)], [hit(B, 31)]],
  [
    'one cure for the dead, or another',
    [...dying, giveRemedy(B, 'spell.cure', 'Aldith', 6)],
    [...dying, giveRemedy(B, 'spell.cure', 'Aldith', 9)],
  ],
])('%s: the codes, and a scan on the locked device, are the same', (_, ...twins) => {
  const [one, other] = twins.map((commands) => {
    const { dm, phone, id } = pair();
    const before = dm.code();
    for (const command of commands) dm.must(command, { choices: ['apply'] });
    const codes = [before, dm.code(), dm.sheet(B)];
    phone.must(hit(id, 6));
    phone.must(cure(id, 6));
    dm.locked = true;
    const outcome = dm.scan(phone.code());
    return { codes, scan: outcome.kind === 'done' ? [dm.taken, dm.code()] : outcome };
  });
  expect(one).toEqual(other);
});
