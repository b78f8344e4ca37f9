//! A game's YAML metadata, and the position that it starts from.

use anyhow::{Context, Result, bail, ensure};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::yaml::Hash;
use yaml_rust2::{Yaml, YamlEmitter, YamlLoader};

use super::{Position, unsupported};
use crate::games::board::piece::Piece;
use crate::games::board::setups::SetUp;
use crate::games::board::table;

/// Our own key, for a set-up that has no name: the lines of its CSV.
const TABLE: &str = "Table";
const DEEPEST: usize = 16;

#[derive(Clone, Default)]
pub struct Header {
    keys: Hash,
    /// The metadata's text, padded to keep its line numbers, so that errors can name lines.
    text: String,
}

impl Header {
    pub fn read(text: String) -> Result<Self> {
        let (mut parser, mut depth) = (Parser::new_from_str(&text), 0);
        loop {
            let (event, place) = parser.next_token().context("the metadata is not YAML")?;
            match event {
                Event::StreamEnd => break,
                // Aliases are refused, because a few of them can expand to gigabytes.
                Event::Alias(_) => bail!("line {}: {}", place.line(), unsupported("a YAML alias")),
                Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
                Event::MappingEnd | Event::SequenceEnd => depth -= 1,
                _ => {}
            }
            ensure!(depth <= DEEPEST, "line {}: nested past the limit of {DEEPEST}", place.line());
        }
        let keys = match YamlLoader::load_from_str(&text)?.pop() {
            Some(Yaml::Hash(keys)) => keys,
            None | Some(Yaml::Null | Yaml::BadValue) => Hash::new(),
            Some(_) => bail!("line 1: the metadata is not `Key: value` lines, ended by `...`"),
        };
        Ok(Self { keys, text })
    }

    /// Starts from these pieces, whatever set-up it names.
    pub fn set_table(&mut self, pieces: &[Piece]) {
        self.set(TABLE, Yaml::Array(table::lines(pieces).map(Yaml::String).collect()));
    }

    /// Whether it has a table and nothing else.
    pub fn is_bare_table(&self) -> bool {
        self.keys.len() == 1 && self.get(TABLE).is_some()
    }

    pub fn set(&mut self, key: &str, value: Yaml) {
        self.keys.insert(Yaml::String(key.into()), value);
    }

    fn get(&self, key: &str) -> Option<&Yaml> {
        self.keys.get(&Yaml::String(key.into())).filter(|value| !value.is_null())
    }

    /// The line of a key, or the key itself if it is not found, as context for an error.
    fn line_of(&self, key: &str) -> String {
        let line = self.text.lines().position(|line| line.trim_start().starts_with(key));
        line.map_or(key.to_owned(), |index| format!("line {}", index + 1))
    }

    pub fn position(&self) -> Result<Position> {
        if self.get("Macros").is_some() {
            return Err(unsupported("`Macros`").context(self.line_of("Macros")));
        }
        let parser = self.get("MovetextParser").map_or("default", name_of);
        let has_marbles = parser.eq_ignore_ascii_case("marble");
        if !has_marbles && !matches!(&*parser.to_lowercase(), "default" | "piecepack") {
            let error = unsupported(&format!("the MovetextParser `{parser}`"));
            return Err(error.context(self.line_of("MovetextParser")));
        }
        let key = if self.get("SetUp").is_some() { "SetUp" } else { "GameType" };
        let set_up = self.get(key).and_then(|value| SetUp::named(name_of(value)));
        let set_up = set_up.filter(|set_up| set_up.marbles == has_marbles);
        let pieces = match (self.get(TABLE).and_then(Yaml::as_vec), self.get(key)) {
            (Some(lines), _) => {
                let lines: Vec<_> = lines.iter().filter_map(Yaml::as_str).collect();
                table::read(&lines.join("\n")).context(TABLE)?
            }
            (None, Some(value)) => deal(set_up, value).with_context(|| self.line_of(key))?,
            (None, None) => Vec::new(),
        };
        Ok(Position::new(
            pieces,
            set_up.and_then(|set_up| set_up.scale).unwrap_or(1.0),
            has_marbles,
        ))
    }

    /// The metadata as YAML, with its `---` and `...` lines.
    pub fn to_yaml(&self) -> String {
        let mut text = String::new();
        // The emitter fails only when its writer does, and a string takes anything.
        let _ = YamlEmitter::new(&mut text).dump(&Yaml::Hash(self.keys.clone()));
        text + "\n...\n"
    }
}

fn name_of(value: &Yaml) -> &str {
    value.as_str().or(value["Name"].as_str()).unwrap_or_default()
}

fn deal(set_up: Option<&SetUp>, value: &Yaml) -> Result<Vec<Piece>> {
    const REMEDY: &str = "give the table with --setup CSV";
    let name = name_of(value);
    if name.eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    let set_up =
        set_up.with_context(|| format!("no built-in set-up is named `{name}`: {REMEDY}"))?;
    let mut pieces = set_up.pieces()?;
    for key in value.as_hash().into_iter().flat_map(Hash::keys).filter_map(Yaml::as_str) {
        let is_known = key == "Name" || set_up.parameter.as_ref().is_some_and(|own| own.key == key);
        ensure!(is_known, "{}: {REMEDY}", unsupported(&format!("the set-up's `{key}`")));
    }
    if let Some(parameter) = &set_up.parameter {
        let letters = value[parameter.key.as_str()].as_str().with_context(|| {
            format!("{name} is dealt at random unless it has {}: {REMEDY}", parameter.key)
        })?;
        parameter.deal(letters, &mut pieces)?;
    }
    Ok(pieces)
}
