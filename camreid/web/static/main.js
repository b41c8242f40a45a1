// Every page loads this. Each module listens on the document, so a page can be drawn again without rebinding.
import "./brightness.js";
import "./choosing.js";
import "./forms.js";
import "./judging.js";
import "./keys.js";
import "./player.js";
import "./upload.js";
import "./viewer.js";
import "./zones.js";
