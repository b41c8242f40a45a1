// A picture that is chosen, dropped or pasted on any page starts a search, or joins the one that is open.
import { busyWith, link, on } from "./page.js";
import { post } from "./requests.js";
import { follow, tell, tellOfError } from "./toast.js";

const MOST_BYTES = Number(document.body.dataset.mostUploadBytes);

function upload(file) {
  if (!file) return;
  if (file.size > MOST_BYTES) return tellOfError(new Error(`${file.name} is over the limit of ${MOST_BYTES / 2 ** 20} MB.`));
  const query = document.getElementById("query");
  const values = new FormData();
  values.set("picture", file);
  values.set("search", query ? new URLSearchParams(new FormData(query)) : link("").slice(1));
  tell({ message: "Looking for people in the picture…" });
  busyWith(async () => follow(await post("/pictures", values))).catch(tellOfError);
}

on("change", "[data-uploads]", (input) => {
  upload(input.files[0]);
  input.value = "";
});
document.addEventListener("paste", (event) => upload(event.clipboardData.files[0]));

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") upload(event.dataTransfer.files[0]);
  });
}
