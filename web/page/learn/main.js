/** The Learn page: the engine's search of a Connect Four position, a step at a time. */
import { h, icon } from "../../playout/element.js";
import { Figure } from "../shared/figure.js";
import { alertFor, keepingFocus, relabel, spellCount, startPage, textsWith } from "../shared/page.js";
import { replaceAddress } from "../storage.js";
import { drawBoard } from "./board.js";
import { boundsBelow } from "./bound.js";
import { comparisonTable, formula } from "./comparison.js";
import { nodeAt } from "./iteration.js";
import { Lesson } from "./lesson.js";
import { describeResult, narrate } from "./narration.js";
import phrases from "./phrases.js";
import { legalMoves } from "./position.js";
import { furtherReading } from "./reading.js";
import { positionControls, searchControls } from "./settings.js";
import { PHASES } from "./steps.js";
import { drawTree } from "./tree.js";

/** @import { Texts } from "../../playout/element.js" */
/** @import { Engine } from "../../playout/index.js" */

const texts = textsWith(phrases);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class LearnView {
  element = h("div", { class: "learn" });
  #buttons = {
    step: h("button", { id: "step", class: "primary", onclick: () => this.#lesson.nextStep() }),
    iterate: h("button", { id: "iterate", onclick: () => this.#lesson.nextIteration() }),
    run: h("button", { id: "run", onclick: () => this.#toggleRun() }),
    reset: h("button", { id: "reset", onclick: () => this.#lesson.reset() }, icon("again")),
  };
  #count = h("span", { class: "note count" });
  #phases = h("ol", { class: "phases" });
  #narration = h("p", { class: "narration", role: "status" });
  #tree = new Figure("tree");
  #node = h("section", { class: "panel node" });
  #position = h("div", { class: "position" });
  /** The moves that the position's controls were made for. */
  #shownMoves = "";
  #engine;
  #lesson;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#lesson = new Lesson(
      engine,
      () => this.#update(),
      (error) => this.element.replaceChildren(alertFor(error)),
    );
  }

  /** For a reload or the back button. */
  async findPlace() {
    if (history.state?.settings) await this.#lesson.restore(history.state);
    return this;
  }

  render() {
    const words = texts("connect4");
    document.title = `${words.get("learnTitle")} · Playout`;
    this.element.replaceChildren(
      h("div", { class: "intro" }, h("h1", {}, words.get("learnTitle")), h("p", {}, words.get("learnIntro"))),
      h(
        "div",
        { class: "diagram" },
        h("div", { class: "controls" }, ...Object.values(this.#buttons), this.#count),
        h(
          "section",
          { class: "panel stage" },
          this.#phases,
          this.#narration,
          this.#tree.element,
          h("p", { class: "note" }, words.get("treeKey")),
        ),
        this.#node,
        h("section", { class: "panel knobs" }, this.#position, h("div", {}, ...searchControls(this.#lesson, words))),
      ),
      h("section", { class: "reading" }, ...furtherReading(texts)),
    );
    this.#showPosition(words);
    this.#update();
  }

  #toggleRun() {
    if (this.#lesson.isRunning) this.#lesson.pause();
    else this.#lesson.run(!reducedMotion.matches);
  }

  #update() {
    const words = texts("connect4");
    if (this.#shownMoves !== this.#lesson.settings.moves) this.#showPosition(words);
    if (!this.#lesson.isRunning) replaceAddress(location.href, this.#lesson.place);
    this.#showControls(words);
    this.#showStep(words);
    this.#showNode(words);
  }

  /** @param {Texts} words */
  #showPosition(words) {
    this.#shownMoves = this.#lesson.settings.moves;
    keepingFocus(() => this.#position.replaceChildren(...positionControls(this.#engine, this.#lesson, words)));
  }

  /** @param {Texts} words */
  #showControls(words) {
    const { isRunning, isDone, iteration, settings } = this.#lesson;
    const { step, iterate, run, reset } = this.#buttons;
    step.textContent = words.get("step");
    iterate.textContent = words.get("iterate");
    relabel(run, words.get(isRunning ? "pause" : "run"), isRunning ? "pause" : "play");
    reset.ariaLabel = reset.title = words.get("reset");
    // Unlike `disabled`, this leaves the focus where it is.
    for (const button of [step, iterate, run]) button.ariaDisabled = String(isDone);
    const values = { number: spellCount(iteration.number), budget: spellCount(settings.budget) };
    this.#count.textContent = words.get("iterationCount", values);
  }

  /** @param {Texts} words */
  #showStep(words) {
    const { iteration, step, settings, isRunning } = this.#lesson;
    const current = isRunning ? undefined : step.phase;
    this.#phases.replaceChildren(
      ...PHASES.map((phase) => h("li", { "aria-current": phase === current && "step" }, words.get(`phase.${phase}`))),
    );
    const isOver = !legalMoves(this.#engine, settings.moves + step.path.join("")).length;
    const narration = isRunning ? words.get("say.running") : narrate(this.#lesson, isOver, words);
    // A screen reader would repeat it on every frame of a run.
    if (this.#narration.textContent !== narration) this.#narration.textContent = narration;

    const firstSeat = settings.moves.length % 2;
    const labels = { firstSeat, root: words.get("root"), result: describeResult(this.#lesson, words) };
    const description = words.get("treeLabel", { count: step.tree.visits, path: spellPath(step.path, words) });
    this.#tree.show(description, (width, height) => drawTree(iteration, step, labels, width, height));
  }

  /** @param {Texts} words */
  #showNode(words) {
    const { settings, step } = this.#lesson;
    const { moves, exploration } = settings;
    const bounds = boundsBelow(nodeAt(step.tree, step.fork), exploration);
    const seat = words.seat((moves.length + step.fork.length) % 2);
    const boardLabel = words.get("boardLabel", {
      played: spellPath([...moves], words),
      path: spellPath(step.path, words),
    });
    this.#node.replaceChildren(
      drawBoard(moves, step.path, boardLabel),
      h(
        "h2",
        { id: "comparison-title" },
        words.get(step.fork.length ? "choicesAfter" : "choicesAtRoot", { seat, path: spellPath(step.fork, words) }),
      ),
      comparisonTable(legalMoves(this.#engine, moves + step.fork.join("")), bounds, step.picked, words),
      formula(words),
    );
  }
}

/**
 * @param {string[]} path
 * @param {Texts} words
 */
function spellPath(path, words) {
  return path.join(" → ") || words.get("noMoves");
}

startPage((engine) => new LearnView(engine).findPlace());
