// One LED of the firmware's frame. The style sheets fade whatever draws it.

export const LEDS = 24; // In the ring, and again in the path.

const GAMMA = 2.2;
const WHITE_FROM = 0.27; // As the eye sees it. A fainter white light is only the ground.

export class Lamp {
  #drawing;
  #number;
  #light = -1;
  /** Whether it is white and plain to see, which means "this is what you are looking for". */
  isWhite = false;

  /** @param {HTMLElement | SVGElement} drawing Has its light's number as `data-light`. */
  constructor(drawing) {
    this.#drawing = drawing;
    this.#number = Number(drawing.dataset.light);
  }

  /**
   * @param {number[]} lights A frame, which ends with the last LED that the build has.
   * @returns {boolean} Whether it has changed.
   */
  shine(lights) {
    const light = lights[this.#number] ?? 0;
    if (light === this.#light) return false;
    this.#light = light;

    const channels = [light >> 16, (light >> 8) & 0xff, light & 0xff];
    const strongest = Math.max(...channels);
    const hue = channels.map((channel) => Math.round(255 * seen(channel / (strongest || 1))));
    this.#drawing.style.color = `rgb(${hue.join(" ")})`;
    this.#drawing.style.setProperty("--seen", seen(strongest / 255).toFixed(3));
    this.isWhite = Math.min(...hue) > 240 && seen(strongest / 255) > WHITE_FROM;
    return true;
  }
}

/** @param {number} linear A share of full light. */
function seen(linear) {
  return linear ** (1 / GAMMA);
}
