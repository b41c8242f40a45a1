// Confirming and rejecting sightings. The first time, the user says which case it is for.
import { busyWith, currentCase, isBusy, on, redraw, setInAddress } from "./page.js";
import { fetchPart, post } from "./requests.js";
import { tell, tellOfError } from "./toast.js";
import { cardInViewer, play } from "./viewer.js";

const choice = document.getElementById("case-choice");

async function chooseCase() {
  choice.replaceChildren(await fetchPart("/cases/choice"));
  choice.returnValue = "";
  choice.showModal();
  const reason = new URLSearchParams(location.search).get("reason");
  if (reason) choice.querySelector("[name=reason]").value = reason;
  choice.querySelector("[name=name]").focus();
  await new Promise((resolve) => choice.addEventListener("close", resolve, { once: true }));
  if (choice.returnValue) setInAddress("case", choice.returnValue);
  return choice.returnValue;
}

async function judge(button) {
  const viewer = button.closest("#viewer");
  const card = viewer ? cardInViewer() : button.closest("[data-card]");
  const isResult = card?.closest("[data-results]");
  const track = button.closest("[data-judged-track]").dataset.judgedTrack.split(",");
  const judgement = button.dataset.judge;
  const number = currentCase() ?? (await chooseCase());
  if (!number) return;
  await busyWith(async () => {
    const answer = await post(`/cases/${number}/judge`, { track, judgement });
    if (judgement === "confirmed" && location.pathname === "/search") setInAddress("follow", track.at(-1));
    card?.classList.add("leaving");
    const next = await redraw(card);
    if (viewer && isResult && next) await play(next);
    else viewer?.close();
    tell(answer);
  });
}

// While the ranking is changing, a key would judge a card that the user has not yet seen.
on("click", "[data-judge]", (button) => isBusy() || judge(button).catch(tellOfError));
