// In the database of format 2, the DM has Edric at 45 of 52. His phone has dropped him, and cured him.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readText } from '../../../exchange/read';
import type { CharacterParcel } from '../../../exchange/schema/parcels';
import { PRESETS } from '../../../rules/options';
import { plainEffect } from '../../../sheet/effects/effect';
import { takeCharacters } from '../../../sync/arrivals';
import { Device } from '../../../sync/testing/devices';
import { hit } from '../../../sync/testing/pair';
import { TableSchema } from '../../../table/schema/table';
import { assembled } from '../../parts';
import { migrated } from '../chain';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const UP = { kind: 'up', staggeredRounds: 0 };

/** Both devices after the update. `change` gets Edric as each had him before it. */
function updated(change: (dm, phone) => void = () => {}) {
  const { parts } = JSON.parse(read('../../fixtures/format-2.json')).stores;
  const old = ['dm', 'phone-Edric'].map((id) =>
    assembled(parts.filter(({ tableId }) => tableId === id)),
  );
  change(old[0]!.members.Edric, old[1]!.members['phone-Edric1']);
  const [dm, phone] = old.map((table) => {
    const device = new Device(PRESETS.kerrick, [], null, String(table.id));
    const whole = v.parse(TableSchema, migrated('table', table, 2));
    return Object.assign(device, { table: whole, shown: 10, draw: () => 10 });
  }) as [Device, Device];
  const meet = (...choices: string[]) => {
    dm.take(phone.code(), ...choices);
    phone.take(dm.code(true));
    expect(phone.news).toEqual([]);
    return [dm.who('Edric').hp, phone.who().hp];
  };
  return { dm, phone, meet };
}

function wounded(member, hp: number) {
  Object.assign(member.health.vitals, { hp, state: UP });
  delete member.secrets.mishaps;
}

function fallen(member) {
  Object.assign(member.health.vitals, { hp: 0, state: { kind: 'dying', failures: 0 } });
}

test('a drop and a cure that were not yet shown arrive after the update', () => {
  const { phone, meet } = updated();
  expect(phone.news).toEqual(['Down by 4, Con 14', 'Then Cure Light Wounds (5)']);
  expect(meet()).toEqual([2, 2]);
});

test('a drop that the DM had scanned is not run again, and the cure after it is', () => {
  const { meet } = updated((dm) => {
    fallen(dm);
    dm.handover.phone.mishaps = ['jswl'];
  });
  expect(meet()).toEqual([2, 2]);
});

test('a drop that the DM had entered by voice is not run again', () => {
  const { meet } = updated((dm) => {
    fallen(dm);
    dm.secrets.mishaps = [{ id: 'here', kind: 'drop', drop: 1, amount: 4, hp: 45 }];
  });
  expect(meet()).toEqual([2, 2]);
});

test.each([
  ['had not been shown', 45, [], 25],
  ['the DM had taken', 25, [], 25],
  ['the DM had taken a part of', 35, ['theirs'], 25],
  ['came beside a blow of the DM’s', 40, ['both'], 20],
])('damage that %s counts once', (_, atDm, choices, hp) => {
  const { phone, meet } = updated((dm, own) => {
    wounded(dm, atDm);
    wounded(own, 25);
  });
  expect(phone.news).toEqual(['20 damage']);
  expect(meet(...choices)).toEqual([hp, hp]);
});

test('effects, injuries, Con and a level arrive', () => {
  const { dm, meet } = updated((_, own) => {
    wounded(own, 50);
    own.effects = [{ id: 'prone', ...plainEffect('Prone') }];
    Object.assign(own.character, { con: 15, maxHp: 57, injuries: ['A limp'] });
    own.character.classes[0].level = 7;
  });
  expect(meet()).toEqual([50, 50]);
  expect(dm.who('Edric')).toMatchObject({
    effects: [{ name: 'Prone' }],
    character: {
      con: 15,
      maxHp: 57,
      injuries: ['A limp'],
      classes: [{ level: 7, experience: 16_400 }],
    },
  });
});

test('the two play on with nothing asked, and their sheets still merge', () => {
  const { dm, phone, meet } = updated((_, own) => {
    wounded(own, 45);
    own.sheet.notes = 'New';
  });
  phone.must(hit(phone.who().id, 5));
  expect(meet()).toEqual([40, 40]);
  dm.take(phone.sheet());
  expect(dm.who('Edric').sheet.notes).toBe('New');
});

test('the news in a character’s file of format 2 counts once too', () => {
  const { dm, meet } = updated();
  const file = readText(read('../../../exchange/fixtures/format-2/character.json'));
  dm.must(takeCharacters(file as CharacterParcel));
  expect([dm.who('Edric').hp, ...meet()]).toEqual([2, 2, 2]);
});
