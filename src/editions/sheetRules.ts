import type { EditionName } from '../rules/rulebooks';
import type { SheetRules } from '../sheet/edition';
import { adndSheetRules } from './adnd/sheetRules';
import { ADND1_TABLES } from './adnd1/tables';
import { ADND2_TABLES } from './adnd2/tables';
import { d20SheetRules } from './d20/sheetRules';

const SHEET_RULES: Record<EditionName, SheetRules> = {
  adnd: adndSheetRules(ADND2_TABLES),
  adnd1: adndSheetRules(ADND1_TABLES),
  '3.5': d20SheetRules,
};

export function sheetRulesOf({ edition }: { edition: EditionName }): SheetRules {
  return SHEET_RULES[edition];
}
