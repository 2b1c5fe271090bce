/**
 * What a scene wants said or offered. The canvas has no words, so the scene gives keys into its game's texts.
 * @typedef {object} Hud
 * @property {Phrase} [status] Replaces the usual line below the board.
 */

/** @typedef {{text: string, [placeholder: string]: string | number}} Phrase */

export {};
