// The players' pieces in the tablet game. Each hops to wherever its game says that it is.

import { fill, make, place } from "./art.js";
import { LEDS } from "./lamp.js";

const FAN_TURNS = 0.13; // Pieces that share a place stand round it, so far apart.
const BY_BAND = { ring: { inset: 3.6, size: 13 }, path: { inset: 7.6, size: 9.6 } };
const HOP = [{ scale: 1 }, { scale: 1.4, translate: "0 -35%" }, { scale: 1 }];

export class Pieces {
  #layer;
  #art;
  /** @type {{element: HTMLElement, light: number}[]} Its light counts on past a whole round. */
  #pieces = [];

  /**
   * @param {HTMLElement} layer
   * @param {import("./art.js").Art} art
   */
  constructor(layer, art) {
    this.#layer = layer;
    this.#art = art;
  }

  /**
   * @param {import("./tablet.js").Scene | undefined} scene
   * @param {import("./tablet.js").Sheet} sheet
   */
  show(scene, sheet) {
    const players = scene?.players.filter(({ piece }) => piece) ?? [];
    if (players.length !== this.#pieces.length) {
      this.#pieces = players.map(({ piece }) => ({
        element: make("div", "at piece", make("div", "figure")),
        light: piece?.light ?? 0,
      }));
      this.#layer.replaceChildren(...this.#pieces.map(({ element }) => element));
    }
    players.forEach((player, number) => {
      const { piece } = player;
      if (!piece || !scene) return;
      const { element } = this.#pieces[number];
      const light = this.#move(number, piece.light);
      const company = players.filter(
        (other) => other.piece?.light === piece.light && other.piece.band === piece.band,
      );
      const lean = ((company.length - 1) / 2 - company.indexOf(player)) * FAN_TURNS;
      const { inset, size } = BY_BAND[piece.band];
      place(element, light / LEDS, { radius: sheet[piece.band][piece.light].radius, size });
      element.style.setProperty("--inset", `${inset}cqw`);
      element.style.setProperty("--lean", `${lean}turn`);
      element.style.setProperty("--colour", player.colour);
      element.classList.toggle("mover", number === scene.mover);
      element.classList.toggle("carrier", piece.pictures.length > 0);
      // Noto's animals look to the left, and play goes clockwise.
      element.classList.toggle("mirrored", piece.light < 6 || piece.light >= 18);
      const isOnlyAnswer = number === scene.mover && scene.answers.length === 1;
      if (isOnlyAnswer) element.dataset.presses = String(scene.answers[0]);
      else delete element.dataset.presses;
      const [own = player.picture, ...carried] = piece.pictures;
      fill(element.children[0], [own, carried], () => [
        this.#art.picture(own),
        make("span", "load", ...carried.slice(0, 4).map((name) => this.#art.picture(name))),
      ]);
    });
  }

  /**
   * It goes the short way round.
   * @param {number} number
   * @param {number} to
   */
  #move(number, to) {
    const piece = this.#pieces[number];
    const steps = ((((to - piece.light) % LEDS) + LEDS * 1.5) % LEDS) - LEDS / 2;
    if (steps && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const duration = Math.min(100 + 140 * Math.abs(steps), 700);
      piece.element.style.transitionDuration = `${duration}ms`;
      piece.element.children[0].animate(HOP, { duration, easing: "ease-in-out" });
    }
    return (piece.light += steps);
  }
}
