# Defines this folder's benchmark() entries.
