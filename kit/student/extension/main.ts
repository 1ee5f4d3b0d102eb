// The extension on the desktop.
import { pluginsFor } from "./plugins";

export default pluginsFor({});
