// A DM's device and one player's phone, with the moves that their tests share.
import { expect } from 'vitest';
import { person } from '../../character/testing/people';
import { PRESETS, type Rules } from '../../rules/options';
import type { CharacterBasics } from '../../sheet/character';
import { GEAR, SPELLS } from '../../sheet/lists';
import type { Sheet } from '../../sheet/schema';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { take } from '../../table/commands/actions';
import { editClass } from '../../table/commands/growth';
import { addCharacter } from '../../table/commands/party';
import type { Outcome } from '../../table/run';
import type { CharacterView } from '../../table/view/view';
import { Device, dmDevice, phoneWith } from './devices';

export const D20 = { ...PRESETS.kerrick, edition: '3.5' } as const;
export const BRANNOC = { name: 'Brannoc', maxHp: 30, con: 16, classes: person('Cleric 5').classes };
export const hit = (id: string, amount: number) => take(id, { kind: 'damage', amount });
export const cure = (id: string, amount: number) =>
  take(id, { kind: 'heal', amount, grade: 'light', source: 'Cure Light Wounds' });
export const refusal = (message: RegExp) => ({
  kind: 'refused',
  message: expect.stringMatching(message),
});
export const effects = (device: Device) => device.who().effects.map(({ name }) => name);

/** A cleric with three potions, two cures and 50 gp. */
export const SHEET: Sheet = {
  ...EMPTY_SHEET,
  gear: [{ ...GEAR.fresh('potion', 'Potion of cure light wounds'), quantity: 3 }],
  spells: [{ ...SPELLS.fresh('cure', 'Cure Light Wounds'), prepared: 2 }],
  coins: { ...EMPTY_SHEET.coins, gp: 50 },
};
export const experience = (id: string, points: number) =>
  editClass(id, 'experience', 0, (own) => ({ experience: own.experience + points }));

export function pair(rules: Rules = D20, basics: Partial<CharacterBasics> = {}) {
  const dm = dmDevice(rules, []);
  dm.must(addCharacter('Brannoc', { ...BRANNOC, ...basics }, SHEET));
  const phone = phoneWith(dm, 'Brannoc');
  const { id } = phone.who();
  const meet = (...choices: string[]) => {
    dm.take(phone.code(), ...choices);
    phone.take(dm.code());
  };
  const both = <T>(read: (who: CharacterView) => T) => [read(dm.who()), read(phone.who())];
  return { dm, phone, id, meet, both };
}

/** The labels of the choices that a scan offers. */
export function choicesOf(outcome: Outcome) {
  const question = outcome.kind === 'question' ? outcome.question : null;
  return question?.kind === 'choice' ? question.choices.map(({ label }) => label) : outcome.kind;
}

/** Counts the dice that the DM's device rolls from now on, which all show this face. */
export function countDice(dm: Device, face: number) {
  const dice = { count: 0 };
  dm.draw = (sides) => ++dice.count && Math.min(sides, face);
  return dice;
}
