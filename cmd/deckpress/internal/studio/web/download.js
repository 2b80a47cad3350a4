// Downloading the deck, and saving it.
import { additions } from "./adding.js";
import { post } from "./api.js";
import { byId, showWork } from "./dom.js";
import { onChange, session } from "./history.js";
import { showCommand } from "./preview.js";
import { goToProblem, showProblem } from "./problems.js";
import { save } from "./transport.js";

let making = new AbortController(); // the download that is under way
let queue = Promise.resolve(); // a download waits for those before it
let waiting = 0;
let progress;

const showProgress = () => showWork("download-work", waiting && { ...progress, stage: progress.stage + (waiting > 1 ? `, then ${waiting - 1} more` : "") });

async function download(as, deck) {
  const tell = message => { byId("problem-download").textContent += `${message}\n`; };
  making = new AbortController();
  for await (const event of post(`api/download?as=${as}`, await deck, making.signal)) {
    progress = event.progress ?? progress;
    showProgress();
    for (const { message } of event.remarks ?? []) tell(message);
    if (event.problem) tell(event.problem.message);
    if (event.problem?.option && !byId("stale").hidden) {
      showProblem(event.problem);
      goToProblem();
    }
    if (event.download) await save(event.download).catch(error => tell(error.message));
  }
  waiting--;
  progress = { stage: "Preparing" };
  showProgress();
}

addEventListener("beforeunload", event => waiting > 0 && event.preventDefault());
byId("cancel-download").onclick = () => making.abort();
for (const button of document.querySelectorAll("[data-download]")) {
  button.onclick = ({ detail }) => {
    if (detail > 1) return;
    const as = button.dataset.download, deck = additions().then(() => JSON.stringify(session.present));
    if (waiting++ === 0) [byId("problem-download").textContent, progress] = ["", { stage: "Preparing" }];
    showProgress();
    showCommand(as);
    queue = queue.then(() => download(as, deck));
  };
}
onChange(() => { byId("problem-download").textContent = ""; });
