// Stat blocks in any layout, from a DM's "4 ogres, 4d8+11" to a forum's whole character.
import { refuseIf } from '../../common/refusal';
import type { Family } from '../../sheet/sheet';
import { MAX_BLOCKS, MAX_BLOCKS_SIZE, sizeText } from '../limits';
import { NO_SCORE, type Block, type BlockKind, type Figures } from './block';
import { Entries } from './entries';
import { fieldsIn, type Label } from './labels';
import { countedName, nameByClass } from './names';
import { protectionIn } from './numbers';
import { readFigures } from './readFigures';
import { readLists } from './readLists';
import { sectionsOf, type Section } from './sections';
import { splitBlocks } from './split';
import { tidy } from './tidy';

type Has = (...labels: Label[]) => boolean;

function familyOf(has: Has, { ac }: Figures): Family | null {
  if (has('thac0', 'attackCount')) return 'adnd';
  if (has('fortitude', 'touch', 'baseAttack', 'challenge')) return 'd20';
  return Number(ac) < 5 ? 'adnd' : null;
}

function kindOf(has: Has, { con = NO_SCORE, classes, count = '1' }: Figures): BlockKind {
  if (has('player')) return 'character';
  if (count !== '1' || has('habitat')) return 'foe';
  if (con === NO_SCORE) return classes && !has('hitDice', 'morale') ? 'character' : 'foe';
  return classes || !has('hitDice', 'challenge') ? 'character' : 'foe';
}

function blockOf(text: string, given?: BlockKind, typed = false): Block {
  const entries = new Entries(text);
  const has: Has = (...labels) => labels.some((label) => entries.find(label));
  const read = readFigures(entries);
  const kind = given ?? kindOf(has, read);
  // On the foe line, whatever comes first is the name.
  const nameless = typed ? countedName(entries.head) : nameByClass(entries.head);
  const figures = kind === 'foe' && !read.name ? { ...nameless, ...read } : read;
  return {
    ...readLists(entries, figures.name),
    kind,
    family: familyOf(has, figures),
    // Only 1st edition measures movement in inches.
    ...(/^\d+ ?(?:["”″]|'')/.test(entries.after('speed')) && { edition: 'adnd1' }),
    figures,
    protection: protectionIn(entries.after('ac')),
  };
}

const UNLABELLED = /(?<=, ?)(?:(?:\d+d|d[\d%])[\dd% +-]*|\d+(?: ?[-+/] ?\d+)?)(?= ?(?:,|$))/gi;

/** A DM's own line leaves out labels: "Ogre, 4+1", or "Ogre, hp 29, 2d8+7". */
function withLabels(line: string): string {
  const fields = fieldsIn(line);
  let hasPoints = fields.some(({ label }) => label === 'hitPoints' || label === 'hitDice');
  return line.replace(UNLABELLED, (figure: string, at: number) => {
    const follows = fields.findLast(({ start }) => start < at)?.label;
    const isNumber = /^\d+ ?$/.test(figure);
    if (follows === 'damage' || follows === 'attacks' || (isNumber && hasPoints)) return figure;
    const [, low, sign, high] = /^(\d+) ?([-+/]) ?(\d+)$/.exec(figure) ?? [];
    const isHitDice = sign && (sign !== '-' || Number(high) <= Number(low));
    const label = isHitDice ? 'HD' : hasPoints ? 'Dmg' : 'hp';
    hasPoints = true;
    return `${label} ${figure}`;
  });
}

function textsOf(text: string, typed: boolean): string[] {
  const isOwn = (line: string): boolean =>
    line.length < 400 && !line.includes(';') && (typed || /^[^,:]*\p{L}[^,:]*, /u.test(line));
  // Among other text, a line must also have a label, or "Torches, 5" would be a foe.
  const hasFigure = (line: string): boolean =>
    /^[^,:]{1,60},(?:.*,)? (?:AC|hp|HD):? ?-?\d/i.test(line) && fieldsIn(line)[0]?.start !== 0;
  const all = text.split(/\n+/).every(isOwn);
  return splitBlocks(
    text.replace(/^.+$/gm, (line) =>
      all || (isOwn(line) && hasFigure(line)) ? withLabels(line) : line,
    ),
  );
}

/** Paragraphs between a character and a foe may tell of the foe, and players can read a sheet's notes. */
function parted(text: string, foe: Block): [Block, Block] {
  const end = `${text}\n\n`.indexOf('\n\n', fieldsIn(text).at(-1)?.from);
  const before = (notes: string): string => `${text.slice(end).trim()}\n${notes}`.trim();
  const notes = { character: before(foe.notes.character), foe: before(foe.notes.foe) };
  return [blockOf(text.slice(0, end)), { ...foe, notes }];
}

/** @param texts One for each creature. */
function blocksOf(texts: Section[]): Block[] {
  // Under an encounter's heading, someone with a class is a foe too.
  const blocks = texts.map(({ heading, text }) =>
    heading ? { ...blockOf(text, 'foe'), encounter: heading } : blockOf(text),
  );
  texts.forEach(({ text }, index) => {
    const [block, next] = [blocks[index], blocks[index + 1]];
    if (block?.kind === 'character' && next?.kind === 'foe')
      blocks.splice(index, 2, ...parted(text, next));
  });
  return blocks;
}

/** A module may name its foes and their hit points just ahead of their whole block. */
function announces({ figures, encounter }: Block, next?: Block): boolean {
  const same = (key: keyof Figures): boolean =>
    figures[key]?.toLowerCase() === next?.figures[key]?.toLowerCase();
  const isShorter = !figures.ac && !!next?.figures.ac && encounter === next.encounter;
  return isShorter && same('name') && same('count') && same('hitPoints');
}

/** Empty if the text holds no figure of a creature's. */
export function readStatBlocks(raw: string): Block[] {
  refuseIf(
    raw.length > MAX_BLOCKS_SIZE &&
      `Stat blocks are read ${sizeText(MAX_BLOCKS_SIZE)} at a time, and this is ${sizeText(raw.length)}.`,
  );
  const texts = sectionsOf(tidy(raw)).flatMap(({ heading, text }) =>
    textsOf(text, false).map((each) => ({ heading, text: each })),
  );
  const { length } = texts;
  refuseIf(
    length > MAX_BLOCKS &&
      `This holds ${length} stat blocks. Paste at most ${MAX_BLOCKS} at a time.`,
  );
  return blocksOf(texts)
    .filter(({ figures }) => figures.hitPoints ?? figures.hitDice ?? figures.ac ?? figures.con)
    .filter((block, index, all) => !announces(block, all[index + 1]));
}

/** The foe line as far as it has been typed, which may be only a name. */
export function readFoeLine(line: string): [Block, ...Block[]] {
  const foe = (text: string): Block => blockOf(text, 'foe', true);
  const [first = '', ...rest] = textsOf(tidy(line), true);
  return [foe(first), ...rest.map(foe)];
}
