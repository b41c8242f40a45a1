// The dialog that plays a sighting. The address ends in #play=TRACK while it is open, so back and reload work.
import { cards, drawnSearch, link, on, problem } from "./page.js";
import { fetchPart } from "./requests.js";

const LINGER_MILLISECONDS = 300;
const viewer = document.getElementById("viewer");
const trackInAddress = () => location.hash.match(/^#play=(\d+)$/)?.[1];
let shown = null;

export function cardInViewer() {
  return cards().find((card) => card.dataset.track === shown);
}

/** Shows another card's sighting in the open dialog. */
export function play(card) {
  history.replaceState(history.state, "", `#play=${card.dataset.track}`);
  card.scrollIntoView({ block: "nearest" });
  return show(card.dataset.track);
}

async function show(track) {
  shown = track;
  if (!viewer.open) {
    viewer.innerHTML = '<p class="loading">Opening the sighting</p>';
    viewer.showModal();
  }
  const content = await fetchPart(link(`/sightings/${track}`)).catch((error) => problem(error.message));
  if (shown !== track) return;
  viewer.replaceChildren(content);
  viewer.tabIndex = -1;
  viewer.focus();
  if (viewer.querySelector("aside")) copyFromPage();
}

function copyFromPage() {
  const sought = [...document.querySelectorAll("main [data-sought] img, main .rail > .card img")].slice(0, 4);
  viewer.querySelector("[data-sought-copy]").hidden = !sought.length;
  viewer.querySelector("[data-sought-copy] .crops").append(...sought.map((picture) => picture.cloneNode()));
  const grounds = cardInViewer()?.querySelectorAll(".line .badge, .reasons") ?? [];
  const copies = [...grounds].flatMap((each) => [each.matches(".badge") ? each.cloneNode(true) : each.textContent, " "]);
  viewer.querySelector("[data-reasons-copy]").append(...copies);
  for (const button of viewer.querySelectorAll("[data-moves]")) button.disabled = !neighbour(button);
}

function neighbour(button) {
  const listed = cards().filter((card) => card.dataset.track);
  const place = listed.indexOf(cardInViewer());
  return place < 0 ? undefined : listed[place + Number(button.dataset.moves)];
}

function followAddress() {
  if (trackInAddress()) show(trackInAddress());
  else viewer.close();
}

on("click", 'a[href^="#play="]', (anchor, event) => {
  event.preventDefault();
  history.pushState({ isOpenedHere: true }, "", anchor.getAttribute("href"));
  followAddress();
});

// While the user looks at a card, the server opens its video.
let lingering;
for (const type of ["pointerover", "focusin"]) {
  on(type, ".card[data-track]:not([data-prepared])", (card) => {
    clearTimeout(lingering);
    lingering = setTimeout(() => {
      card.dataset.prepared = "";
      fetch(`/sightings/${card.dataset.track}/prepare`, { priority: "low" }).catch(() => {});
    }, LINGER_MILLISECONDS);
  });
}

on("click", "[data-moves]", (button) => play(neighbour(button)));

// Closing leaves no entry in the history.
viewer.addEventListener("close", () => {
  if (viewer.open) return;
  cardInViewer()?.focus();
  shown = null;
  viewer.querySelector("footage-player")?.remove();
  if (!trackInAddress()) return;
  if (history.state?.isOpenedHere) history.back();
  else history.replaceState(null, "", location.pathname + location.search);
});

// The entry that is returned to may lack a case that was chosen in the dialog.
addEventListener("popstate", () => {
  history.replaceState(history.state, "", location.pathname + drawnSearch() + location.hash);
  followAddress();
});
followAddress();
