/** New tables from files, on the lobby. */

import { NewTable } from "../panels/importing/new-table.js";
import { addToSlot } from "../ui/index.js";

addToSlot("lobby", { component: NewTable });
