// jQuery UI's files look for jQuery on the window as they load, so this has to be imported ahead of them.
import jQuery from 'jquery';

Object.assign(window, { jQuery });
