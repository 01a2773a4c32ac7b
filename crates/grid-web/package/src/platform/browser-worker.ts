import { serve, type ToThread } from "../messages.js";

self.onmessage = (event: MessageEvent<ToThread>) => serve(event.data, (it) => self.postMessage(it));
