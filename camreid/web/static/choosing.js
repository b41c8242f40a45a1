// Saying who is meant by dragging a box, in an uploaded picture or a paused video.
import { onBoxDragged, rectangle } from "./dragging.js";
import { busyWith, currentCase } from "./page.js";
import { post } from "./requests.js";
import { follow, tellOfError } from "./toast.js";

onBoxDragged("[data-draws=person] svg", (svg, box) => {
  svg.append(rectangle(box, "drawn"));
  const [left, top, right, bottom] = box.map(Math.round);
  const query = new URLSearchParams(location.search);
  query.append("picture", `${svg.parentElement.dataset.picture}:${[left, top, right - left, bottom - top]}`);
  location.assign(`/search?${query}`);
});

onBoxDragged("footage-player.paused svg", (svg, box) => {
  svg.append(rectangle(box, "drawn"));
  const { video, frame } = svg.closest("footage-player");
  const values = { frame, box: box.join(), case: currentCase() ?? "" };
  busyWith(async () => follow(await post(`/videos/${video}/picture`, values))).catch(tellOfError);
});
