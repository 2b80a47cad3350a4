// Downloading the deck, and saving it.
import { post } from "./api.js";
import { byId, element, showWork } from "./dom.js";
import { goToProblem, showProblem } from "./problems.js";
import { project } from "./project.js";

let making = new AbortController();

async function download(as) {
  making.abort();
  const mine = making = new AbortController();
  byId("problem-download").textContent = "";
  showWork("download-work", { stage: "Preparing" });
  for await (const event of post(`api/download?as=${as}`, JSON.stringify(project), mine.signal)) {
    if (event.progress) showWork("download-work", event.progress);
    if (event.problem?.option) {
      showProblem(event.problem);
      goToProblem();
    } else if (event.problem) {
      byId("problem-download").textContent = event.problem.message;
    }
    if (event.download) element("a", { href: event.download, download: "" }).click();
  }
  if (mine === making) showWork("download-work", null);
}

byId("cancel-download").onclick = () => making.abort();
for (const button of document.querySelectorAll("[data-download]")) button.onclick = () => download(button.dataset.download);
