import { testIn } from "./journeys.js";

testIn("Chromium");
