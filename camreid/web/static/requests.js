// Asking the server. A failure becomes an Error whose message is fit to show.

export async function ask(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Error("camreid does not answer. Is it still running in its terminal?");
  }
  const kind = response.headers.get("content-type") ?? "";
  if (response.ok || kind.startsWith("text/html")) return response;
  throw new Error(kind.includes("json") ? (await response.json()).error : await response.text());
}

export async function post(url, values) {
  const pairs = () => Object.entries(values).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const body = values instanceof FormData ? values : new URLSearchParams(pairs());
  return (await ask(url, { method: "POST", body })).json();
}

export async function fetchPart(url) {
  const template = document.createElement("template");
  template.innerHTML = await (await ask(url)).text();
  return template.content;
}
