import App from "./App.js";

await new App().run();
