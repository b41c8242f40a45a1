// The page's address, drawing the page again in place, and the parts of it that arrive later.
import { ask, fetchPart } from "./requests.js";

const POLL_MILLISECONDS = 700;
let latest = 0;
let search = location.search;

/** The query of the page that is shown. */
export const drawnSearch = () => search;

/** Calls `handle` with the nearest element that matches, for events from anywhere in the page. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export function currentCase() {
  return document.querySelector("[data-case]")?.dataset.case ?? new URLSearchParams(location.search).get("case");
}

/** An address that stays with the current case. */
export function link(path, values = {}) {
  return `${path}?${new URLSearchParams({ ...(currentCase() && { case: currentCase() }), ...values })}`;
}

export function setInAddress(name, value) {
  const url = new URL(location);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  replaceAddress(url);
}

export function replaceAddress(url) {
  history.replaceState(history.state, "", url);
  search = location.search;
}

export const isBusy = () => document.body.ariaBusy === "true";

export async function busyWith(work) {
  document.body.ariaBusy = "true";
  try {
    return await work();
  } finally {
    document.body.ariaBusy = "false";
  }
}

export const cards = () => [...document.querySelectorAll("main [data-card]")].filter((card) => card.checkVisibility());

/** Keeps the focus on the same card or, where that has gone, on the one that took its place, and returns that. */
export async function redraw(focused = document.activeElement.closest("[data-card]")) {
  const turn = ++latest;
  const html = await (await ask(location.pathname + search, { headers: { accept: "text/html" } })).text();
  if (turn !== latest) return;
  const main = document.querySelector("main");
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  const place = cards().indexOf(focused);
  const isResult = focused?.closest("[data-results]");
  for (const open of main.querySelectorAll("details[id][open]")) fresh.querySelector(`#${open.id}`)?.toggleAttribute("open");
  reusePictures(main, fresh);
  main.replaceWith(fresh);
  loadParts();
  if (place < 0) return;
  const listed = cards().filter((card) => !isResult || card.closest("[data-results]"));
  const same = listed.find((card) => card.dataset.card === focused.dataset.card);
  const next = same ?? listed[Math.min(place, listed.length - 1)];
  next?.focus();
  return next;
}

// The browser keeps no picture in its cache, so new elements would each ask the server again.
function reusePictures(old, fresh) {
  const key = (picture) => `${picture.getAttribute("src")} ${picture.alt}`;
  const known = new Map([...old.querySelectorAll("img")].map((picture) => [key(picture), picture]));
  for (const picture of fresh.querySelectorAll("img")) {
    if (known.has(key(picture))) picture.replaceWith(known.get(key(picture)).cloneNode());
  }
}

export function problem(message) {
  return Object.assign(document.createElement("p"), { className: "notice error", role: "alert", textContent: message });
}

function loadParts() {
  for (const holder of document.querySelectorAll("[data-load]")) {
    fetchPart(holder.dataset.load).then(
      (part) => holder.replaceChildren(part),
      (error) => holder.replaceChildren(problem(error.message)),
    );
  }
}

async function poll() {
  for (const holder of document.querySelectorAll("[data-poll]")) {
    await fetchPart(holder.dataset.poll).then(
      (part) => {
        if (holder.matches(":active")) return; // a click is under way
        const [button, hadFocus] = [part.querySelector("button"), holder.contains(document.activeElement)];
        holder.replaceWith(part);
        if (hadFocus) button?.focus();
      },
      (error) => holder.replaceChildren(problem(error.message)),
    );
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

if (new URLSearchParams(location.search).has("secret")) setInAddress("secret", null);
loadParts();
poll();

// A still that cannot be had gives way to the words behind it.
const hideIfOptional = (picture) => picture.matches?.("[data-optional]") && picture.remove();
document.addEventListener("error", (event) => hideIfOptional(event.target), true);
for (const picture of document.images) if (picture.complete && !picture.naturalWidth && picture.currentSrc) hideIfOptional(picture);

window.navigation?.addEventListener("navigate", (event) => {
  if (!event.destination.sameDocument && event.downloadRequest === null) document.body.ariaBusy = "true";
});
window.navigation?.addEventListener("navigateerror", () => (document.body.ariaBusy = "false"));
addEventListener("pageshow", (event) => event.persisted && location.reload());
