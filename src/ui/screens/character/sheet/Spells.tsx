import { memo, useState, type ReactNode } from 'react';
import { templatesOf } from '../../../../character/effects';
import { spellPicks } from '../../../../character/picking/spells';
import {
  castCost,
  casterLevel,
  slotsOf,
  spellLevels,
  type SpellLevel,
} from '../../../../character/spells';
import { sourcesOf } from '../../../../rules/healing/sources';
import { leftOf } from '../../../../sheet/costs';
import { SHEET_LIMITS } from '../../../../sheet/limits';
import { nameOf, SPELLS } from '../../../../sheet/lists';
import type { Spell } from '../../../../sheet/schema';
import { castSpell } from '../../../../table/commands/sheet';
import { FieldRow } from '../../../controls/Form';
import { Section } from '../../../controls/Section';
import { useView } from '../../../state/view';
import { CastingDialog } from './CastingDialog';
import { leftText, type WithCures } from './cures';
import { NumberField } from './fields';
import { Chip, Line, marked, Rows } from './parts';
import { useRowEditor } from './useRowEditor';
import { useSearch } from './useSearch';

interface RowProps {
  whoId: string;
  spell: Spell;
  /** Null for a spell that is neither prepared nor has a slot. */
  castable: boolean | null;
  cureKey: string | undefined;
  onCure: (key: string) => void;
  onSpend: WithCures['onSpend'];
  onOpen: (id: string) => void;
}

const SpellRow = memo(function SpellRow(props: RowProps): ReactNode {
  const { whoId, spell, castable, cureKey, onCure, onSpend, onOpen } = props;
  const { id, prepared, used } = spell;
  const name = nameOf(SPELLS, spell);
  const known = castable === null ? 'Not prepared' : undefined;
  return (
    <Line
      name={name}
      detail={prepared > 0 ? leftText(Math.max(0, prepared - used), prepared) : known}
      faint={!castable}
      onOpen={() => onOpen(id)}
    >
      {castable !== null && (
        <Chip
          label={`Cast ${name}`}
          disabled={!castable}
          onClick={() => (cureKey ? onCure(cureKey) : onSpend(name, castSpell(whoId, id), false))}
        >
          {cureKey ? <span className="text-good">Cast…</span> : 'Cast'}
        </Chip>
      )}
    </Line>
  );
});

function levelSummary({ prepared, used, slots }: SpellLevel): string {
  return [
    prepared > 0 && `${prepared} prepared, ${used} used`,
    slots.perDay > 0 && `Slots: ${leftText(Math.max(0, slots.perDay - slots.used), slots.perDay)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Spells({ who, remedies, onCure, onSpend }: WithCures): ReactNode {
  const { rules, sources } = useView();
  const { sheet } = who;
  const [casting, setCasting] = useState(false);
  const { field, found } = useSearch('Find a spell', sheet.spells);
  const editor = useRowEditor(who, SPELLS, {
    picks: (catalog) =>
      spellPicks(
        who,
        catalog,
        [...sourcesOf(rules.edition, sources), ...templatesOf(rules.edition)]
          .filter(({ kind }) => kind === 'spell')
          .map(({ name }) => name),
      ),
    carried: ({ level, prepared }) => ({ level, prepared: Math.min(prepared, 1) }),
    fields: (bind) => (
      <>
        <NumberField {...bind('level', 'Spell level')} range={SHEET_LIMITS.spellLevel} />
        <FieldRow>
          <NumberField {...bind('prepared', 'Prepared')} range={SHEET_LIMITS.uses} />
          <NumberField {...bind('used', 'Used')} range={SHEET_LIMITS.uses} />
        </FieldRow>
        <p className="hint">Prepare 0 for a spell that is only known, or is cast from a slot.</p>
      </>
    ),
  });

  const slots = slotsOf(who);
  const shown = new Set(found);
  const keys = new Set(remedies.map(({ key }) => key));
  const levels = spellLevels(who).filter(
    ({ spells }) => spells.length === 0 || spells.some((spell) => shown.has(spell)),
  );
  function rowOf(spell: Spell): ReactNode {
    const cost = castCost(slots, spell);
    const key = `spell.${spell.id}`;
    return (
      <SpellRow
        key={spell.id}
        whoId={who.id}
        spell={spell}
        castable={cost && leftOf(sheet, cost) > 0}
        cureKey={keys.has(key) ? key : undefined}
        onCure={onCure}
        onSpend={onSpend}
        onOpen={editor.open}
      />
    );
  }

  return (
    <Section title="Spells" action={editor.addButton}>
      {sheet.spells.length === 0 && (
        <p className="hint">
          Add spells to tick them off as they are cast. A cure finds its patient and its dice.
        </p>
      )}
      {field}
      {levels.map((each) => (
        <div key={each.level} className="flex flex-col gap-1.5">
          <div className="-mx-3.5 flex flex-wrap items-baseline justify-between gap-x-2 bg-page px-3.5 py-1">
            <h3 className="text-sm font-semibold">Level {each.level}</h3>
            <p className="hint">{levelSummary(each)}</p>
            {each.allowances.length > 0 && (
              <p className="hint w-full">
                {each.allowances.join('; ')}
                {each.room !== null && each.room > 0 && ` · Room for ${each.room}`}
                {each.lacksDomainSpell && ' · One must be marked “(domain)”'}
                {each.room !== null && each.room < 0 && (
                  <b className="font-semibold text-bad">{` · ${-each.room} too many`}</b>
                )}
              </p>
            )}
          </div>
          {each.spells.length > 0 && (
            <Rows>{each.spells.filter((spell) => shown.has(spell)).map(rowOf)}</Rows>
          )}
        </div>
      ))}
      <div className="-mx-3.5 border-t border-line px-3.5 pt-1.5">
        <Rows>
          <Line
            name={`Caster level ${marked(casterLevel(who))}`}
            detail="Its working, spells a day and slots"
            onOpen={() => setCasting(true)}
          />
        </Rows>
      </div>
      {editor.dialog}
      {casting && <CastingDialog who={who} onClose={() => setCasting(false)} />}
    </Section>
  );
}
