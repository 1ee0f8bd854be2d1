// Keeps the store's folder in IndexedDB. Python runs inside a transaction on it, so tabs take
// turns, each sees what the last one did, and a move is stored whole or not at all.
import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { PyodideAPI } from "pyodide";

export type Trouble = "full" | "refused";
export const FOLDER = "/progress";

const STORE = "files";
const VERSION = "version";
const PIECE = 16_384; // bytes; a move writes only the pieces that it changed

type Pieces = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, "readwrite">;
type Files = Map<string, Uint8Array[]>;
type Merge = (replaceFolder: () => void) => void;

const isSame = (one: Uint8Array, other: Uint8Array | undefined): boolean =>
  other !== undefined && indexedDB.cmp(one as BufferSource, other as BufferSource) === 0;

export class Shelf {
  #name: string;
  #fs: PyodideAPI["FS"];
  #merge: Merge;
  #database: IDBPDatabase | null = null;
  #version: string | undefined;
  #stored: Files = new Map(); // what the browser holds, as of #version

  constructor(name: string, fs: PyodideAPI["FS"], merge: Merge) {
    this.#name = name;
    this.#fs = fs;
    this.#merge = merge;
    fs.mkdirTree(FOLDER);
  }

  get isEmpty(): boolean {
    return this.#names().length === 0;
  }

  /** Does `work` once, whatever the browser allows, and says why the result was not kept. */
  async around(work: () => void): Promise<Trouble | undefined> {
    let isDone = false;
    try {
      this.#database ??= await openDB(this.#name, 1, {
        upgrade: (database) => database.createObjectStore(STORE),
      });
      const { store, done } = this.#database.transaction(STORE, "readwrite");
      await Promise.all([
        done,
        this.#catchUp(store).then(() => {
          isDone = true;
          work();
          return this.#write(store, done);
        }),
      ]);
    } catch (failure) {
      this.#database?.close();
      this.#database = null; // Safari drops a connection now and then
      if (!isDone) work();
      return (failure as Error)?.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  async #catchUp(store: Pieces): Promise<void> {
    const version = await store.get(VERSION);
    if (version === this.#version) return;
    const all = IDBKeyRange.lowerBound([]);
    const [keys, pieces] = await Promise.all([store.getAllKeys(all), store.getAll(all)]);
    const theirs: Files = new Map();
    (keys as [string, number][]).forEach(([name, place], at) => {
      if (place === 0) theirs.set(name, []);
      theirs.get(name)?.push(pieces[at]);
    });
    if (this.#changed().length) this.#merge(() => this.#fill(theirs));
    else this.#fill(theirs);
    [this.#version, this.#stored] = [version, theirs];
  }

  async #write(store: Pieces, done: Promise<void>): Promise<void> {
    const changed = this.#changed();
    if (!changed.length) return;
    const [version, files] = [`${Date.now()}${Math.random()}`, new Map(this.#stored)];
    const writes: Promise<unknown>[] = [];
    try {
      for (const name of changed) {
        const [before, now] = [files.get(name), [...this.#read(name)]];
        files.set(name, now);
        writes.push(store.delete(IDBKeyRange.bound([name, now.length], [name, Infinity])));
        now.forEach((piece, place) => {
          if (!isSame(piece, before?.[place])) writes.push(store.put(piece, [name, place]));
        });
      }
      writes.push(store.put(version, VERSION));
    } catch (failure) {
      store.transaction.abort();
      throw failure;
    } finally {
      await Promise.allSettled(writes); // the transaction's own error is the one that says why
    }
    await done;
    [this.#version, this.#stored] = [version, files];
  }

  /** SQLite counts its commits in a file's first bytes, so the first piece tells. */
  #changed(): string[] {
    return this.#names().filter((name) => {
      const [first] = this.#read(name);
      return first && !isSame(first, this.#stored.get(name)?.[0]);
    });
  }

  #names(): string[] {
    return this.#fs.readdir(FOLDER).filter((name: string) => !name.startsWith("."));
  }

  *#read(name: string): Generator<Uint8Array> {
    const file = this.#fs.open(`${FOLDER}/${name}`, "r");
    try {
      for (;;) {
        const piece = new Uint8Array(PIECE);
        const length = this.#fs.read(file, piece, 0, PIECE);
        if (!length) return;
        yield length < PIECE ? piece.slice(0, length) : piece;
      }
    } finally {
      this.#fs.close(file);
    }
  }

  #fill(files: Files): void {
    for (const name of this.#names()) this.#fs.unlink(`${FOLDER}/${name}`);
    for (const [name, pieces] of files) {
      const file = this.#fs.open(`${FOLDER}/${name}`, "w");
      for (const piece of pieces) this.#fs.write(file, piece, 0, piece.length);
      this.#fs.close(file);
    }
  }
}
