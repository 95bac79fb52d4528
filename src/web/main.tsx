import "./styles/tokens.css";
import "./styles/base.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { dropRepeatedClicks } from "./kit/double-click";

dropRepeatedClicks();

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
