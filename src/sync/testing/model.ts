// Plays a session at random, and checks each device against the ledger after an exchange.
import { deepStrictEqual as same } from 'node:assert';
import { HOUR } from '../../rules/time';
import { upState } from '../../rules/vitals';
import { enterDmReport } from '../../table/commands/report';
import { resetSlot } from '../../table/commands/slot';
import { downBy } from '../../table/commands/truth';
import type { Table } from '../../table/schema/table';
import { anyMove, anySpan, blow, cure, LIGHT, own, steadying } from './deeds';
import type { Device } from './devices';
import { factsOf } from './facts';
import { note, Session, type Books, type Phone } from './session';

const MOVES = 50;

export class Model extends Session {
  private backup: { table: Table; books: Books } | null = null;
  private restored = false;
  private busy = 0;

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
    if (this.draw(6) === 1) this.busy = this.draw(this.phones.length) - 1;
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

  /**
   * One code each way. A phone from another slot starts afresh first, and one whose code is refused
   * for a gap catches up first.
   */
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
