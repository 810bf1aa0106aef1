// Choosing spells. Each starts from the stored sheet, so quick taps all count.
import {
  isWrittenIn,
  withCopies,
  withLearned,
  withSetPrepared,
  withSetSaved,
} from '../../character/preparing/changes';
import { nameProblem } from '../../common/limits';
import { Refusal, refuseIf } from '../../common/refusal';
import type { Catalog } from '../../sheet/catalog';
import { MAX_SPELL_SETS } from '../../sheet/limits';
import { nameOf, SPELLS } from '../../sheet/lists';
import type { Spell } from '../../sheet/schema';
import type { Command } from '../play';
import { editSheet, removeRow, rewrite, rowIn } from './sheet';

/** @param more One copy more, or one fewer. */
export function prepareSpell(id: string, spell: Spell, more: 1 | -1, catalog: Catalog): Command {
  return (play) => {
    if (more < 0) rowIn(play, id, SPELLS, spell.id);
    const name = rewrite(play, id, () => withCopies(play.view(id), spell, more, catalog));
    return `${name} prepares ${more > 0 ? '' : 'one fewer '}${nameOf(SPELLS, spell)}`;
  };
}

export function learnSpell(id: string, spell: Spell): Command {
  return (play) =>
    `${rewrite(play, id, (sheet) => withLearned(sheet, spell))} learns ${spell.name}`;
}

export function forgetSpell(id: string, spellId: string, catalog: Catalog): Command {
  return (play) => {
    const spell = rowIn(play, id, SPELLS, spellId);
    if (isWrittenIn(play.view(id), spell, catalog))
      throw new Refusal(
        `What is written for ${nameOf(SPELLS, spell)} would be lost. To remove it, open it and tap Edit.`,
      );
    return removeRow(id, SPELLS, spellId)(play);
  };
}

/** @param at Which of them, from 0. No name leaves that one unchosen. */
export function chooseDomain(id: string, at: number, name: string): Command {
  return editSheet(id, 'domains', (sheet) => {
    const [first = '', second = ''] = sheet.domains ?? [];
    const domains = [first, second].with(at, name).filter(Boolean);
    return { ...sheet, domains: [...new Set(domains)] };
  });
}

export function saveSpellSet(id: string, name: string, catalog: Catalog): Command {
  return (play) => {
    refuseIf(nameProblem(name));
    const sheet = withSetSaved(play.view(id), play.inputs.newId(), name.trim(), catalog);
    if ((sheet.spellSets ?? []).length > MAX_SPELL_SETS)
      throw new Refusal(`A sheet keeps ${MAX_SPELL_SETS} sets. Remove one first.`);
    return `Save ${rewrite(play, id, () => sheet)}’s spells as ${name.trim()}`;
  };
}

export function prepareSpellSet(id: string, setId: string, catalog: Catalog): Command {
  return (play) => {
    const who = play.view(id);
    const set = who.sheet.spellSets?.find((each) => each.id === setId);
    if (!set) throw new Refusal('That set is no longer on the sheet.');
    return `${rewrite(play, id, () => withSetPrepared(who, set, catalog))} prepares ${set.name}`;
  };
}

export function removeSpellSet(id: string, setId: string): Command {
  return editSheet(id, 'saved sets', (sheet) => ({
    ...sheet,
    spellSets: (sheet.spellSets ?? []).filter((each) => each.id !== setId),
  }));
}
