/** Sending a link: by the system's share sheet where there is one, or else by the clipboard. */
import { h, icon } from "../playout/element.js";
import { texts, toast } from "./site.js";

const hasShareSheet = () => typeof navigator.share === "function";

/**
 * @param {string} id
 * @param {"Link" | "Moment"} subject The whole game, or one move of it.
 * @param {() => void} onclick
 */
export function shareButton(id, subject, onclick) {
  const label = texts().get((hasShareSheet() ? "share" : "copy") + subject);
  return h(
    "button",
    { id, onclick, "aria-label": label },
    icon(hasShareSheet() ? "share" : "link"),
    h("span", {}, label),
  );
}

/**
 * @param {string} url
 * @param {{copied: string, warning?: string}} messages
 */
export async function shareLink(url, { copied, warning }) {
  if (hasShareSheet()) {
    if (warning) toast(warning);
    try {
      return await navigator.share({ title: document.title, url });
    } catch (error) {
      const isDismissed = error instanceof DOMException && error.name === "AbortError";
      if (isDismissed) return;
    }
  }
  try {
    await navigator.clipboard.writeText(url);
    toast(copied);
  } catch {
    prompt(`${warning ?? ""} ${texts().get("copyByHand")}`.trim(), url);
  }
}
