// Encounters that the DM has prepared, and the experience that a fight gives.
import { levelsDue } from '../../character/experience';
import { clamp, LIMITS, nameProblem, numberProblem } from '../../common/limits';
import { Refusal, refuseIf } from '../../common/refusal';
import { listed } from '../../common/words';
import { EDITIONS } from '../../editions/editions';
import { sheetRulesOf } from '../../editions/sheetRules';
import { classesOf } from '../../sheet/classes';
import { groupKey, groupTitle } from '../fight/groups';
import { MAX_GROUPS } from '../fight/limits';
import type { Command, Play } from '../play';
import type { Encounter, Fight, FoeGroup } from '../schema/fight';
import { addFoes, checked } from './foes';
import { withOpening } from './opening';
import { editClass } from './growth';
import { endFight, setInitiative } from './turns';

function find(play: Play, id: string): Encounter {
  play.needsDm();
  const encounter = play.table.fight.encounters?.find((each) => each.id === id);
  if (!encounter) throw new Refusal('That encounter has been deleted.');
  return encounter;
}

function keep(play: Play, encounter: Encounter): void {
  const all = play.table.fight.encounters ?? [];
  const at = all.findIndex(({ id }) => id === encounter.id);
  const encounters = at < 0 ? [...all, encounter] : all.with(at, encounter);
  refuseIf(nameProblem(encounter.name));
  refuseIf(encounters.length > MAX_GROUPS && `A table keeps at most ${MAX_GROUPS} encounters.`);
  refuseIf(
    encounter.groups.length > MAX_GROUPS && `An encounter has at most ${MAX_GROUPS} groups.`,
  );
  play.table.fight = { ...play.table.fight, encounters };
}

/** Makes it, if the id is new. */
export function nameEncounter(id: string, name: string): Command {
  return (play) => {
    play.needsDm();
    const { groups = [] } = play.table.fight.encounters?.find((each) => each.id === id) ?? {};
    keep(play, { id, name: name.trim(), groups });
    return `Name the encounter ${name.trim()}`;
  };
}

export function addToEncounter(id: string, ...added: FoeGroup[]): Command {
  return (play) => {
    const encounter = find(play, id);
    keep(play, { ...encounter, groups: [...encounter.groups, ...added.map(checked)] });
    return `Add ${listed(added.map(groupTitle))} to ${encounter.name}`;
  };
}

/** @param group Null takes it out. */
export function changeInEncounter(id: string, index: number, group: FoeGroup | null): Command {
  return (play) => {
    const encounter = find(play, id);
    const groups = encounter.groups.toSpliced(index, 1, ...(group ? [checked(group)] : []));
    keep(play, { ...encounter, groups });
    return `Change ${encounter.name}`;
  };
}

export function deleteEncounter(id: string): Command {
  return (play) => {
    const { name } = find(play, id);
    const { fight } = play.table;
    const encounters = (fight.encounters ?? []).filter((each) => each.id !== id);
    play.table.fight = { ...fight, encounters };
    return `Delete the encounter ${name}`;
  };
}

/** In a fight that has an order already, its foes join that. */
export function startEncounter(id: string): Command {
  return withOpening((play) => {
    const { name, groups } = find(play, id);
    refuseIf(groups.length === 0 && `${name} has no foes yet.`);
    for (const group of groups) addFoes(group)(play);
    const { bySide, rerolls } = EDITIONS[play.rules.edition].initiative;
    if (play.table.fight.order.length === 0)
      setInitiative({ bySide, rerolls: rerolls && !play.table.screen.realDice })(play);
    return `Start ${name}`;
  });
}

/** From another of the DM's tables. What was copied before is replaced, and not doubled. */
export function takePrepared({ groups, encounters = [] }: Fight): Command {
  return (play) => {
    play.needsKey();
    for (const encounter of encounters) keep(play, encounter);
    const { fight } = play.table;
    const all = new Map([...fight.groups, ...groups].map((each) => [groupKey(each), each]));
    refuseIf(all.size > MAX_GROUPS && `A table keeps at most ${MAX_GROUPS} groups.`);
    play.table.fight = { ...fight, groups: [...all.values()] };
    return 'Copy encounters and groups';
  };
}

/** A class that a dual-class character has left earns nothing. */
function earn(play: Play, id: string, amount: number): void {
  const who = play.view(id);
  const { character } = who;
  const { splitsExperience, experienceBonus } = sheetRulesOf(who);
  const classes = classesOf(character).filter(({ former }) => !former);
  const earning = splitsExperience ? classes : classes.slice(0, 1);
  const share = Math.floor(amount / earning.length);
  let extra = 0;
  for (const row of earning) {
    const bonus = Math.floor((share * experienceBonus(who, row)) / 100);
    extra += bonus;
    editClass(id, 'experience', character.classes.indexOf(row), ({ experience }) => ({
      experience: clamp(experience + share + bonus, LIMITS.experience),
    }))(play);
  }
  const more = extra > 0 ? `, and ${extra.toLocaleString('en')} more for high scores` : '';
  play.say(`${character.name} earns ${amount.toLocaleString('en')} experience${more}.`);
  for (const level of levelsDue(play.view(id))) play.say(`${level} is due for ${character.name}.`);
}

export function endFightWithExperience(ids: string[], each: number): Command {
  return (play) => {
    play.needsDm();
    refuseIf(numberProblem(each, LIMITS.experience));
    refuseIf(ids.length === 0 && 'Choose who shares it.');
    const label = endFight(play);
    for (const id of ids) {
      earn(play, id, each);
    }
    return label;
  };
}
