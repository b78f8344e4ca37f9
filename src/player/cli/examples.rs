//! What each page of `--help` ends with.

pub const RUNEGRID: &str = "\
Examples:
  runegrid                        play the dungeon
  runegrid menu                   choose among all the games
  runegrid --tty                  play in this terminal
  runegrid run -- nethack         play a terminal game in tiles
  runegrid --tileset Phoebus.png  use a Dwarf Fortress tileset
  runegrid help board             see a command's own options and examples

In the window, F1 lists the keys, F2 toggles tiles and font, and F5 has the
settings. Drop a tileset or a graphics pack on the window to use it.";

pub const MENU: &str = "\
Examples:
  runegrid menu                 in a game, F7 opens it too
  runegrid menu --effect crt    with the look of an old monitor";

pub const DUNGEON: &str = "\
Examples:
  runegrid dungeon                               resume the saved game
  runegrid dungeon --seed 7 --record 7.replay    record a fresh one
  runegrid dungeon --seed 7 --keys ooo --text    explore, and print the screen";

pub const MAZE: &str = "\
Examples:
  runegrid maze               resume the last maze played
  runegrid maze cellar        play a bundled maze
  runegrid maze mine --edit   draw a maze of your own";

pub const RUN: &str = "\
Examples:
  runegrid run -- nethack
  runegrid run --size 100x36 -- angband -mgcu
  runegrid run --record today.ttyrec -- ssh player@server

Put runegrid's options before the command: what follows it is the program's.";

pub const VIEW: &str = "\
Examples:
  runegrid view today.ttyrec                 play a recorded terminal game
  runegrid view a.ttyrec --gif a.gif --to 9  make a clip of its first seconds
  runegrid view Phoebus.png                  look through a tileset
  runegrid view logo.png --as picture        show an image in character cells
  runegrid view notes.txt --png notes.png    draw a text as a picture";

pub const BOARD: &str = "\
Examples:
  runegrid board chess                       play by hand from a set-up
  runegrid board game.ppn --move 12 --text   print a recorded game's position
  runegrid board xiangqi --png xiangqi.png   draw a diagram";

pub const REPLAY: &str = "\
Examples:
  runegrid replay 7.replay --tileset smooth   watch it in another tileset
  runegrid replay 7.replay --verify           check it against today's rules";

pub const CHECK: &str = "\
Examples:
  runegrid check Phoebus.png
  runegrid check garden --json

The exit status is 0 if the file can be used, even if there are warnings.";

pub const NETHACKRC: &str = "\
Examples:
  runegrid nethackrc >> ~/.nethackrc
  runegrid nethackrc --accents 2";

pub const COMPLETIONS: &str = "\
Examples:
  source <(runegrid completions bash)       in ~/.bashrc
  source <(runegrid completions zsh)        in ~/.zshrc, after compinit
  runegrid completions fish | source        in ~/.config/fish/config.fish
  runegrid completions powershell | Out-String | Invoke-Expression";

pub const DESKTOP_ENTRY: &str = "\
Examples:
  runegrid desktop-entry
  runegrid desktop-entry --remove

The entry names this program's own file, so add it again after moving that.";
