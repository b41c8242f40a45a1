// Forms and small controls. A form that fails stays as it was typed, with the cause beside it.
import { busyWith, isBusy, on, problem, redraw, replaceAddress } from "./page.js";
import { post } from "./requests.js";
import { follow, tellOfError } from "./toast.js";

on("submit", "form", async (form, event) => {
  const own = (name) => event.submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  if (own("method") === "dialog") return;
  event.preventDefault();
  const values = new FormData(form, event.submitter);
  if (own("method") !== "post") {
    return location.assign(`${own("action")}?${new URLSearchParams([...values].filter(([, value]) => value))}`);
  }
  if (isBusy() || (form.dataset.asks && !confirm(form.dataset.asks))) return;
  form.querySelector("[role=alert]")?.remove();
  try {
    await busyWith(async () => {
      const answer = await post(own("action"), values);
      const dialog = form.closest("dialog");
      if ("choosesCase" in form.dataset) return dialog.close(answer.case);
      if ("stays" in form.dataset) form.reset();
      else dialog?.close();
      await follow(answer, form.closest("[data-card]") ?? undefined);
    });
  } catch (error) {
    if (form.matches(".fields, .stack")) form.append(problem(error.message));
    else tellOfError(error);
  }
});

on("change", "[data-submits]", (control) => control.form.requestSubmit());
on("click", "[data-goes-back]", () => history.back());
on("click", "[data-opens]", (button) => document.getElementById(button.dataset.opens).showModal());
on("click", "[data-focuses]", (button) => document.querySelector(button.dataset.focuses).focus());

on("click", "a[data-in-place]", (anchor, event) => {
  event.preventDefault();
  replaceAddress(anchor.href);
  busyWith(redraw).catch(tellOfError);
});

// A date is long to type, so an empty field starts from the footage's own day.
on("focusin", "[data-starts-from-placeholder]", (input) => (input.value ||= input.placeholder.slice(0, 11)));
on("focusout", "[data-starts-from-placeholder]", (input) => {
  if (input.value === input.placeholder.slice(0, 11)) input.value = "";
});

on("change", ".menu", (menu) => {
  const ticked = [...menu.querySelectorAll(":checked")].map((box) => box.value);
  menu.querySelector("summary").textContent = ticked.join(", ") || "All";
});
document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(event.target);
});

// On a bar of footage, the place of the click is the time.
on("click", "a[data-seconds]", (bar, event) => {
  if (!event.detail) return;
  const [start, end] = bar.dataset.seconds.split(",").map(Number);
  const { left, width } = bar.getBoundingClientRect();
  const url = new URL(bar.getAttribute("href"), location);
  url.searchParams.set("seconds", (start + ((event.clientX - left) / width) * (end - start)).toFixed(2));
  bar.setAttribute("href", url);
});
