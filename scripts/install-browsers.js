// Installs the browsers that are missing, in one go, and only from the system's packages.

import { installBrowsers } from './browsers.js';

installBrowsers();
