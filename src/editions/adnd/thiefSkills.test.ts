import { expect, test } from 'vitest';
import { carrying, pasted, person } from '../../character/testing/picking';
import { withOverride } from '../../sheet/derived';
import { STAGGER } from '../../sheet/effects/effect';
import type { Stats } from '../../sheet/sheet';
import { thiefSkillPicks } from './picks';
import { thiefPoints, withPoints } from './thiefPoints';
import { classSkills, THIEF_SKILLS, thiefSkill, thiefSkillsOf } from './thiefSkills';

const skill = (who: Stats, name: string) =>
  thiefSkill(
    who,
    thiefSkillsOf(who).find((each) => each.name === name)!,
  );
const typed = (who: Stats, text: string) => ({
  ...who,
  sheet: pasted(who, THIEF_SKILLS, thiefSkillPicks(who), text),
});
const elf = person('adnd', { Thief: 3 }, { dex: 17 }, { race: 'Elf' });

test.each([
  ['adnd', 'Thief', 1, 8],
  ['adnd', 'Bard', 1, 4],
  ['adnd', 'Ranger', 1, 2],
  ['adnd', 'Fighter', 9, 0],
  ['adnd1', 'Thief', 3, 7],
  ['adnd1', 'Thief', 4, 8],
  ['adnd1', 'Assassin', 2, 0],
  ['adnd1', 'Monk', 9, 6],
  ['adnd1', 'Ranger', 9, 0],
] as const)('in %s, a %s %i has %i skills with nothing typed', (edition, name, level, skills) => {
  expect(thiefSkillsOf(person(edition, { [name]: level }))).toHaveLength(skills);
});

test('a skill shows its working, and follows the armor', () => {
  expect(skill(elf, 'Move silently').working).toBe(
    'Thief 3: 10 + Elf 5 + Dex 5 + no armor 10 = 30',
  );
  expect(skill(carrying(elf, 'Elven chain mail'), 'Move silently').text).toBe('10%');
});

test('points are counted down, and taking them back leaves no row', () => {
  const [pockets] = classSkills(elf);
  const sheet = withPoints(elf.sheet, pockets!, 45);
  expect(thiefPoints({ ...elf, sheet })).toEqual({ total: 120, left: 75, mostOnOne: 60 });
  expect(withPoints(sheet, pockets!, 0)).toEqual(elf.sheet);
  expect(thiefPoints(person('adnd1', { Thief: 3 }))).toBeNull();
});

test('a typed chance becomes the points that give it, even from below 0', () => {
  const who = typed(
    person('adnd', { Thief: 3 }, { dex: 14 }, { race: 'Dwarf' }),
    'Read languages 20%, Hear noise 40, Forgery 35%',
  );
  expect(
    ['Read languages', 'Detect noise', 'Forgery'].map((name) => skill(who, name).value),
  ).toEqual([20, 40, 35]);
  expect([thiefSkillsOf(who).length, thiefPoints(who)!.left]).toEqual([9, 70]);
});

test('a stagger costs ten in a hundred, over an override too', () => {
  const sheet = withOverride(elf.sheet, skill(elf, 'Open locks').key, 50);
  expect(skill({ ...elf, effects: [STAGGER] }, 'Climb walls').value).toBe(60);
  expect(skill({ ...elf, sheet, effects: [STAGGER] }, 'Open locks').value).toBe(40);
});
