// One process runs them all, since starting Python and warming the scripts up takes seconds.
import "./editor.test.js";
import "./evening.test.js";
import "./forecasts.test.js";
import "./home.test.js";
import "./one-screen.test.js";
import "./orders.test.js";
import "./referee.test.js";
import "./secrets.test.js";
import "./table.test.js";
import "./workshop.test.js";
