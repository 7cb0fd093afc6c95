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

  /** Picks the card that stands for these places, and returns a move if that settles one. */
  pick(places) {
    const next = this.next;
    const place = places.find((each) => next.has(each));
    if (place) {
      this.picked.push(place);
      // The first pick only shows what a card can do, so that a card can be read without being played.
      return this.picked.length > 1 ? this.#settled() : null;
    }
    if (places.includes(this.picked.at(-1))) {
      const move = this.#settled();
      if (!move) this.picked.pop();
      return move;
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
