// The board's place on a screen. It shows either the board as it was read or the
// player's own picture, and lays the server's drawings over whichever is showing.
import { fill, h } from "./dom.js";
import { Stage } from "./stage.js";

/**
 * Returns a picture that is ready to be shown, so that nothing flickers.
 * @param {string} src
 * @param {string} alt
 */
export async function loaded(src, alt) {
  const image = h("img", { src, alt, draggable: false });
  await image.decode();
  return image;
}

export class Desk {
  element = h("div", { className: "desk" });
  /** Switches between the board and the picture. It is empty if there is no picture. */
  toggle = h("div", { className: "toggle", role: "group", "aria-label": "Show" });
  /** Is told when the player switches. */
  onSwitch = () => {};
  /** A game with no script has no stage, and shows the server's drawing. */
  stage;

  #view;
  #drawing;
  /** @type {Round} */
  #round;
  #frame = h("div", { className: "card frame" });
  #onPicture = false;
  #chosen = false;
  #revealed = false;
  #won = false;

  /**
   * @param {Game | undefined} game
   * @param {{round: Round, view?: View, drawing?: string}} puzzle
   * @param {AbortSignal} signal
   */
  constructor(game, { round, view, drawing }, signal) {
    this.game = game;
    this.#view = view;
    this.#drawing = drawing;
    this.#round = { ...round, colours: round.colours ?? game?.colours?.(round) };
    this.stage = game && new Stage(game, signal);
    this.stage?.show(this.#round);
    fill(this.element, this.stage?.card, this.#frame, this.stage?.keypad, this.stage?.status);
    if (view) {
      fill(this.toggle, ...["As read", "Picture"].map((label, i) => h("button", {
        type: "button",
        onclick: () => {
          this.#chosen = true;
          this.#switchTo(i === 1);
          this.onSwitch();
        },
      }, label)));
    }
    this.#switchTo(false);
  }

  /** The round as the player has left it, even while the answer is on show. */
  get round() { return this.#revealed || !this.stage ? this.#round : this.stage.round; }

  /** The picture that the server should draw on. With none, it draws a board of its own. */
  get view() { return this.#onPicture ? this.#view : this.stage?.snapshot(); }

  get onPicture() { return this.#onPicture; }

  /** Turns to the player's picture, unless they have chosen what to look at. */
  preferPicture() {
    if (this.#view && !this.#chosen && !this.toggle.hidden) this.#switchTo(true);
  }

  /**
   * Says whether the picture still shows the position. If not, it is put away.
   * @param {boolean} offered
   */
  offerPicture(offered) {
    this.toggle.hidden = !offered;
    if (!offered) this.#switchTo(false);
  }

  /** Takes no more moves. */
  finish() {
    this.#won = true;
    this.stage?.freeze();
  }

  /** @param {HTMLImageElement} image */
  cover(image) {
    if (this.#frame.hidden) this.stage?.cover(image);
    else fill(this.#frame, image);
  }

  /**
   * Shows an answer on the board itself, and reports whether it could.
   * @param {number[][]} answer
   */
  reveal(answer) {
    if (this.#onPicture || !this.game?.solved) return false;
    this.#round = this.round;
    this.#revealed = true;
    this.stage?.show({ ...this.#round, ...this.game.solved(this.#round, answer) }, { still: true });
    return true;
  }

  /** Takes off any drawing or answer. */
  uncover() {
    if (this.#revealed) this.stage?.show(this.#round, { still: this.#won });
    this.#revealed = false;
    this.stage?.cover();
    const src = this.#onPicture ? this.#view?.image : this.#drawing;
    if (src && this.#frame.querySelector("img")?.src !== src) {
      fill(this.#frame, h("img", { src, alt: this.#onPicture ? "The board in your picture" : "The board as it was read", draggable: false }));
    }
  }

  /** @param {boolean} onPicture */
  #switchTo(onPicture) {
    this.#onPicture = onPicture;
    this.#frame.hidden = !onPicture && Boolean(this.stage);
    if (this.stage) this.stage.card.hidden = this.stage.keypad.hidden = onPicture;
    [...this.toggle.children].forEach((choice, i) => choice.setAttribute("aria-pressed", String((i === 1) === onPicture)));
    this.uncover();
  }
}
