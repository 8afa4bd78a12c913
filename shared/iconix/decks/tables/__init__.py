"""From a paste or a file to a table whose columns have roles. `reader.read` is the one door."""
