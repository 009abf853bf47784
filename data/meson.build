# Boards, icons and desktop files that ship with the programs.
