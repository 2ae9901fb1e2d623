// The code is written for Node 24. An installed command runs on the user's own Node, which may be 20.
import 'core-js/es/index.js';
