// The short codes as lists without field names, so that each fits one frame. Unpacking trusts
// nothing: what it gives back goes through the same schema as a file.
import { dequal } from 'dequal/lite';
import { effectFrom, templatesOf } from '../character/effects';
import { Refusal } from '../common/refusal';
import { keysOf } from '../common/words';
import { EDITIONS } from '../editions/editions';
import { NO_NONLETHAL } from '../rules/nonlethal';
import type { EditionName } from '../rules/rulebooks';
import type { Effect } from '../sheet/effects/schema';
import { FORMAT } from '../storage/format';
import { idOf, keyOf } from '../table/keys';
import type { Figures } from '../table/schema/handover';
import { APP } from './parcel';
import type { ShortParcel } from './schema/parcels';

interface Packer {
  pack: (value: never) => unknown;
  unpack: (packed: never) => unknown;
}
type Fields = Record<string, unknown>;

const asIs: Packer = { pack: (value) => value, unpack: (packed) => packed };

/** A field has a usual value, which is left out, and may have a packer of its own. */
type Field = [name: string, usual?: unknown, packer?: Packer];

/** A mask of the fields that are not as usual, and then those fields. */
function fields(...list: Field[]): Packer {
  return {
    pack(value: Fields) {
      const given = list.filter(
        ([name, usual]) => value[name] !== undefined && !dequal(value[name], usual),
      );
      const mask = given.reduce((bits, field) => bits + 2 ** list.indexOf(field), 0);
      return [mask, ...given.map(([name, , packer = asIs]) => packer.pack(value[name] as never))];
    },
    unpack([mask, ...values]: [number, ...never[]]) {
      const entries = list.map(([name, usual, packer = asIs], index) => [
        name,
        mask & (2 ** index) ? packer.unpack(values.shift() as never) : usual,
      ]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    },
  };
}

function each({ pack, unpack }: Packer): Packer {
  return { pack: (list: never[]) => list.map(pack), unpack: (list: never[]) => list.map(unpack) };
}

const figures = fields(
  ...['damage', 'maxHp', 'con', 'conDamage', 'tempHp', 'nonlethal'].map((name): Field => [name]),
  ['levels', {}],
);
const FIGURES: Packer = {
  pack(value: Figures) {
    const levels = Object.entries(value).filter(([name]) => name.includes(' '));
    return figures.pack({ ...value, levels: Object.fromEntries(levels) } as never);
  },
  unpack(packed) {
    const { levels, ...rest } = figures.unpack(packed) as Fields;
    return { ...rest, ...(levels as Fields) };
  },
};

const OWN: Field[] = [
  ['name'],
  ['source'],
  ['bonuses', [], each(fields(['target'], ['amount'], ['type', ''], ['when', '']))],
  ['traits', []],
  ['perRound', 0],
  ['reminder', ''],
];
const DURATION = fields(['secondsLeft'], ['inRounds', false]);
const RUNNING: Field[] = [
  ['duration', null, DURATION],
  ['tempHp', 0],
];
const effect = fields(['id'], ...RUNNING, ['book'], ...OWN, [
  'leaves',
  null,
  fields(...RUNNING, ...OWN),
]);

/** An effect as an edition's book gives it, at a level. */
function fromBook([edition, name, level = 1]: [EditionName, string, number?]): Fields {
  const template = templatesOf(edition).find((own) => own.name === name);
  if (!template)
    throw new Refusal(
      'This code is from a newer version of the app. Update the app, then try again.',
    );
  const {
    duration: _duration,
    tempHp: _tempHp,
    ...body
  } = effectFrom(template, { edition, level, bearer: null, draw: () => 1 });
  return body;
}

/** One that is as the book gives it travels by name. */
const EFFECT: Packer = {
  pack({ id, duration, tempHp, ...body }: Effect) {
    const book = keysOf(EDITIONS)
      .flatMap((edition) => {
        const template = templatesOf(edition).find(({ name }) => name === body.name);
        const levels = template ? [[], ...(template.byLevel ?? []).map(([level]) => [level])] : [];
        return levels.map(
          (level) => [edition, body.name, ...level] as Parameters<typeof fromBook>[0],
        );
      })
      .find((each) => dequal(fromBook(each), body));
    return effect.pack({ id: keyOf(id), duration, tempHp, ...(book ? { book } : body) } as never);
  },
  unpack(packed) {
    const { id, book, ...rest } = effect.unpack(packed) as Fields;
    return { ...rest, id: idOf(String(id)), ...(book ? fromBook(book as never) : {}) };
  },
};

const CLOCK = fields(['seconds', 0], ['round', 1], ['offset']);
const SLOT = fields(['table'], ['number', 0]);
const HEALTH = fields(
  ['hp', 0],
  ['healingClock', 0],
  ['visibleState', 'up'],
  ['tempHp', 0],
  ['quarters', 0],
  ['stabilized', false],
  ['staggeredRounds', 0],
  ['weakFor', 0],
  ['downBy', null],
  ['abilityClock'],
  ['nonlethal', NO_NONLETHAL],
  ['announced', null, fields(['state'], ['stabilized', false], ['asOf', null, CLOCK])],
);
const STANDING: Field[] = [
  ['key'],
  ['con'],
  ['maxHp'],
  ['health', undefined, HEALTH],
  ['classes', [], each(fields(['name'], ['level']))],
  ['effects', [], each(EFFECT)],
  ['drops', 0],
  ['conDamage', 0],
  ['injuries', []],
];
const CHANGES: Field[] = [
  ['taken', {}, FIGURES],
  ['added', []],
  ['removed', []],
];
const SENDER: Field[] = [['from'], ['number'], ['rules'], ['cures', []]];
const TREATMENT: Field[] = [['kind'], ['amount'], ['grade'], ['source'], ['success']];

// A released order never changes: new fields and new kinds go at the end.
const KINDS: [ShortParcel['kind'], Packer][] = [
  [
    'party',
    fields(
      ...SENDER,
      ['slot', null, SLOT],
      ['clock', undefined, CLOCK],
      ['setup', null],
      [
        'party',
        [],
        each(
          fields(...STANDING, [
            'heard',
            null,
            fields(['from'], ['number'], ['drops', 0], ...CHANGES),
          ]),
        ),
      ],
    ),
  ],
  [
    'news',
    fields(...SENDER, [
      'party',
      [],
      each(
        fields(
          ...STANDING,
          ['name'],
          ['mishaps', [], each(fields(['id'], ['drop'], ['hp'], ['told'], ...TREATMENT))],
          [
            'dms',
            [],
            each(
              fields(['slot', undefined, SLOT], ['ack', 0], ['theirs', {}, FIGURES], ...CHANGES),
            ),
          ],
        ),
      ),
    ]),
  ],
  ['cure', fields(['id'], ['healer'], ['action', undefined, fields(...TREATMENT)])],
];

export function packed(parcel: ShortParcel): unknown[] {
  const index = KINDS.findIndex(([kind]) => kind === parcel.kind);
  return [parcel.format, index, KINDS[index]?.[1].pack(parcel as never)];
}

/** @throws If the lists are not of the shape that `packed` makes. */
export function unpacked([format, index, body]: unknown[]): unknown {
  const [kind, packer] = KINDS[Number(index)] ?? [];
  return {
    app: APP,
    format,
    madeAt: 0,
    kind,
    ...(Number(format) > FORMAT ? {} : (packer?.unpack(body as never) as Fields)),
  };
}
