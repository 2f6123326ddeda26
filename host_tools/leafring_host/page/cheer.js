// The tablet game's ending: the winners, their stars, and confetti.

import { make, place } from "./art.js";

const MOST_STARS = 12;
const CONFETTI = 36;
const KEEPSAKE = { radius: 21.5, size: 19 };
const COLOURS = ["#ff5277", "#ffd52e", "#5f7dff", "#fff", "#ff9447", "#b060ff"];

/**
 * @param {import("./tablet.js").Scene} scene
 * @param {string} mascot It keeps the players company where nobody has won.
 * @param {import("./art.js").Art} art
 */
export function cheer({ ending, players }, mascot, art) {
  if (!ending) return [];
  /** @param {string} name */
  const keepsake = (name) => place(make("div", "at keepsake", art.picture(name)), 0.5, KEEPSAKE);
  if (!ending.winners.length) {
    const everybody = players.map(({ picture }) => make("span", "figurine", art.picture(picture)));
    return [make("div", "podium", ...everybody), keepsake(mascot)];
  }
  const winners = ending.winners.map((number) =>
    make("span", "figurine winner", art.picture(players[number].picture), art.picture("crown")),
  );
  return [
    make("div", "rays"),
    make("div", "podium", ...winners),
    ending.stars ? stars(ending.stars, art) : keepsake("trophy"),
    make("div", "confetti", ...Array.from({ length: CONFETTI }, (_, number) => scrap(number))),
  ];
}

/**
 * @param {number} earned
 * @param {import("./art.js").Art} art
 */
function stars(earned, art) {
  const all = Array.from({ length: MOST_STARS }, (_, number) => {
    const star = make("span", number < earned ? "star earned" : "star", art.picture("star"));
    star.style.animationDelay = `${600 + 200 * number}ms`;
    return star;
  });
  return make("div", "stars", ...all);
}

/**
 * Spread by the golden ratio, which looks like chance and never clumps.
 * @param {number} number
 */
function scrap(number) {
  const scrap = make("i", "");
  scrap.style.left = `${((number * 0.618) % 1) * 100}%`;
  scrap.style.background = COLOURS[number % COLOURS.length];
  scrap.style.animationDelay = `${(number / CONFETTI) * 2400}ms`;
  scrap.style.animationDuration = `${2400 + (number % 5) * 300}ms`;
  return scrap;
}
