export default {
  downloading: (done = "") => `Downloading the game, once: ${done}`,
  starting: "Starting…",
  lost: "The game could not start. The connection may have dropped, or memory may be short.",
  title: "On this device",
  offline: {
    preparing: "Getting ready for use with no network…",
    ready: "Ready to use with no network.",
    insecure:
      "This address is not HTTPS, so the browser will not keep the game for use with no network.",
    refused:
      "This browser will not keep the game for use with no network. It may be in private mode.",
    failed: "Not ready for use with no network yet. It will try again when you are connected.",
  },
  install: "Add to the home screen",
  byHand: "To install it, choose Add to Home Screen from your browser’s menu or its Share button.",
  about:
    "Your chips, history and progress are kept only in this browser. A file keeps them safe, or moves them.",
  save: "Save to a file",
  load: "Load a file",
  replace: {
    title: "Load this file?",
    warning: "It takes the place of the chips, history and progress that are here now.",
    first: "Save these first",
    confirm: "Load it",
    cancel: "Cancel",
  },
};
