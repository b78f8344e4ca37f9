//! The built-in starting positions.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::piece::{Kind, Piece};
use super::ppn::Specifier;
use super::table;

/// An entry of `data/boards/setups.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetUp {
    names: Vec<String>,
    pub scale: Option<f64>,
    #[serde(default)]
    pub marbles: bool,
    pub parameter: Option<Parameter>,
    pieces: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct Parameter {
    pub key: String,
    gives: FaceSource,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FaceSource {
    Ranks,
    Suits,
    Tiles,
}

#[derive(Deserialize)]
struct SetUps {
    setup: Vec<SetUp>,
}

static SET_UPS: LazyLock<SetUps> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../data/boards/setups.toml")).expect("a valid table")
});

/// The names of the set-ups that have fixed pieces, as they are typed on the command line.
pub fn names() -> Vec<String> {
    let whole = SET_UPS.setup.iter().filter(|set_up| set_up.pieces.is_some());
    whole.map(SetUp::name).collect()
}

impl SetUp {
    /// Finds a set-up by name, ignoring case, accents, spaces and punctuation.
    pub fn named(name: &str) -> Option<&'static Self> {
        let key = |name: &str| {
            name.nfd().filter(|letter| letter.is_alphanumeric()).collect::<String>().to_lowercase()
        };
        let wanted = key(name);
        SET_UPS.setup.iter().find(|set_up| set_up.names.iter().any(|name| key(name) == wanted))
    }

    /// Its name as it is typed on the command line.
    pub fn name(&self) -> String {
        self.names[0].replace(' ', "-")
    }

    pub fn pieces(&self) -> Result<Vec<Piece>> {
        let runs = self
            .pieces
            .as_ref()
            .context("this game is dealt at random: give its table with --setup CSV")?;
        let mut pieces = Vec::new();
        for run in runs {
            let mut words = run.split(' ');
            let count: usize = words.next().unwrap_or_default().parse()?;
            let mut columns = vec![("piece_side", Vec::from_iter(words.next()))];
            for (name, values) in words.filter_map(|word| word.split_once('=')) {
                let mut column = Vec::new();
                for value in values.split(',') {
                    let (value, times) = value.split_once('*').unwrap_or((value, "1"));
                    column.extend(std::iter::repeat_n(value, times.parse()?));
                }
                columns.push((name, column));
            }
            for index in 0..count {
                pieces.push(table::piece_from(|name| {
                    let (_, values) = columns.iter().find(|column| column.0 == name)?;
                    values.iter().cycle().nth(index).copied()
                })?);
            }
        }
        Ok(pieces)
    }
}

impl Parameter {
    /// Gives the coins or tiles the faces that `letters` list, in reading order.
    pub fn deal(&self, letters: &str, pieces: &mut [Piece]) -> Result<()> {
        let (kind, each) =
            if self.gives == FaceSource::Tiles { (Kind::Tile, 3) } else { (Kind::Coin, 1) };
        let mut dealt: Vec<_> = pieces.iter_mut().filter(|piece| piece.kind == kind).collect();
        dealt.sort_by(|a, b| b.at.y.total_cmp(&a.at.y).then(a.at.x.total_cmp(&b.at.x)));
        let letters: Vec<_> = letters.chars().filter(|&c| c != '/' && !c.is_whitespace()).collect();
        let needed = dealt.len() * each;
        ensure!(letters.len() == needed, "{} needs {needed} letters", self.key);
        for (piece, letters) in dealt.into_iter().zip(letters.chunks(each)) {
            let letters = String::from_iter(letters);
            let specifier = Specifier::read(&letters).with_context(|| self.key.clone())?;
            let given =
                [specifier.suit.is_some(), specifier.rank.is_some(), specifier.angle.is_some()];
            let wanted =
                [self.gives != FaceSource::Ranks, self.gives != FaceSource::Suits, each == 3];
            ensure!(given == wanted, "`{letters}` does not belong in {}", self.key);
            *piece = specifier.applied_to(*piece)?;
        }
        if kind == Kind::Coin {
            self.make_coins_distinct(pieces);
        }
        Ok(())
    }

    /// A piecepack has one coin of each suit and rank, so a repeated coin gets another hidden side.
    fn make_coins_distinct(&self, pieces: &mut [Piece]) {
        let coins = pieces.iter_mut().filter(|piece| piece.kind == Kind::Coin);
        let mut used = BTreeSet::new();
        let repeated: Vec<_> = coins.filter(|coin| !used.insert((coin.suit, coin.rank))).collect();
        for coin in repeated {
            let choices: Vec<_> = match self.gives {
                FaceSource::Ranks => (1..=4).map(|suit| (suit, coin.rank)).collect(),
                _ => (1..=6).map(|rank| (coin.suit, rank)).collect(),
            };
            if let Some(free) = choices.into_iter().find(|choice| !used.contains(choice)) {
                used.insert(free);
                (coin.suit, coin.rank) = free;
            }
        }
    }
}
