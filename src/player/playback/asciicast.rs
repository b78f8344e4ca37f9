//! asciinema's recordings, in versions 2 and 3: a line of JSON for the header, and one for each event.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use runegrid::Size;
use runegrid::terminal::Ttyrec;
use runegrid::tileset::decode_text;
use serde::Deserialize;

#[derive(Deserialize)]
struct Header {
    version: u32,
    width: Option<u32>,
    height: Option<u32>,
    term: Option<Term>,
}

#[derive(Deserialize)]
struct Term {
    cols: Option<u32>,
    rows: Option<u32>,
}

/// The same recording as a ttyrec that states its size. A last line that is cut off is left out.
pub fn read(bytes: &[u8]) -> Result<Ttyrec> {
    let text = decode_text(bytes);
    let lines = text.lines().map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).peekable();
    let header: Header = serde_json::from_str(lines.next().unwrap_or_default().0)
        .context("not an asciicast of version 2 or 3: `asciinema convert` upgrades version 1")?;
    let (width, height) = match (header.version, header.term) {
        (2, _) => (header.width, header.height),
        (3, term) => term.map_or((None, None), |term| (term.cols, term.rows)),
        (version, _) => {
            bail!("an asciicast of version {version}: `asciinema convert` gives version 2 or 3")
        }
    };
    let (mut ttyrec, mut now) = (Ttyrec::default(), Duration::ZERO);
    if let Some((width, height)) = width.zip(height) {
        ttyrec.push(now, resize(Size::new(width, height)).as_bytes());
    }
    while let Some((line, number)) = lines.next() {
        let (seconds, code, data): (f64, String, serde_json::Value) =
            match serde_json::from_str(line) {
                Ok(event) => event,
                Err(_) if lines.peek().is_none() => break,
                Err(_) => bail!("line {number} is not an event of an asciicast"),
            };
        let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        // Version 3 gives the time since the event before.
        now = if header.version == 3 { now.saturating_add(time) } else { time };
        match (&*code, data.as_str()) {
            ("o", Some(output)) => ttyrec.push(now, output.as_bytes()),
            ("r", Some(size)) => {
                ttyrec.push(now, size.parse().map(resize).unwrap_or_default().as_bytes())
            }
            _ => {}
        }
    }
    Ok(ttyrec)
}

fn resize(size: Size) -> String {
    format!("\x1b[8;{};{}t", size.height, size.width)
}
