// Narrows the moves on offer as the player picks cards, one after another.

export class Picking {
  constructor(offer) {
    this.offer = offer;
    this.moves = (offer?.moves ?? []).map((move, index) => ({ ...move, index }));
    this.picked = [];
  }

  get fitting() {
    return this.moves.filter((move) => this.picked.every((place, n) => move.cards[n] === place));
  }

  /** The moves that need no further card. */
  get complete() {
    return this.fitting.filter((move) => move.cards.length === this.picked.length);
  }

  get unfinished() {
    return this.fitting.filter((move) => move.cards.length > this.picked.length);
  }

  /** The places that may be picked next. */
  get next() {
    return new Set(this.unfinished.map((move) => move.cards[this.picked.length]));
  }

  /** The move that ends the phase or declines, if there is one. */
  get decline() {
    return this.moves.find(isDecline);
  }

  /** The places that could be picked in place of the last target. */
  get rivals() {
    const at = this.picked.length - 1;
    const alike = (move) => this.picked.slice(0, at).every((place, n) => move.cards[n] === place);
    return new Set(at > 0 && !this.next.size ? this.moves.filter(alike).map((move) => move.cards[at]) : []);
  }

  /** The one move that picking this target would make, if there is one. */
  moveOnto(places) {
    const moves = this.unfinished.filter((move) => places.includes(move.cards[this.picked.length]));
    return this.picked.length && moves.length && moves.every((move) => move.args.join() === moves[0].args.join()) ? moves[0] : null;
  }

  /** Picks the card that stands for these places, and returns a move if that settles one. With `careful`, no target does. */
  pick(places, careful) {
    const [next, rivals] = [this.next, this.rivals];
    const place = places.find((each) => next.has(each));
    if (place) {
      this.picked.push(place);
      // The first pick only shows what a card can do, so that a card can be read without being played.
      return this.picked.length > 1 && !careful ? this.#settled() : null;
    }
    if (places.includes(this.picked.at(-1))) {
      const move = careful && this.picked.length > 1 ? null : this.#settled();
      if (!move) this.picked.pop();
      return move;
    }
    const rival = places.find((each) => rivals.has(each));
    if (rival) {
      this.picked.splice(-1, 1, rival);
      return null;
    }
    const first = places.find((each) => this.moves.some((move) => move.cards[0] === each));
    this.picked = first ? [first] : [];
    return null;
  }

  #settled() {
    return this.fitting.length === 1 ? (this.complete[0] ?? null) : null;
  }
}

export const isDecline = (move) => ["end", "pass"].includes(move.verb) && !move.args.length;
