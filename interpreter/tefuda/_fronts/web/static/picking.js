// Narrows the moves on offer as the player picks cards and zones, one after another.

const isSet = Array.isArray;

export class Picking {
  constructor(offer, picked = []) {
    this.offer = offer;
    this.moves = (offer?.moves ?? []).map((move, index) => ({ ...move, index }));
    this.picked = picked;
  }

  #original = (place) => this.offer.copies[place] ?? place;

  /** What a move still needs after these picks: the rest of its sets and single picks. Null if they do not fit it. */
  #left(move, picked) {
    const left = [...move.picks];
    for (const place of picked) {
      const wanted = left.shift();
      if (!isSet(wanted)) {
        if (wanted !== place) return null;
        continue;
      }
      const at = wanted.findIndex((each) => this.#original(each) === this.#original(place));
      if (at < 0) return null;
      if (wanted.length > 1) left.unshift(wanted.filter((_, n) => n !== at));
    }
    return left;
  }

  #next(picked) {
    const [single, inSets] = [new Set(), new Set()];
    for (const move of this.moves) {
      const wanted = this.#left(move, picked)?.[0];
      if (isSet(wanted)) for (const each of wanted) inSets.add(this.#original(each));
      else if (wanted) single.add(wanted);
    }
    const copies = Object.keys(this.offer?.copies ?? {}).filter((place) => inSets.has(this.#original(place)));
    return new Set([...single, ...[...inSets, ...copies].filter((place) => !picked.includes(place))]);
  }

  get fitting() {
    return this.moves.filter((move) => this.#left(move, this.picked));
  }

  /** The moves that need no further pick. */
  get complete() {
    return this.moves.filter((move) => this.#left(move, this.picked)?.length === 0);
  }

  get unfinished() {
    return this.moves.filter((move) => this.#left(move, this.picked)?.length > 0);
  }

  /** The places that may be picked next. */
  get next() {
    return this.#next(this.picked);
  }

  /** Whether the last pick is one of several cards that go together. Those are played by a button, never by a pick. */
  get gathering() {
    return this.picked.length > 0 && this.fitting.some((move) => isSet(this.#left(move, this.picked.slice(0, -1))[0]));
  }

  /** The move that ends the phase or declines, if there is one. */
  get decline() {
    return this.moves.find(isDecline);
  }

  /** The places that could be picked in place of the last target. */
  get rivals() {
    return this.picked.length > 1 && !this.next.size && !this.gathering ? this.#next(this.picked.slice(0, -1)) : new Set();
  }

  /** The one move that picking this target would make, if there is one. */
  moveOnto(places) {
    const moves = this.unfinished.filter((move) => places.some((place) => this.#left(move, [...this.picked, place])));
    return this.picked.length && moves.length && moves.every((move) => move.args.join() === moves[0].args.join()) ? moves[0] : null;
  }

  /** Picks what stands for these places, and returns a move if that settles one. With `careful`, no target does. */
  pick(places, careful) {
    const [next, rivals] = [this.next, this.rivals];
    const again = places.find((each) => this.picked.includes(each));
    // The zone in which a picked card lies is among its places, but a second click is meant for the card.
    const place = places.find((each) => next.has(each) && (!again || /\.\d+$/.test(each)));
    if (place) {
      this.picked.push(place);
      // The first pick only shows what a card can do, so that a card can be read without being played.
      return this.picked.length > 1 && !careful ? this.#settled() : null;
    }
    if (again && (this.gathering || again === this.picked.at(-1))) {
      const move = careful && this.picked.length > 1 ? null : this.#settled();
      if (!move) this.picked = this.picked.filter((each) => each !== again);
      if (!this.fitting.length) this.picked = [];
      return move;
    }
    const rival = places.find((each) => rivals.has(each));
    if (rival) this.picked.splice(-1, 1, rival);
    else this.picked = [places.find((each) => this.#next([]).has(each))].filter(Boolean);
    return null;
  }

  #settled() {
    return this.fitting.length === 1 && !this.gathering ? (this.complete[0] ?? null) : null;
  }
}

export const isDecline = (move) => ["end", "pass"].includes(move.verb) && !move.args.length;
