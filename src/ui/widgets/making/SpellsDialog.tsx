// The Prepare screen stores each tap, and a character in the making has nowhere to be stored yet.
import { useState, type ReactNode } from 'react';
import { withCopies, withLearned } from '../../../character/preparing/changes';
import {
  choicesAt,
  domainsIn,
  levelsOf,
  usesBook,
  type Offer,
} from '../../../character/preparing/choices';
import { withFirstSpells } from '../../../character/preparing/firstSpells';
import { castersOf, spellFor } from '../../../character/spellFigures';
import { spellLine } from '../../../character/spellLine';
import { isDomainSpell } from '../../../sheet/casters';
import type { Catalog } from '../../../sheet/catalog';
import { SPELLS, withoutRow } from '../../../sheet/lists';
import type { Sheet } from '../../../sheet/schema';
import type { Stats } from '../../../sheet/sheet';
import { Button } from '../../controls/Button';
import { Segments, Select } from '../../controls/choices';
import { Dialog } from '../../controls/Dialog';
import { FieldRow } from '../../controls/Form';
import { Foot, Status, type Drafting } from './parts';
import { Steppers, type Stepper } from './Steppers';

interface Props extends Pick<Drafting, 'onChange'> {
  who: Stats;
  catalog: Catalog;
  onClose: () => void;
}

export function SpellsDialog({ who, catalog, onChange, onClose }: Props): ReactNode {
  const { sheet } = who;
  const casters = castersOf(who);
  const [casterName, setCasterName] = useState('');
  const [wanted, setLevel] = useState(1);
  const caster = casters.find(({ name }) => name === casterName) ?? casters[0];
  if (!caster) return null;
  const levels = levelsOf(who, caster, catalog);
  const level = levels.includes(wanted) ? wanted : (levels[0] ?? 0);
  const { chosen, offered, beyond, taken, most, problem } = choicesAt(who, caster, level, catalog);
  const hasBook = usesBook(caster, level);
  const store = ({ spells, domains }: Sheet): void =>
    onChange({ spells: { spells, ...(domains && { domains }) } });

  function chooseDomain(at: number, name: string): void {
    const domains = (sheet.domains ?? []).with(at, name);
    const spells = sheet.spells.filter((spell) => !isDomainSpell(spell));
    store(withFirstSpells({ ...who, sheet: { ...sheet, domains, spells } }, catalog));
  }

  const rows = [...chosen, ...offered, ...(hasBook ? beyond : [])].map((offer: Offer): Stepper => {
    const { spell, isOnSheet, domain } = offer;
    const worked = spellFor(who, spell, catalog);
    const learns = !isOnSheet && (caster.spontaneous || hasBook);
    const isKnown = isOnSheet && caster.spontaneous;
    const hasRoom = taken < most && !isKnown;
    const inBook = isOnSheet && hasBook && spell.prepared === 0;
    const more = (): Sheet =>
      learns ? withLearned(sheet, spell) : withCopies(who, spell, 1, catalog);
    const less = (): Sheet =>
      spell.prepared > 0
        ? withCopies(who, spell, -1, catalog)
        : withoutRow(sheet, SPELLS, spell.id);
    return {
      name: spell.name,
      detail: [inBook && 'In the spellbook', domain, worked && spellLine(worked, who.edition)]
        .filter(Boolean)
        .join(' · '),
      amount: isOnSheet ? spell.prepared + Number(isKnown) : null,
      onLess: () => store(less()),
      onMore: hasRoom || (learns && hasBook) ? () => store(more()) : undefined,
    };
  });

  return (
    <Dialog title="First spells" onClose={onClose}>
      {casters.length > 1 && (
        <Segments
          label="Class"
          value={caster.name}
          options={casters.map(({ name }) => [name, name])}
          onChange={setCasterName}
        />
      )}
      {levels.length > 1 && (
        <Segments
          label="Spell level"
          value={String(level)}
          options={levels.map((each) => [String(each), String(each)])}
          onChange={(each) => setLevel(Number(each))}
        />
      )}
      {sheet.domains && (
        <FieldRow>
          {sheet.domains.map((name, at) => (
            <Select
              key={at}
              label={at === 0 ? 'First domain' : 'Second domain'}
              value={name}
              options={domainsIn(catalog)
                .filter((each) => each === name || !sheet.domains?.includes(each))
                .map((each) => [each, each])}
              onChange={(each) => chooseDomain(at, each)}
            />
          ))}
        </FieldRow>
      )}
      <Steppers key={`${caster.name} ${level}`} rows={rows} />
      <Foot>
        <Status>{`${taken} of ${most} ${caster.spontaneous ? 'known' : 'prepared'}${problem ? `: ${problem}` : ''}`}</Status>
        <Button tone="main" className="px-6" onClick={onClose}>
          Done
        </Button>
      </Foot>
    </Dialog>
  );
}
