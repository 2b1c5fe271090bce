/** The paragraphs below the diagram, which lead on to the other games. */
import { h } from "../../playout/element.js";

/** @import { Texts } from "../../playout/element.js" */

const TOPICS = { dice: "aeroplane", cards: "paodekuai", throws: "curling" };

/** @param {(game?: string) => Texts} texts */
export function furtherReading(texts) {
  const words = texts();
  const topics = Object.entries(TOPICS).map(([topic, game]) =>
    h(
      "article",
      { class: "panel" },
      h("img", { src: `covers/${game}.svg`, alt: "", width: 400, height: 240, loading: "lazy" }),
      h("h3", {}, words.get(`${topic}.title`)),
      h("p", {}, words.get(`${topic}.text`)),
      h("a", { class: "button", href: `./#game=${game}` }, words.get("tryGame", { game: texts(game).get("title") })),
    ),
  );
  return [
    h("h2", {}, words.get("why.title")),
    h("p", {}, words.get("why.average")),
    h("p", {}, words.get("why.bound")),
    h("p", {}, words.get("why.real"), " ", h("a", { href: "arena.html" }, words.get("why.arena"))),
    h("h2", {}, words.get("beyond.title")),
    h("div", { class: "topics" }, ...topics),
  ];
}
