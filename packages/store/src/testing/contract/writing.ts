import type { SavedShoe } from '@sabot/engine';
import { expect } from 'chai';
import type { ChangeNotice, Store } from '../../store.ts';
import { dealtShoe, put, refusal, shoe } from '../shoes.ts';
import type { Cases } from './case.ts';

function nextNotice(store: Store): Promise<ChangeNotice> {
  return new Promise((resolve) => store.subscribe(resolve));
}

export const WRITING: Cases = {
  async 'has nothing at first'(store) {
    expect(await store.readShoe('a')).to.equal(null);
    expect(await store.readDocument('a')).to.equal(null);
    expect(await store.listShoes({}, 0, 10)).to.eql({ shoes: [], total: 0 });
    expect(await store.overview()).to.eql({ shoes: 0, coups: 0, binned: 0, tags: [], tables: [] });
  },

  async 'gives a shoe back as it was written, to any window'(store, another) {
    const written = dealtShoe(0, { date: '2024-02-29', label: '7', tags: ['龍'] });
    await put(store, written);
    expect(await (await another()).readShoe(written.id)).to.eql({ value: written, revision: 1 });
  },

  async "keeps users' text as text"(store) {
    const text = `'); DROP TABLE shoes; --\n<b>"%_\\\0\ud800 🂡`;
    const written = shoe(`it's "1"`, 'B', { table: text, notes: text, tags: [text, '__proto__'] });
    await put(store, written);
    expect((await store.readShoe(written.id))?.value).to.eql(written);
    expect(await store.listShoeIds({ table: text, text: '"%_\\' })).to.eql([written.id]);
    expect((await store.overview()).tags.map(({ name }) => name)).to.eql([text, '__proto__']);
  },

  async 'counts revisions, and refuses a write from one that is out of date'(store) {
    await put(store, shoe('a', 'B'));
    await store.commit([{ kind: 'put-shoe', shoe: shoe('a', 'BP'), expected: 1 }]);
    for (const expected of [0, 1, 3]) {
      const write = store.commit([{ kind: 'put-shoe', shoe: shoe('a', 'T'), expected }]);
      expect(await refusal(write)).to.equal('store-conflict');
      const removal = store.commit([{ kind: 'remove-shoe', id: 'a', expected }]);
      expect(await refusal(removal)).to.equal('store-conflict');
    }
    expect(await store.readShoe('a')).to.eql({ value: shoe('a', 'BP'), revision: 2 });
    await store.commit([{ kind: 'remove-shoe', id: 'a', expected: 2 }]);
    expect(await store.readShoe('a')).to.equal(null);
    expect(await store.overview()).to.include({ shoes: 0, coups: 0 });
  },

  async 'writes all of a commit or none of it'(store) {
    const commit = store.commit([
      { kind: 'put-shoe', shoe: shoe('a', 'B', { tags: ['x'] }), expected: 0 },
      { kind: 'put-document', key: 'fine', value: 1, expected: 0 },
      { kind: 'put-document', key: 'stale', value: 1, expected: 5 },
    ]);
    expect(await refusal(commit)).to.equal('store-conflict');
    expect(await store.readShoe('a')).to.equal(null);
    expect(await store.listDocuments('')).to.eql([]);
    expect(await store.overview()).to.deep.include({ shoes: 0, tags: [] });
  },

  async 'lets exactly one of two racing windows win'(store, another) {
    const other = await another();
    for (let expected = 0; expected < 10; expected++) {
      const outcomes = await Promise.all(
        [store, other].map((each, value) =>
          refusal(each.commit([{ kind: 'put-document', key: 'k', value, expected }])),
        ),
      );
      expect(outcomes).to.have.members(['not refused', 'store-conflict']);
      expect((await store.readDocument('k'))?.value).to.equal(outcomes.indexOf('not refused'));
    }
  },

  async 'applies commits in the order made, without each being awaited'(store) {
    await Promise.all(
      Array.from({ length: 20 }, (_, expected) =>
        store.commit([{ kind: 'put-shoe', shoe: shoe('a', 'B'.repeat(expected + 1)), expected }]),
      ),
    );
    expect(await store.overview()).to.include({ shoes: 1, coups: 20 });
  },

  async 'lists documents by prefix, in key order'(store) {
    const tables = Array.from({ length: 40 }, (_, index) => `table/${100 + index}`);
    const wanted = ['table/', ...tables, 'table/🂡', 'table/\uffff'];
    const keys = ['table', 'table0', 'TABLE/1', 'a', ...wanted].reverse();
    await store.commit(
      keys.map((key) => ({ kind: 'put-document', key, value: [key], expected: 0 })),
    );
    expect(await store.listDocuments('table/')).to.eql(
      wanted.map((key) => ({ key, value: [key], revision: 1 })),
    );
    await store.commit([{ kind: 'remove-document', key: 'a', expected: 1 }]);
    expect(await store.listDocuments('')).to.have.length(keys.length - 1);
  },

  async 'tells its own window before the commit resolves, and other windows too'(store, another) {
    const heardElsewhere = nextNotice(await another());
    const heard: ChangeNotice[] = [];
    const stop = store.subscribe((notice) => heard.push(notice));
    await store.commit([
      { kind: 'put-shoe', shoe: shoe('a', 'B'), expected: 0 },
      { kind: 'put-document', key: 'k', value: null, expected: 0 },
    ]);
    expect(heard).to.eql([{ shoes: { a: 1 }, documents: { k: 1 }, bulk: false }]);
    expect(await heardElsewhere).to.eql(heard[0]);
    stop();
    const removal = nextNotice(store);
    await store.commit([{ kind: 'remove-shoe', id: 'a', expected: 1 }]);
    expect((await removal).shoes).to.eql({ a: 0 });
    expect(heard).to.have.length(1);
  },

  async "searches another window's latest write"(store, another) {
    const other = await another();
    expect(await other.listShoeIds({ text: 'late' })).to.eql([]);
    const heard = nextNotice(other);
    await put(store, shoe('a', 'B', { notes: 'late' }));
    await heard;
    expect(await other.listShoeIds({ text: 'late' })).to.eql(['a']);
  },

  async 'refuses what is not a shoe, a document or a query'(store) {
    const { record } = shoe('a', '');
    const wrong = [
      { id: '' },
      { id: 'a\0b' },
      { tags: 'x' },
      { record: { ...record, game: 'poker' } },
      { record: { ...record, coups: [{ winner: 'dealer' }] } },
      { record: { ...record, coups: [{ winner: 'tie', player: ['Zz', '2'] }] } },
    ] as Partial<SavedShoe>[];
    for (const fields of wrong) {
      expect(await refusal(put(store, shoe('a', 'B', fields)))).to.equal('store-bad-shoe');
    }
    const requests = [
      store.commit([{ kind: 'put-document', key: 'k', value: undefined, expected: 0 }]),
      store.listShoes({}, -1, 10),
      store.listShoes({}, 0, 1e6),
      store.listShoes({ from: 'yesterday' }, 0, 10),
    ].map(refusal);
    for (const code of await Promise.all(requests)) expect(code).to.equal('store-bad-request');
    expect((await store.overview()).shoes).to.equal(0);
  },
};
