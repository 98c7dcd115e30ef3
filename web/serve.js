// Serves web/site on this machine alone: `node serve.js [PORT]`.

import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

const port = Number(process.argv[2] ?? 8000);
createServer(sirv(join(import.meta.dirname, "site"), { dev: true }))
  .on("error", ({ message }) => {
    console.error(`${message}. Name another port, as in: web/run ${port + 1}`);
    process.exitCode = 1;
  })
  .listen(port, "127.0.0.1", () => console.log(`The playground is at http://127.0.0.1:${port}/ until you press Ctrl-C.`));
