// Lifting the shadows of dark footage. The choice holds for this browser tab.
import { on } from "./page.js";

const show = () => document.body.classList.toggle("brightened", sessionStorage.getItem("brightened") === "true");

on("click", "[data-brightens]", () => {
  sessionStorage.setItem("brightened", !document.body.classList.contains("brightened"));
  show();
});
show();
