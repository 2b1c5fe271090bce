/** Runs one match on a view: whose move comes next, from whom, and when. It knows nothing of the DOM. */
import { PlayoutError } from "../error.js";
import { Choices } from "./choices.js";
import { Credits } from "./credits.js";
import { Ghost } from "./ghost.js";
import { Planner } from "./planner.js";
import { fillSeats, HUMAN, splitPlayers } from "./players.js";
import { jump, linkOf, transcribe } from "./record.js";
import { withCalls, withoutSecrets } from "./thoughts.js";

/** @import { Engine } from "../engine.js" */
/** @import { Match } from "../match.js" */
/** @import { Texts } from "../texts/index.js" */
/** @import { Thought } from "../types.js" */
/** @import { SceneEvent, View } from "../view.js" */
/** @import { Hud, Phrase } from "./hud.js" */

/**
 * @typedef {object} DirectorListener
 * @property {() => void} onChange Something other than time has changed what should be shown.
 * @property {(seat: number, move: string, call?: Phrase) => void} onMove
 * @property {(seat: number, thought: Thought, isHint: boolean) => void} onThought
 * @property {(reason: string) => void} onRefusal A person's move was illegal.
 * @property {() => void} onGameOver
 * @property {(error: unknown) => void} onError
 */

const EVERY_SEAT = -1;
/** A real-time bot plans this far ahead of the picture, to ride out a slow reply. */
const TICKS_AHEAD = 6;
/** How long a bot's choice stays on the board before it is played, unless the scene says otherwise. */
const DWELL_SECONDS = 0.45;
/** After a longer gap between frames, play picks up where it was rather than racing to catch up. */
const LONGEST_FRAME_SECONDS = 0.1;

export class Director {
  speed = 1;
  isPaused = false;
  showsThinking = true;
  /** Whose hand a replay shows. Anything but a seat means all. */
  hand = EVERY_SEAT;
  /** A real-time game holds still until its person first acts. */
  isAwaitingPerson = false;
  /** @type {string[]} */
  players = [];
  /** @type {number[]} Each seat's points from the earlier matches of a series. */
  carried = [];
  /** @type {Hud} As of the last frame or input. */
  hud = {};
  /** @type {Map<string, number>} What the person has set the scene's toggles to. */
  controlValues = new Map();

  #duration = 0;
  #elapsed = 0;
  #dwelt = 0;
  #viewer = EVERY_SEAT;
  #hasEnded = false;
  #choices = new Choices();
  /** @type {Thought | undefined} */
  #shownThought;
  #credits;
  #planner;
  #hinter;
  #engine;
  #view;
  #listener;

  /**
   * Takes over the match. Call setPlayers, resume or startReplay next.
   * @param {Engine} engine
   * @param {View} view
   * @param {Match} match
   * @param {DirectorListener} listener
   */
  constructor(engine, view, match, listener) {
    this.match = match;
    this.scene = view.describe(match);
    this.header = { ...match.replay(), moves: [] };
    this.isReplay = false;
    this.#credits = new Credits(match, this.header.players);
    this.ghost = new Ghost(engine, view, match, { onThought: listener.onChange, onError: listener.onError });
    this.#engine = engine;
    this.#view = view;
    this.#listener = listener;
    this.#planner = this.#makePlanner(false);
    this.#hinter = this.#makePlanner(true);
    view.stage(match);
  }

  /** Whether the last move has been shown in full. */
  get isSettled() {
    return this.#elapsed >= this.#duration;
  }

  /** Whether there is nothing more to show: the game is over, or the replay has run out. */
  get isAtEnd() {
    return this.isReplay ? this.match.ply() === this.match.length() : this.match.turn() === null;
  }

  get isPersonsTurn() {
    return !this.isReplay && this.players[this.match.turn() ?? -1] === HUMAN;
  }

  /** Whether a finger on the board is playing, and so must not scroll the page. */
  get needsGestures() {
    const isLive = !this.isAtEnd || Boolean(this.hud.draft);
    return !this.isReplay && isLive && !this.isPaused && this.players.includes(HUMAN);
  }

  get canUndo() {
    return !this.scene.realTime && !this.isReplay && this.players.includes(HUMAN) && this.#undoTarget() !== undefined;
  }

  /**
   * Seats these players from here on. That ends a replay.
   * @param {string[]} players
   */
  setPlayers(players) {
    const wasPersonsTurn = this.isPersonsTurn;
    this.players = fillSeats(players, this.match.seats());
    this.isReplay = false;
    if (!wasPersonsTurn || !this.isPersonsTurn) this.holdForPerson();
    if (!this.match.ply()) this.players.forEach((player, seat) => this.#credits.set(seat, player));
    this.#viewer = this.players.indexOf(HUMAN);
    this.#forgetPlans();
  }

  /**
   * Goes on with a match that already has moves.
   * @param {string[]} players
   */
  resume(players) {
    this.setPlayers(players);
    const end = this.match.ply();
    for (let ply = 0; !this.scene.realTime && ply < end; ply++) {
      this.#jumpTo(ply);
      this.#noteChoice();
    }
    this.#jumpTo(end);
  }

  /** The game's usual bot, in every seat. */
  usualBots() {
    const usual = splitPlayers(this.scene.players).filter((player) => player !== HUMAN);
    return fillSeats(usual, this.match.seats());
  }

  /**
   * The players to carry on with after an error. A bot that the engine does not accept gives way to the usual one.
   * @param {unknown} error
   */
  playersThatWork(error) {
    const isBotsFault = error instanceof PlayoutError && error.message.startsWith("bot:");
    const turn = this.match.turn();
    return this.usualBots().map((usual, seat) =>
      isBotsFault && seat === turn ? usual : (this.players[seat] ?? usual),
    );
  }

  /** Stops a real-time game until its person acts again. */
  holdForPerson() {
    this.isAwaitingPerson = this.scene.realTime && this.isPersonsTurn;
  }

  /** @param {{base?: string | URL}} [options] */
  link(options) {
    return linkOf(this, this.#view, options);
  }

  /** @param {Texts} texts */
  transcript(texts) {
    const ply = this.match.ply();
    const transcript = transcribe(this.match, this.#view, texts);
    this.seek(ply);
    return transcript;
  }

  /**
   * Plays the recorded moves back, from this ply.
   * @param {number} ply
   */
  startReplay(ply) {
    this.isReplay = true;
    this.isAwaitingPerson = false;
    this.seek(ply);
  }

  /** Shows the next recorded move being played. */
  stepReplay() {
    const seat = this.match.turn() ?? 0;
    this.match.seek(this.match.ply() + 1);
    this.#showMove(seat);
  }

  /** @param {number} ply */
  seek(ply) {
    this.#jumpTo(ply);
    this.#duration = this.#elapsed = 0;
    this.#hasEnded = false;
    this.#forgetPlans();
  }

  /** Takes back moves as far as a person's last real choice. */
  undo() {
    const target = this.canUndo ? this.#undoTarget() : undefined;
    if (target !== undefined) this.seek(target);
  }

  /** Shows what the strongest bot would do. A real-time game waits meanwhile. */
  hint() {
    if (!this.isPersonsTurn || this.hud.draft) return;
    this.holdForPerson();
    if (this.#hinter.peek()) this.input({ kind: "control", name: "hint" });
    this.#hinter.fill("hard", 1);
  }

  /**
   * Plays a move for whoever's turn it is. Throws if it is illegal.
   * @param {string} move
   */
  play(move) {
    const seat = this.match.turn() ?? 0;
    if (this.isReplay) throw new PlayoutError("illegal_move", "a replay is being shown; set the players to play on");
    this.#noteChoice();
    this.#planner.reset();
    this.match.play(move);
    this.#showMove(seat);
  }

  /**
   * True if the event meant something to the game.
   * @param {SceneEvent} event
   */
  input(event) {
    const isIgnored = this.isReplay || this.isPaused || !this.players.includes(HUMAN);
    this.#updateLook();
    if (isIgnored || !this.#view.input(event)) return false;
    this.isAwaitingPerson = false;
    // The input may have opened a draft, and then no move must slip in before the next frame.
    this.hud = this.#view.hud();
    return true;
  }

  /**
   * @param {string} name
   * @param {number} value
   */
  setControl(name, value) {
    this.controlValues.set(name, value);
    this.#view.input({ kind: "control", name, value });
  }

  /**
   * Lets time pass, and draws. True if another frame is needed even if nothing else happens.
   * @param {number} seconds
   */
  frame(seconds) {
    const passed = Math.min(seconds, LONGEST_FRAME_SECONDS) * this.speed;
    if (this.isSettled && this.#shownThought && !this.isPaused) this.#dwelt += passed;
    // Time spent waiting is not made up afterwards.
    let spare = this.isSettled ? 0 : this.#elapsed + passed - this.#duration;
    this.#elapsed += passed;
    while (this.isSettled && this.#step()) {
      this.#elapsed = this.scene.realTime ? spare : 0;
      spare = this.#elapsed - this.#duration;
    }
    this.#plan();
    this.#updateLook();
    this.hud = this.#view.hud();
    const isDwelling = Boolean(this.#shownThought) && !this.scene.realTime && !this.isPaused && !this.hud.draft;
    return this.#view.draw() || !this.isSettled || isDwelling;
  }

  close() {
    this.ghost.close();
    this.#planner.close();
    this.#hinter.close();
    this.match.close();
  }

  /** @param {boolean} isHint */
  #makePlanner(isHint) {
    const planner = new Planner(this.#engine, this.match, {
      onProgress: (soFar) => this.showThought(soFar, isHint),
      onThought: () => {
        const thought = planner.peek();
        if (isHint && thought) {
          this.showThought(thought, true);
          this.input({ kind: "control", name: "hint" });
        }
        this.#listener.onChange();
      },
      onError: this.#listener.onError,
    });
    return planner;
  }

  /** @param {number} ply */
  #jumpTo(ply) {
    jump(this.match, this.#view, ply, this.scene.realTime);
    this.ghost.catchUp();
    // A jump wipes the scene's memory.
    for (const [name, value] of this.controlValues) this.setControl(name, value);
  }

  #forgetPlans() {
    this.#planner.reset();
    this.#hinter.reset();
    this.#shownThought = undefined;
    this.#view.showInsight();
    this.#listener.onChange();
  }

  #keepsSecrets() {
    return this.scene.hiddenHands && this.players.includes(HUMAN);
  }

  #undoTarget() {
    return this.#choices.lastBefore(this.match.ply());
  }

  #noteChoice() {
    const isChoice = this.isPersonsTurn && this.match.moves().length > 1 && !this.#view.hud().isForced;
    this.#choices.note(this.match.ply(), isChoice);
  }

  #updateLook() {
    const people = this.isReplay ? 0 : this.players.reduce((bits, who, seat) => bits | (+(who === HUMAN) << seat), 0);
    if (this.isPersonsTurn && this.isSettled) this.#viewer = this.match.turn() ?? 0;
    const progress = this.isSettled ? 1 : this.#elapsed / this.#duration;
    const hand = this.hand >= 0 && this.hand < this.match.seats() ? this.hand : EVERY_SEAT;
    const viewer = this.isReplay ? hand : this.#viewer;
    this.#view.look({ progress, idle: Math.max(this.#elapsed - this.#duration, 0), viewer, people });
  }

  #plan() {
    const turn = this.match.turn();
    if (turn === null || this.isReplay) return;
    const depth = this.scene.realTime ? Math.ceil(TICKS_AHEAD * Math.max(this.speed, 1)) : 1;
    if (!this.isPersonsTurn) this.#planner.fill(this.players[turn], depth);
    this.ghost.plan(depth);
  }

  /** Makes the next move if it is due and known. */
  #step() {
    if (this.isAtEnd) {
      if (!this.#hasEnded) this.#listener.onGameOver();
      this.#hasEnded = true;
      return false;
    }
    if (this.isPaused || this.isAwaitingPerson || this.hud.draft || !this.ghost.isReady()) return false;
    if (this.isReplay) {
      this.stepReplay();
      return true;
    }
    const seat = this.match.turn() ?? 0;
    if (!this.scene.realTime) this.#noteChoice();
    const hasMoved = this.isPersonsTurn ? this.#stepPerson() : this.#stepBot();
    if (hasMoved) this.#showMove(seat);
    return hasMoved;
  }

  #stepPerson() {
    this.#updateLook();
    const move = this.#view.takeMove();
    try {
      if (move !== null) this.match.play(move);
      return move !== null;
    } catch (error) {
      if (!(error instanceof PlayoutError) || error.code !== "illegal_move") throw error;
      this.#listener.onRefusal(error.message);
      return false;
    }
  }

  #stepBot() {
    const thought = this.#planner.peek();
    if (!thought) return false;
    if (thought !== this.#shownThought) {
      this.#shownThought = thought;
      this.#dwelt = 0;
      this.showThought(thought, false);
    }
    // A hasty move would tell a person that the bot had no other.
    const isWorthSeeing = !this.scene.realTime && (thought.candidates.length > 1 || this.#keepsSecrets());
    if (isWorthSeeing && this.#dwelt < (this.scene.dwellSeconds || DWELL_SECONDS)) return false;
    this.match.play(thought.move);
    this.#planner.shift();
    return true;
  }

  /**
   * @param {Thought} thought
   * @param {boolean} isHint
   */
  showThought(thought, isHint) {
    // A bot's candidates are its cards, and even its values hint at them.
    const isSecret = !isHint && this.#keepsSecrets();
    if (isHint || (this.showsThinking && !isSecret)) this.#view.showInsight(thought);
    const told = isSecret ? withoutSecrets(thought) : withCalls(thought, this.#view);
    this.#listener.onThought(this.match.turn() ?? 0, told, isHint);
    this.#listener.onChange();
  }

  /** @param {number} seat Who has just moved. */
  #showMove(seat) {
    this.#hinter.reset();
    this.#shownThought = undefined;
    this.#hasEnded = false;
    this.#duration = this.#view.follow(this.match, true);
    this.#elapsed = 0;
    this.ghost.step();
    if (!this.isReplay) this.#credits.add(seat, this.players[seat]);
    const move = this.match.moveAt(this.match.ply() - 1);
    this.#listener.onMove(seat, move, this.#view.call(move, true));
  }
}
