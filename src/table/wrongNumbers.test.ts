// Figures and words that real play once got wrong, each with its right value.
import { describe, expect, test } from 'vitest';
import { nameProblem } from '../common/limits';
import { baseAttack } from '../editions/d20/combat';
import { newSkill, skillTotal } from '../editions/d20/skills';
import { attack, spell } from '../editions/sampleRows';
import { NO_SOURCE_CHANGES, sourcesOf } from '../rules/healing/sources';
import { PRESETS, usualRules } from '../rules/options';
import { DAY, HOUR, spanText, waitText, WEEK } from '../rules/time';
import { DEAD } from '../rules/vitals';
import { attackNumbers } from '../sheet/attacks';
import { levelOf } from '../sheet/character';
import { remediesOf } from '../sheet/healing/remedies';
import { hitPointsGained, nextLevel } from '../sheet/levelUp';
import { SPELLS } from '../sheet/lists';
import { EMPTY_SHEET } from '../sheet/sheet';
import { person, savesOf, sheetWith, stats, values } from '../sheet/testing/people';
import { take } from './commands/actions';
import { planCare } from './commands/downtime';
import { raise } from './commands/raise';
import { acceptAllRequests } from './commands/requests';
import { changeRules, chooseRoller } from './commands/setup';
import { addRows, castSpell } from './commands/sheet';
import { nextRound, passTime } from './commands/time';
import { changeDie, downBy, setState, spare } from './commands/truth';
import { passAndSumUp, type Summary } from './downtime/summary';
import { forecastOf } from './downtime/forecast';
import { Game } from './testing/game';

const ELRIC = { name: 'Elric', maxHp: 36, con: 13 };
const CURE = { source: 'Cure Light Wounds', points: '5', grade: 'light', timesADay: 1 } as const;
const damage = (id: string, amount: number) => take(id, { kind: 'damage', amount });

function nursed() {
  const game = new Game(PRESETS.combined, [ELRIC]);
  game.dm(downBy('Elric', 2), { dice: [99, 1] });
  game.dm(planCare('Elric', CURE));
  return game;
}

describe('a care plan', () => {
  test.each([
    [1, 4],
    [4, 1],
  ])(
    'gives the same when a die of %i is changed to %i as when that was rolled',
    (rolled, changed) => {
      const [fudged, honest] = [nursed(), nursed()];
      fudged.dm(passTime(3 * WEEK), { dice: [10, rolled], choices: ['pass'] });
      const rows = fudged.table.members.Elric!.secrets.lastRoll!.rows;
      fudged.dm(
        changeDie(
          'Elric',
          rows.findIndex(({ die }) => die?.sides === 4),
          changed,
        ),
      );
      honest.dm(passTime(3 * WEEK), { dice: [10, changed], choices: ['pass'] });
      expect(fudged.vitals('Elric')).toEqual(honest.vitals('Elric'));
      expect(fudged.vitals('Elric').hp).toBe(36);
    },
  );

  test('that does the stabilizing is counted from its first cure', () => {
    const game = nursed();
    const { courses } = forecastOf(game.table, game.table.members.Elric!)!;
    expect(courses.map(({ stages }) => stages.awake! / DAY)).toEqual([7, 10]);
  });
});

test('the shock dice can be changed after accepting a drop and its cure together', () => {
  const game = new Game(PRESETS.combined, [ELRIC]);
  game.player(damage('Elric', 38));
  game.player(take('Elric', { kind: 'heal', amount: 5, grade: 'light', source: 'A cure' }));
  game.dm(acceptAllRequests, { dice: [99, 1, 2] });
  game.dm(changeDie('Elric', 0, 1));
  expect(game.vitals('Elric')).toMatchObject({ hp: 3, state: { kind: 'up' } });
});

test('the dice leave the card of someone awake once more time passes', () => {
  const game = nursed();
  game.dm(passTime(3 * WEEK), { dice: [10, 1], choices: ['pass'] });
  game.dm(nextRound);
  expect(game.table.members.Elric!.secrets.lastRoll).toBeNull();
});

test.each([
  ['Fighter 9', 17, 71],
  ['Fighter 12', 17, 71],
  ['Cleric 9', 17, 80],
  ['Cleric 9', 15, 71],
])('raising an AD&D %s with Con %i and 80 hit points leaves %i', (classes, con, maxHp) => {
  const game = new Game(PRESETS.combined, [person(classes, { con, maxHp: 80 })]);
  game.dm(setState('Wyn', DEAD, -12));
  game.dm(raise('Wyn', { spell: 'Raise Dead', pays: true, face: 1 }));
  expect(game.viewOf('Wyn').character).toMatchObject({ con: con - 1, maxHp });
});

test.each([
  ['3.5', 'Longbow', '1d8', 6, '+0 1d8−2'],
  ['3.5', 'Longbow', '1d8', 16, '+0 1d8'],
  ['3.5', 'Light crossbow', '1d8', 6, '+0 1d8'],
  ['3.5', 'Sling', '1d4', 16, '+0 1d4+3'],
  ['adnd', 'Short bow', '1d6', 5, '−2 1d6−1'],
  ['adnd', 'Short bow', '1d6', 17, '+0 1d6'],
] as const)('in %s a %s of %s at Str %i is %s', (edition, name, dice, str, text) => {
  const who = stats(person(), sheetWith({ abilities: { str } }), edition);
  const { swings, damages } = attackNumbers(who, attack(name, 'missile', dice));
  expect(`${swings[0]!.text} ${damages[0]!.text}`).toBe(text);
});

test('speed counts towards Jump', () => {
  const jump = (speed: number) =>
    skillTotal(stats(person(), sheetWith({ d20: { speed } }), '3.5'), newSkill('Jump', 'Jump'))
      .value;
  expect([15, 20, 30, 40].map(jump)).toEqual([-6, -6, 0, 4]);
});

test.each([
  ['Fighter 30', '+25/+20/+15/+10', [17, 11, 11]],
  ['Wizard 30', '+15/+10', [11, 11, 17]],
])('a %s attacks at %s and saves at %j', (classes, attacks, saves) => {
  const who = stats(person(classes), EMPTY_SHEET, '3.5');
  expect([baseAttack(who).text, values(savesOf(who))]).toEqual([attacks, saves]);
});

test('a blank class row takes no share of a level, and adds none', () => {
  const fighter = person('Fighter 4', { con: 16 });
  const character = {
    ...fighter,
    classes: [...fighter.classes, { name: '', level: 1, experience: 0 }],
  };
  expect(hitPointsGained(nextLevel(character, 'adnd', 0), 8).computed).toBe(10);
  expect(levelOf(character, '3.5')).toBe(4);
});

test('a cleric gives up only a cleric’s spells for cures', () => {
  const spells = [
    spell(1, 'Magic Missile'),
    spell(1, 'Bless'),
    spell(3, 'Dispel Magic'),
    spell(3, 'Fireball'),
  ];
  const who = stats(person('Cleric 1 / Wizard 9'), sheetWith({ spells }), '3.5');
  expect(
    remediesOf(who, sourcesOf('3.5', NO_SOURCE_CHANGES)).map(({ inPlaceOf }) => inPlaceOf),
  ).toEqual(['Bless']);
});

test('the unconscious cast nothing', () => {
  const game = new Game(PRESETS.kerrick, [ELRIC]);
  game.dm(addRows('Elric', SPELLS, spell(3, 'Fireball')));
  game.dm(downBy('Elric', 0));
  expect(game.attempt('player', castSpell('Elric', 'fireball'))).toEqual({
    kind: 'refused',
    message: 'Elric is down, and cannot do that.',
  });
});

test.each([
  ['kerrick', { kind: 'dying', failures: 2 }, 0, { failuresToDie: 2 }, 'Elric has 2 failures'],
  ['book35', { kind: 'dying' }, -6, { deathAt: 5 }, 'Elric is at −6'],
] as const)(
  'under %s, no option is lowered past someone alive',
  (preset, state, hp, change, cause) => {
    const game = new Game(PRESETS[preset], [ELRIC]);
    game.dm(setState('Elric', state, hp));
    expect(game.attempt('dm', changeRules(change))).toMatchObject({
      message: expect.stringContaining(cause),
    });
  },
);

test('the usual figures are the chosen preset’s, and leave natural healing alone', () => {
  const changed = {
    ...PRESETS.combined,
    staggerRounds: 0,
    shockPenalty: 5,
    naturalHealing: 'book',
  } as const;
  expect(usualRules(changed)).toEqual({ ...PRESETS.combined, naturalHealing: 'book' });
});

test('leaving the dice to a DM elsewhere names all that it erases', () => {
  const game = nursed();
  game.dm(setState('Elric', DEAD, -2));
  game.dm(spare('Elric', 'Lost an eye'), { dice: [1] });
  expect(game.attempt('dm', chooseRoller('elsewhere'))).toMatchObject({
    question: {
      lines: [
        'Elric: the true state (critical), the untold injury “Lost an eye” and the care plan.',
        'It cannot be undone.',
      ],
    },
  });
});

describe('words', () => {
  test.each([
    [waitText(61 * 60, 'adnd'), '61 rounds'],
    [waitText(25 * HOUR, 'adnd'), '1 day and 1 hour'],
    [waitText(HOUR + 60, '3.5'), '1 hour and 1 minute'],
    [waitText(WEEK - 6, '3.5'), '7 days'],
    [spanText(DAY - 6, '3.5'), '23 hours, 59 minutes and 9 rounds'],
  ])('a span reads “%s”', (text, right) => expect(text).toBe(right));

  test('a day that only banks a part of a point says so', () => {
    const game = new Game(PRESETS.combined, [{ name: 'Elric', maxHp: 40, con: 10 }]);
    game.dm(damage('Elric', 9));
    let summary: Summary | undefined;
    game.dm(passAndSumUp(DAY, false, (made) => (summary = made)));
    expect(summary!.party[0]!.seen).toBe('Elric has ¾ of a point banked.');
  });

  test('an open table shows the dice and the countdown, and logs each state once', () => {
    const game = new Game(PRESETS.combined, [ELRIC], 'open');
    game.dm(damage('Elric', 38), { dice: [99, 1] });
    game.dm(take('Elric', { kind: 'firstAid', success: true }), { dice: [2] });
    expect(game.viewOf('Elric').openDice).toEqual([
      'Days to mend: 2 + 5 = 7 days',
      'Fair in 7 days',
    ]);
    expect(game.lines).toEqual([
      'Elric: 38 damage.',
      'Elric falls from 36 to −2 hit points and is serious.',
      'Elric: First aid (passed).',
      'Elric is serious, stabilized.',
    ]);
  });

  test('no mark in a name reverses a line of the log', () => {
    const game = new Game(PRESETS.combined, [{ ...ELRIC, name: 'El\u202Eric' }]);
    game.player(damage('El\u202Eric', 17));
    expect(game.lines).toEqual(['Elric: 17 damage.', 'Elric falls from 36 to 19 hit points.']);
  });

  test('a name may be 60 emoji, and no more', () => {
    expect([60, 61].map((length) => nameProblem('👩‍👩‍👧'.repeat(length)))).toEqual([
      null,
      'Use at most 60 characters.',
    ]);
  });
});
