import { testIn } from "./journeys.js";

testIn("Firefox");
