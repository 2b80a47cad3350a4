// Downloading the deck, and saving it.
import { post } from "./api.js";
import { element, showWork } from "./dom.js";
import { showProblem } from "./problems.js";
import { project } from "./project.js";

let making = new AbortController();

async function download(as) {
  making.abort();
  const mine = making = new AbortController();
  showWork("download-work", { stage: "Preparing" });
  for await (const event of post(`api/download?as=${as}`, JSON.stringify(project), mine.signal)) {
    if (event.progress) showWork("download-work", event.progress);
    if (event.problem) showProblem(event.problem);
    if (event.download) element("a", { href: event.download, download: "" }).click();
  }
  if (mine === making) showWork("download-work", null);
}

for (const button of document.querySelectorAll("[data-download]")) button.onclick = () => download(button.dataset.download);
