// Saying what was done or what failed, and taking the last change back.
import { busyWith, isBusy, redraw } from "./page.js";
import { post } from "./requests.js";

const SECONDS_SHOWN = 7;
const toast = document.getElementById("toast");
const undoable = [];
let timer;

/** Takes the server's answer to a form. */
export function tell({ message = "", warnings = [], undo, stays, isError }) {
  if (undo) undoable.push(undo);
  if (!message && !warnings.length) return;
  const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });
  toast.replaceChildren(
    Object.assign(document.createElement("span"), { textContent: [message, ...warnings].join(" ") }),
    ...(undo ? [button("Undo", undoLast)] : []),
    Object.assign(button("✕", () => toast.hidePopover()), { ariaLabel: "Dismiss" }),
  );
  toast.className = `toast ${isError ? "error" : warnings.length ? "warning" : ""}`;
  (document.querySelector("dialog[open]") ?? document.body).append(toast); // all else is inert behind a dialog
  toast.showPopover();
  clearTimeout(timer);
  if (!stays && !isError && !warnings.length) timer = setTimeout(() => toast.isConnected && toast.togglePopover(false), 1000 * SECONDS_SHOWN);
}

export const tellOfError = (error) => tell({ message: error.message, isError: true });

/** Goes where the answer says, or draws this page again, and then tells of it. */
export async function follow(answer, focused) {
  if (answer.to) {
    sessionStorage.setItem("answer", JSON.stringify(answer));
    location.assign(answer.to);
    return;
  }
  await redraw(focused);
  tell(answer);
}

export function undoLast() {
  if (isBusy()) return;
  if (!undoable.length) return tell({ message: "Nothing to undo here." });
  busyWith(async () => {
    for (const [url, values] of undoable.pop()) await post(url, values);
    document.getElementById("viewer").close();
    await follow({ message: "Undone." });
  }).catch(tellOfError);
}

tell(JSON.parse(sessionStorage.getItem("answer") ?? "{}"));
sessionStorage.removeItem("answer");
