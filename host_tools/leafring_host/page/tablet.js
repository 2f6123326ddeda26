// The tablet game: the firmware's lights, with the pictures that they stand for. It knows no game.

import { fill, make, place } from "./art.js";
import { GO } from "./buttons.js";
import { cheer } from "./cheer.js";
import { Lamp, LEDS } from "./lamp.js";
import { Pieces } from "./pieces.js";
import { showPlayers } from "./players.js";

const TILE_BACK = "leafring:tile";
const GAME = { radius: 30, size: 28 };
const SEAT = { radius: 29, size: 25 };
const ROLE = { radius: 36, size: 13 };

/**
 * @typedef {object} Drawings From virtual_board/tablet.py.
 * @property {Record<string, string>} pictures
 * @property {string} definitions
 * @property {Sheet} lobby
 * @property {{id: string, mascot: string, colour: string, sheet: Sheet}[]} games
 */

/**
 * @typedef {object} Sheet
 * @property {string} ground
 * @property {boolean} hasPath
 * @property {number} goSize
 * @property {(Spot & {tile: number | null})[]} ring Each with the tile that it belongs to.
 * @property {(Spot & {tile: number | null})[]} path
 * @property {(Spot & {kind: "tile" | "egg" | "nest"})[]} tiles
 * @property {string[] | null} [leaves] The pictures by number, where they lie in any order.
 */

/** @typedef {{radius: number, size: number, picture: string}} Spot */

/**
 * @typedef {object} Scene From scene.py.
 * @property {"games" | "seats" | "match" | "over"} place
 * @property {string} gameId
 * @property {Player[]} players Until a match begins, all four seats.
 * @property {number} mover Or -1.
 * @property {Record<number, string[] | null | undefined>} buttons Face up, or gone for null.
 * @property {string[]} middle
 * @property {number[]} answers
 * @property {number[]} hinted
 * @property {string[]} [waiting] The games that are unfinished.
 * @property {{winners: number[], stars: number} | null} ending
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} picture
 * @property {string} colour
 * @property {number} tile
 * @property {number} roleTile
 * @property {string} role Its picture, or "" for an empty seat.
 * @property {number} strength
 * @property {[picture: string, name: string, isWon: boolean][]} cards
 * @property {number | null} points
 * @property {{band: "ring" | "path", light: number, pictures: string[]} | null} piece
 */

export class Tablet {
  #art;
  #drawings;
  #players;
  #meadow = make("div", "meadow");
  #ground = make("div", "ground");
  #games = make("div", "games");
  #cheering = make("div", "cheering");
  #pieces;
  /** @type {{spot: HTMLElement, holder: HTMLElement, lamp: Lamp}[]} The ring's, then the path's. */
  #places = [];
  /** @type {{button: HTMLButtonElement, back: HTMLElement, face: HTMLElement, lamp: Lamp}[]} */
  #buttons = [];
  /** @type {Scene | undefined} */
  #scene;
  /** @type {import("./firmware.js").View | undefined} */
  #view;

  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} players
   * @param {Drawings} drawings
   * @param {import("./art.js").Art} art
   */
  constructor(board, players, drawings, art) {
    this.#art = art;
    this.#drawings = drawings;
    this.#players = players;
    const [places, pieces] = [make("div", "places"), make("div", "pieces")];
    this.#pieces = new Pieces(pieces, art);
    for (let light = 0; light < 2 * LEDS; light++) {
      const [glow, holder] = [lamp(light), make("span", "holder")];
      const spot = make(
        "div",
        `at place ${light < LEDS ? "ring" : "path"}`,
        make("i", "mark"),
        glow,
        holder,
      );
      places.append(spot);
      this.#places.push({ spot, holder, lamp: new Lamp(glow) });
    }
    for (let number = 0; number <= GO; number++) {
      const [glow, back, face] = [
        lamp(2 * LEDS + number),
        make("span", "back"),
        make("span", "face"),
      ];
      const button = make("button", "at", make("span", "body", glow, back), face);
      button.type = "button";
      button.dataset.button = String(number);
      this.#buttons.push({ button, back, face, lamp: new Lamp(glow) });
    }
    for (const part of [this.#ground, places, pieces, this.#cheering]) part.ariaHidden = "true";
    const buttons = this.#buttons.map(({ button }) => button);
    this.#meadow.append(this.#ground, places, this.#games, ...buttons, pieces, this.#cheering);
    board.replaceChildren(this.#meadow);
  }

  /** @param {import("./firmware.js").Output} output */
  show({ lights, view, scene }) {
    this.#view = view ?? this.#view;
    this.#scene = scene ?? this.#scene;
    if ((scene || view) && this.#scene && this.#view) this.#draw(this.#scene, this.#view);
    for (const { spot, lamp } of this.#places) {
      if (lamp.shine(lights)) spot.classList.toggle("wanted", lamp.isWhite);
    }
    for (const { lamp } of this.#buttons) lamp.shine(lights);
  }

  /**
   * @param {Scene} scene
   * @param {import("./firmware.js").View} view
   */
  #draw(scene, view) {
    const game = this.#drawings.games.find(({ id }) => id === scene.gameId);
    const isPlayed = scene.place === "match" || scene.place === "over";
    const sheet = game && isPlayed ? game.sheet : this.#drawings.lobby;
    const { classList, dataset, style } = this.#meadow;
    dataset.place = scene.place;
    classList.toggle("with-path", sheet.hasPath);
    classList.toggle("hinting", scene.hinted.length > 0);
    classList.toggle(
      "carrying",
      scene.players.length > 1 && scene.players.some(({ piece }) => piece?.pictures[1]),
    );
    style.setProperty("--mover", scene.players[scene.mover]?.colour ?? "#fff");

    this.#lay(sheet, scene, view.leaves);
    this.#offerGames(scene, view.titles);
    for (let tile = 0; tile < GO; tile++) {
      if (scene.place === "seats") this.#drawSeat(tile, scene.players);
      else this.#drawTile(tile, sheet.tiles[tile], scene);
    }
    this.#drawGo(sheet, scene);
    this.#pieces.show(isPlayed ? scene : undefined, sheet);
    fill(this.#cheering, scene.ending, () => cheer(scene, game?.mascot ?? "", this.#art));
    showPlayers(this.#players, scene, this.#art);
  }

  /**
   * @param {Sheet} sheet
   * @param {Scene} scene
   * @param {number[]} leaves
   */
  #lay(sheet, { answers }, leaves) {
    fill(this.#ground, sheet.ground, () => [
      document.createRange().createContextualFragment(sheet.ground),
    ]);
    [...sheet.ring, ...sheet.path].forEach((at, light) => {
      const { spot, holder } = this.#places[light];
      const picture = (light < LEDS && sheet.leaves?.[leaves[light]]) || at.picture;
      place(spot, (light % LEDS) / LEDS, at);
      fill(holder, picture, () => (picture ? [this.#art.picture(picture)] : []));
      // A card means its nest. While GO walks on, so does a stone that a footstep marks.
      const button = at.tile ?? (light >= LEDS && sheet.hasPath ? GO : -1);
      if (answers.includes(button)) spot.dataset.presses = String(button);
      else delete spot.dataset.presses;
      spot.classList.toggle("stone", button === GO);
      spot.classList.toggle("home", at.tile !== null);
    });
  }

  /**
   * @param {Scene} scene
   * @param {Record<string, string | undefined>} titles Of those that the lobby has.
   */
  #offerGames({ place: where, gameId, waiting = [] }, titles) {
    const games = where === "games" ? this.#drawings.games.filter(({ id }) => titles[id]) : [];
    const { radius } = GAME;
    const size = Math.min(GAME.size, 1.62 * radius * Math.sin(Math.PI / games.length));
    this.#games.classList.toggle("crowded", games.length > 5);
    fill(this.#games, [games.map(({ id }) => titles[id]), waiting], () =>
      games.map(({ id, mascot, colour }, number) => {
        const title = make("span", "title", titles[id] ?? "");
        const card = make("button", "at game", this.#art.picture(mascot), title);
        if (waiting.includes(id)) card.append(make("i", "unfinished"));
        card.type = "button";
        card.dataset.choice = id;
        card.style.setProperty("--colour", colour);
        return place(card, (number - 0.5) / games.length, { radius, size });
      }),
    );
    for (const card of this.#games.children) {
      card.ariaCurrent = String(card.getAttribute("data-choice") === gameId);
    }
  }

  /**
   * @param {number} tile
   * @param {Player[]} seats
   */
  #drawSeat(tile, seats) {
    const { button, back, face } = this.#buttons[tile];
    const seat = seats.find((each) => each.tile === tile || each.roleTile === tile);
    const isFruit = seat?.tile === tile;
    button.hidden = !seat || !(isFruit || seat.role);
    button.className = `at ${isFruit ? "seat" : "role"} ${seat?.role ? "taken" : ""}`;
    fill(face, null, () => []);
    if (!seat) return;
    button.style.setProperty("--colour", seat.colour);
    place(button, (isFruit ? tile : tile + 0.2) / GO, isFruit ? SEAT : ROLE);
    const picture = isFruit ? seat.picture : seat.role;
    const pips = Array.from({ length: isFruit ? 0 : seat.strength }, () => make("i", ""));
    fill(back, [picture, pips.length], () => [
      this.#art.picture(picture),
      make("span", "pips", ...pips),
    ]);
  }

  /**
   * @param {number} tile
   * @param {Sheet["tiles"][number]} at
   * @param {Scene} scene
   */
  #drawTile(tile, at, scene) {
    const { button, back, face } = this.#buttons[tile];
    const pictures = scene.buttons[tile];
    button.hidden = scene.place !== "match";
    button.className = `at ${at.kind}`;
    button.classList.toggle("up", Boolean(pictures?.length));
    button.classList.toggle("gone", pictures === null);
    button.classList.toggle("answer", scene.answers.includes(tile));
    button.classList.toggle("hinted", scene.hinted.includes(tile));
    place(button, tile / GO, at);
    // An egg is drawn twice, as its cup and its lid.
    const printed = { nest: [], egg: [at.picture, at.picture], tile: [at.picture || TILE_BACK] }[
      at.kind
    ];
    fill(back, printed, () => printed.map((name) => this.#art.picture(name)));
    fill(face, pictures ?? null, () =>
      (pictures ?? []).slice(0, 1).map((name) => this.#art.picture(name)),
    );
  }

  /**
   * @param {Sheet} sheet
   * @param {Scene} scene
   */
  #drawGo(sheet, { place: where, middle, answers, hinted }) {
    const { button, back, face } = this.#buttons[GO];
    button.className = `at go ${middle.length ? "showing" : ""}`;
    button.classList.toggle("answer", where !== "match" || answers.includes(GO));
    button.classList.toggle("hinted", hinted.includes(GO));
    place(button, 0, {
      radius: 0,
      size: where === "match" ? sheet.goSize : where === "seats" ? 22 : 18,
    });
    fill(back, "GO", () => [make("b", "", "GO")]);
    face.dataset.count = String(Math.min(middle.length, 5));
    fill(face, middle, () => middle.slice(0, 5).map((name) => this.#art.picture(name)));
  }
}

/** @param {number} light */
function lamp(light) {
  const glow = make("i", "lamp");
  glow.dataset.light = String(light);
  return glow;
}
