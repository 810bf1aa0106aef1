import type { ReactNode } from 'react';
import { MAX_LINE_LENGTH } from '../../../../common/limits';
import { capitalized } from '../../../../common/words';
import { EDITIONS } from '../../../../editions/editions';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { bonusText } from '../../../../sheet/bonuses/bonus';
import type { Catalog } from '../../../../sheet/catalog';
import type { Feature } from '../../../../sheet/familySchemas';
import { FEATURES, nameOf } from '../../../../sheet/lists';
import type { Picks } from '../../../../sheet/picking/reading';
import { Section } from '../../../controls/Section';
import { TextField } from './fields';
import { Line, Rows, type Whose } from './parts';
import { RowBonuses } from './RowBonuses';
import { useRowEditor } from './useRowEditor';

interface Props extends Whose {
  picks?: (catalog: Catalog) => Picks<Feature>;
}

/** A character's feats or features, and then what their race and classes give. */
export function Features({ who, picks }: Props): ReactNode {
  const list = FEATURES[EDITIONS[who.edition].family];
  const rows = list.rowsOf(who.sheet);
  const given = sheetRulesOf(who).features(who);
  const editor = useRowEditor(who, list, {
    picks,
    fields: (bind, row) => (
      <>
        <TextField {...bind('notes', 'Notes')} most={MAX_LINE_LENGTH} />
        <RowBonuses who={who} list={list} row={row} />
      </>
    ),
  });
  return (
    <>
      <Section title={`${capitalized(list.noun)}s`} action={editor.addButton}>
        {rows.length === 0 ? (
          <p className="hint">
            Add any {list.noun}, or make your own. Its bonuses count by themselves.
          </p>
        ) : (
          <Rows>
            {rows.map((row) => (
              <Line
                key={row.id}
                name={nameOf(list, row)}
                detail={[...row.bonuses.map((bonus) => bonusText(bonus, who.sheet)), row.notes]
                  .filter(Boolean)
                  .join(' · ')}
                onOpen={() => editor.open(row.id)}
              />
            ))}
          </Rows>
        )}
        {editor.dialog}
      </Section>
      {given.length > 0 && (
        <Section title="From race and class">
          <Rows>
            {given.map(({ name, from, detail }) => (
              <li key={`${from} ${name}`} className="py-1.5 leading-snug">
                <p className="flex flex-wrap items-baseline justify-between gap-x-3">
                  <span className="font-medium">{name}</span> <span className="hint">{from}</span>
                </p>
                {detail && <p className="hint">{detail}</p>}
              </li>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}
