// Talking to the program.
import * as transport from "./transport.js";

async function request(url, options) {
  const response = await transport.request(url, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const get = async url => (await request(url)).json();

export const put = (url, body, signal) => request(url, { method: "PUT", body, signal });

export const remove = url => request(url, { method: "DELETE" });

// post yields the events of long work as they come. A failure is an event too.
export async function* post(url, body, signal) {
  try {
    const response = await request(url, { method: "POST", body, signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk; !(chunk = await reader.read()).done;) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop();
      for (const line of lines) if (!signal?.aborted) yield JSON.parse(line);
    }
  } catch (error) {
    if (!signal?.aborted) yield { problem: { option: "", message: error.message } };
  }
}
