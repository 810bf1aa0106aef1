// A DM and three phones play at random, and a ledger for each character keeps up with them.
import { deepStrictEqual as same } from 'node:assert';
import { PRESETS } from '../../rules/options';
import { HOUR } from '../../rules/time';
import { upState } from '../../rules/vitals';
import { GEAR, SPELLS, USES } from '../../sheet/lists';
import { person } from '../../sheet/testing/people';
import { addCharacter } from '../../table/commands/party';
import { enterDmReport } from '../../table/commands/report';
import { resetSlot, savePregens } from '../../table/commands/slot';
import { downBy } from '../../table/commands/truth';
import type { Command } from '../../table/play';
import type { Table } from '../../table/schema/table';
import { seededDraw } from '../../table/testing/game';
import { publicHealth } from '../../table/view/public';
import type { CharacterView } from '../../table/view/view';
import { countBoth } from '../takeNews';
import { talliesOf } from '../tallies';
import { anyMove, anySpan, blow, cure, ending, LIGHT, own, steadying, type Move } from './deeds';
import { dmDevice, phoneWith, type Device } from './devices';
import { GO_ON, Ledger, type Answers, type Deed, type Sent } from './ledger';
import { SHEET } from './pair';

const NAMES = ['Aldith', 'Brannoc', 'Corvin'];
const RULES = Object.values(PRESETS);
const MOVES = 50;

const sheet = {
  ...SHEET,
  gear: [...SHEET.gear, GEAR.fresh('wand', 'Wand of light')],
  spells: [...SHEET.spells, { ...SPELLS.fresh('bolt', 'Bolt'), prepared: 3 }],
  uses: [{ ...USES.fresh('smite', 'Smite'), perDay: 3 }],
};
const DAILY = { 'Cure Light Wounds': 'cure', Bolt: 'bolt', Smite: 'smite' };

function countsOf({
  sheet: { gear, spells, uses, coins },
  character,
}: Pick<CharacterView, 'sheet' | 'character'>) {
  const [potion, wand] = [gear[0]!.quantity, gear[1]!.spent ?? 0];
  const [cures, bolt, smite] = [...spells, ...uses].map(({ used }) => used);
  return {
    potion,
    wand,
    cure: cures!,
    bolt: bolt!,
    smite: smite!,
    gp: coins.gp,
    xp: character.classes[0]!.experience,
  };
}

function factsOf(who: CharacterView, counts = countsOf(who) as object) {
  const { con, conDamage, maxHp, injuries, classes } = who.character;
  const { abilityClock: _, ...health } = publicHealth(who);
  const effects = who.effects.map(({ name }) => name).filter((name) => name !== LIGHT.name);
  return {
    con,
    conDamage,
    maxHp,
    injuries,
    level: classes[0]!.level,
    health,
    counts,
    effects: effects.sort(),
  };
}

/** What a phone's undo brings back. */
interface Link {
  heard: number;
  slot: number;
  /** How many deeds it had entered when it was handed the character. */
  start: number;
}

interface Phone {
  name: string;
  device: Device;
  link: Link;
  sent: Sent[];
  past: { link: Link; sent?: Sent }[];
  undone: Phone['past'];
  codes: (Link & { frames: string[]; count: number })[];
}

interface Books {
  ledgers: Ledger[];
  slot: number;
}

/** How often each thing has come up, in all the games so far. */
export const seen: Record<string, number> = {};
const note = (what: string) => void (seen[what] = (seen[what] ?? 0) + 1);

export class Model {
  readonly story: string[] = [];
  private readonly draw: (sides: number) => number;
  private dm: Device;
  private readonly phones: Phone[];
  private books: Books;
  private past: Books[] = [];
  private backup: { table: Table; books: Books } | null = null;
  private restored = false;
  private now = 1;
  private busy = 0;
  private refusal = '';
  private readonly codes: { frames: string[]; at: number; slot: number; sheet?: string }[] = [];
  private readonly fresh: () => Ledger[];

  constructor(seed: number) {
    this.draw = seededDraw(Math.imul(seed, 2654435761));
    const rules = RULES[seed % RULES.length]!;
    // Each die always shows one face in a game, so that rolling it afresh changes nothing.
    const luck = this.draw(100) / 100;
    const dice = (sides: number) => Math.ceil(sides * luck);
    const party = NAMES.map((name, at) => ({
      name,
      maxHp: 20 + 6 * at,
      con: 12 + 2 * at,
      classes: person('Cleric 5').classes,
    }));
    this.dm = dmDevice(rules, []);
    this.dm.draw = dice;
    for (const basics of party) this.dm.dm(addCharacter(basics.name, basics, sheet));
    this.dm.dm(savePregens);
    const [counts, daily] = [countsOf(this.dm.who()), Object.values(DAILY)];
    this.fresh = () =>
      party.map((basics) => new Ledger({ rules, basics, counts, daily, draw: dice }));
    this.books = { ledgers: this.fresh(), slot: 0 };
    this.phones = NAMES.map((name) => ({
      name,
      device: phoneWith(this.dm, name),
      link: { heard: 0, slot: 0, start: 0 },
      ...{ sent: [], past: [], undone: [], codes: [] },
    }));
  }

  private pick<T>(list: T[]): T {
    return list[this.draw(list.length) - 1]!;
  }

  /** Runs a command, and answers what it asks at random. @returns Null if it was refused. */
  private run(device: Device, command: Command) {
    const answers: Answers = { order: [], withdraw: [], word: [] };
    const choices: string[] = [];
    for (;;) {
      const outcome = device.do(command, { choices });
      if (outcome.kind === 'done') return answers;
      if (outcome.kind === 'refused') {
        this.story.push(`  ${outcome.message}`);
        this.refusal = outcome.message;
        return null;
      }
      if (outcome.question.kind !== 'choice') throw new Error(`Asked for ${outcome.question.kind}`);
      const values = outcome.question.choices.map(({ value }) => value);
      const kind = outcome.key.split('/').at(-2)!;
      const isOpen = kind in answers || kind === 'rest';
      const value = isOpen
        ? this.pick(values)
        : [...GO_ON, 'both', 'mine'].find((each) => values.includes(each))!;
      if (isOpen) note(`asked: ${kind}`);
      answers[kind as keyof Answers]?.push(value);
      choices.push(value);
      this.story.push(`  ${outcome.question.title} ${value}`);
    }
  }

  private savedBooks(): Books {
    return { ...this.books, ledgers: this.books.ledgers.map((each) => each.copy()) };
  }

  private onDm(command: Command) {
    const before = this.savedBooks();
    const answers = this.run(this.dm, command);
    if (answers) this.past.push(before);
    if (answers) this.story.push(`DM: ${this.dm.records.at(-1)!.label}`);
    return answers;
  }

  private ledgerOf({ name }: Phone) {
    return this.books.ledgers[NAMES.indexOf(name)]!;
  }

  private dmEnters(phone: Phone, move: Move) {
    const before = this.dm.who(phone.name);
    if (!this.onDm(move.command(phone.name))) return;
    this.ledgerOf(phone).enter(move.deed(before, this.dm.who(phone.name)), this.now++);
  }

  private onPhone(
    phone: Phone,
    command: Command,
    deedOf: (before: CharacterView) => Deed | undefined,
    link = phone.link,
  ) {
    const before = phone.device.who();
    if (!this.run(phone.device, command)) return false;
    this.story.push(`${phone.name}’s phone: ${phone.device.records.at(-1)!.label}`);
    const deed = deedOf(before);
    const fell = before.hp > 0 && phone.device.who().hp <= 0;
    const sent = deed && { ...deed, heard: link.heard, fell };
    if (sent) phone.sent.push(sent);
    phone.past.push({ link: phone.link, sent });
    Object.assign(phone, { link, undone: [] });
    return true;
  }

  private phoneEnters(phone: Phone, move: Move) {
    const { device } = phone;
    this.onPhone(phone, move.command(device.who().id), (before) => move.deed(before, device.who()));
  }

  private show(phone: Phone, whole = false) {
    const frames = whole ? phone.device.sheet() : phone.device.code();
    phone.codes.push({ ...phone.link, frames, count: phone.sent.length });
    return phone.codes.at(-1)!;
  }

  private scan(phone: Phone, code: Phone['codes'][number]) {
    this.story.push(`DM scans ${phone.name}’s code with ${code.count}`);
    const answers = this.onDm(this.dm.commandFor(code.frames));
    if (!answers) return false;
    same(code.slot, this.books.slot);
    const ledger = this.ledgerOf(phone);
    ledger.taken = Math.max(ledger.taken, code.start);
    ledger.clock = this.dm.view.clock.seconds;
    ledger.scan(phone.sent.slice(0, code.count), answers);
    same(Object.values(answers).flat(), [], 'needless questions');
    const doubles = this.dm.taken[0]?.doubles ?? [];
    same(doubles.length, ledger.doubles.length, 'doubles');
    if (doubles.length > 0) note('doubles');
    const double = ledger.doubles[0];
    if (double && this.draw(4) === 1 && this.onDm(countBoth(phone.name, doubles.slice(0, 1))))
      ledger.countBoth(double);
    return true;
  }

  private tableCode(frames = this.dm.code(), sheet?: string) {
    const old = this.codes.findLast((each) => each.frames.join() === frames.join());
    if (!old) this.codes.push({ frames, at: this.now++, slot: this.books.slot, sheet });
    return old ?? this.codes.at(-1)!;
  }

  /** When the DM's time has passed, the phone may end an effect or renew spells for its player. */
  private enteredAtCatchUp({ device }: Phone, before: CharacterView): Deed | undefined {
    const who = device.who();
    const action = who.outbox?.actions.at(-1);
    if (!action || action.number === before.outbox?.actions.at(-1)?.number) return undefined;
    const counts = action.steps.flatMap((step) =>
      step.kind === 'tally' ? [[DAILY[talliesOf(who).get(step.key)!.label], step.by]] : [],
    );
    const ends = action.steps.some(({ kind }) => kind === 'endEffect');
    return { kind: 'sheet', ...(ends && ending(LIGHT.name)), counts: Object.fromEntries(counts) };
  }

  private catchUp(phone: Phone, { frames, at, slot }: Model['codes'][number]) {
    const { device, link } = phone;
    const next = { ...link };
    this.story.push(`${phone.name} scans the DM’s code of ${at}`);
    return this.onPhone(
      phone,
      device.commandFor(frames),
      (before) => {
        const [was, now] = [before, device.who()].map(({ handover }) => handover.dm!.stamp);
        if (was !== now) next.heard = at;
        if (slot !== link.slot) Object.assign(next, { slot, start: phone.sent.length });
        return this.enteredAtCatchUp(phone, before);
      },
      next,
    );
  }

  private step(phone: Phone, direction: 'undo' | 'redo') {
    const [from, to] =
      direction === 'undo' ? [phone.past, phone.undone] : [phone.undone, phone.past];
    const step = from.pop();
    if (!step) return;
    phone.device[direction]();
    this.story.push(`${phone.name}’s phone: ${direction}`);
    const sent = step.sent && { ...step.sent };
    if (sent) phone.sent.push(direction === 'redo' ? sent : { ...sent, withdraws: step.sent });
    to.push({ link: phone.link, sent });
    phone.link = step.link;
    note(`phone’s ${direction}`);
  }

  /** The player reads out the card, and enters what the DM says. The DM may have used paper. */
  private byVoice(phone: Phone) {
    const { id, downBy: depth, hp: held } = phone.device.who();
    if (held > 0) return;
    if (depth !== null && this.dm.who(phone.name).hp > 0 && this.draw(5) > 1) {
      const deed = () =>
        ({
          kind: 'downBy',
          body: own(
            (each) => (play) => (play.apply(each, { kind: 'downBy', amount: depth }), 'Drop'),
          ),
        }) as const;
      this.dmEnters(phone, { command: (each) => downBy(each, depth), deed });
    }
    if (this.draw(4) === 1) return;
    const said = this.dm.who(phone.name);
    const hp = said.hp > 0 ? this.draw(6) : said.hp;
    const report =
      hp > 0
        ? ({ state: 'up', hp, staggered: false } as const)
        : ({ state: said.visibleState as 'unconscious', hp, stabilized: said.stabilized } as const);
    const set = own(
      (each) => (play) => (play.apply(each, { kind: 'set', state: upState(), hp }), 'Set'),
    );
    this.onPhone(phone, enterDmReport(id, report), () => ({
      kind: 'word',
      word: { hp, tempHp: phone.device.who().tempHp, set },
    }));
    note('word by voice');
  }

  /** The DM's clock counts the same time only once, and a round on a phone not at all. */
  private phonePasses(phone: Phone) {
    const { seconds, command, deed } = anySpan(this.draw, this.dm.view.rules.edition);
    const until = phone.device.view.clock.seconds + seconds;
    this.onPhone(phone, command, () =>
      seconds < HOUR ? undefined : { ...deed, span: { seconds, until } },
    );
  }

  private move() {
    // A fight dwells on one character for a while.
    if (this.draw(6) === 1) this.busy = this.draw(NAMES.length) - 1;
    const phone = this.phones[this.busy]!;
    const late = <T>(list: T[]) => list.at(-this.draw(Math.min(list.length, 4) || 1));
    const move = anyMove(this.draw);
    const moves: [weight: number, run: () => unknown][] = [
      [22, () => this.phoneEnters(phone, move)],
      [12, () => this.dmEnters(phone, move)],
      [8, () => [this.phoneEnters(phone, move), this.dmEnters(phone, move)]],
      [4, () => this.dmEnters(phone, blow(this.dm.who(phone.name).hp + this.draw(6) || 1))],
      [3, () => this.phoneEnters(phone, blow(phone.device.who().hp + this.draw(6) || 1))],
      [3, () => this.dmEnters(phone, cure(this.draw(20), 'serious'))],
      [1, () => this.phoneEnters(phone, steadying)],
      [5, () => this.byVoice(phone)],
      [2, () => this.phonePasses(phone)],
      [
        4,
        () => {
          const { command, deed } = anySpan(this.draw, this.dm.view.rules.edition);
          if (this.onDm(command))
            for (const each of this.books.ledgers) each.enter(deed, this.now++);
        },
      ],
      [3, () => this.show(phone, this.draw(3) === 1)],
      [3, () => this.tableCode(this.draw(3) === 1 ? undefined : this.dm.code(true))],
      [8, () => this.scan(phone, this.show(phone, this.draw(6) === 1))],
      [8, () => this.catchUp(phone, this.tableCode())],
      [1, () => this.catchUp(phone, this.tableCode(this.dm.sheet(phone.name), phone.name))],
      [4, () => phone.codes.length > 0 && this.scan(phone, late(phone.codes)!)],
      [
        4,
        () => {
          const code = late(this.codes.filter(({ sheet: name }) => !name || name === phone.name));
          return code && this.catchUp(phone, code);
        },
      ],
      [7, () => [this.step(phone, 'undo'), this.draw(4) === 1 && this.step(phone, 'redo')]],
      [
        4,
        () => {
          if (this.past.length === 0) return;
          this.dm.undo();
          this.books = this.past.pop()!;
          this.story.push('DM: undo');
          note('DM’s undo');
        },
      ],
      [
        2,
        () => {
          if (this.restored) return;
          this.story.push(this.backup ? 'DM: restore' : 'DM: backup');
          if (!this.backup)
            return void (this.backup = { table: this.dm.table, books: this.savedBooks() });
          this.dm = this.dm.restored('restored', this.backup.table);
          Object.assign(this, { books: this.backup.books, past: [], restored: true });
          note('restore');
        },
      ],
      [
        1,
        () => {
          if (this.draw(3) > 1 || !this.onDm(resetSlot)) return;
          this.books = { ledgers: this.fresh(), slot: this.books.slot + 1 };
          note('reset');
        },
      ],
    ];
    this.pick(moves.flatMap(([weight, run]) => Array(weight).fill(run)))();
  }

  private check(phone: Phone, device: Device) {
    const ledger = this.ledgerOf(phone);
    const { view, member } = ledger.play();
    same(factsOf(device.who(phone.name)), factsOf(view, ledger.counts));
    if (device === this.dm) same(device.vitals(phone.name), member.health.vitals);
  }

  /** One code each way. A phone from another slot starts afresh, and one whose code is refused for a gap goes second. */
  private exchange(phone: Phone) {
    if (phone.link.slot !== this.books.slot)
      this.catchUp(phone, this.tableCode(this.dm.sheet(phone.name), phone.name));
    if (!this.scan(phone, this.show(phone)) && this.refusal.includes('missing')) {
      note('gap at the last exchange');
      this.catchUp(phone, this.tableCode());
      same(this.scan(phone, this.show(phone)), true);
    }
    const count = phone.sent.length;
    this.catchUp(phone, this.tableCode());
    // The player has just said that a night renewed their spells, which is news.
    if (phone.sent.length > count) {
      note('rest at the last exchange');
      return this.exchange(phone);
    }
    same(this.ledgerOf(phone).taken, count);
    for (const device of [this.dm, phone.device]) this.check(phone, device);
    const lights = [this.dm, phone.device].map(
      (device) => device.who(phone.name).effects.find(({ name }) => name === LIGHT.name)?.duration,
    );
    same(lights[1], lights[0]);
    same(phone.device.news, []);
  }

  play() {
    for (let count = 1; count <= MOVES; count++) {
      this.move();
      if (count % 25 === 0) for (const phone of this.phones) this.exchange(phone);
    }
  }
}
