"""The same application in a browser, over memory."""
