//! Tests that need more of the system than a graphics driver: Xvfb, xdotool and some fonts.
//! `scripts/test` installs those, and runs these.

mod choices;
mod system_fonts;
mod window;
mod x11;
mod xdnd;
