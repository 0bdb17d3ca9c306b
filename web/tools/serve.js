// Serves a folder. Usage: node serve.js FOLDER PORT

import { listen, sendFile } from "./server.js";

const [folder = ".", port = "8000"] = process.argv.slice(2);
try {
  await listen(Number(port), (name, request, response) => sendFile(folder, name, request, response));
  console.log(`FreeCell is at http://localhost:${port}/`);
} catch (error) {
  console.error(`error: cannot serve on port ${port}; --port chooses another (${String(error)})`);
  process.exitCode = 1;
}
