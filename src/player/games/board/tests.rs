//! The parsers and the layout, checked against themselves and against the R packages' output.

use std::path::Path;

use clap::ValueEnum;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use runegrid::{App, Button, Event, Headless, Mouse, MouseAction, Options, Point};

use super::actions::Action;
use super::piece::Piece;
use super::ppn::Game;
use super::source::built_in;
use super::*;

fn pieces_after(ppn: &str) -> Result<Vec<Piece>> {
    Ok(Game::read(ppn, None)?.after(usize::MAX)?.pieces)
}

fn rows_after(ppn: &str) -> Vec<String> {
    table::lines(&pieces_after(ppn).unwrap()).skip(1).collect()
}

#[test]
fn tables_read_alike_however_they_were_saved() {
    let plain = table::read("piece_side,x,y,rank\ncoin_face,1.5,2,1\n").unwrap();
    assert_eq!(plain[0].at.x, 1.5);
    for saved in [
        "\"\",\"Y\",\"X\",\"Piece_Side\",\"suit\"\n\"1\",2,1.5,\"coin_face\",NA\n",
        "sep=;\npiece_side;x;y\ncoin_face;1,5;2\n;;\n",
        "My game, as saved\r\n\r\nPiece Side;X;Y\r\ncoin_face;1,5;2\r\n",
        "piece_side\tx\ty\n1\tcoin_face\t1.5\t2\n",
    ] {
        assert_eq!(table::read(saved).unwrap(), plain, "{saved}");
    }
}

#[test]
fn steps_change_the_pile() {
    let coin = |suit, x, y, angle| format!("coin_back,{suit},1,piecepack,{x},{y},{angle}");
    for (steps, expected) in [
        ("a1-2NE", vec![coin(2, 2, 1, 0), coin(1, 3, 3, 0)]),
        ("a1:b1", vec![coin(1, 2, 1, 0)]),
        ("b1#a1", vec![coin(2, 1, 1, 0), coin(1, 2, 1, 0)]),
        ("?M_%?S ~C", vec![coin(3, 1, 1, 0), coin(1, 1, 1, 0)]),
        ("2a1$>90", vec![coin(1, 1, 1, -90), coin(2, 1, 0, -90)]),
        ("*/c", vec![]),
    ] {
        assert_eq!(rows_after(&format!("1. {{S@a,M@b}}1 {{a comment}} 2. {steps}")), expected);
    }
}

#[test]
fn what_is_outside_the_core_or_past_a_limit_is_refused_with_its_line() {
    for (step, cause) in [
        ("+a1", "flipping"),
        ("a1=M", "replacing"),
        ("M@%a1", "placing above"),
        ("^a1-b1", "looking back"),
        ("a1-<1,1>", "offset"),
        ("a1[1:2]-b1", "slice"),
        ("`H'@a1", "macro H"),
        ("S@(1,99999)", "limit"),
        ("S@a{1..999999999999}", "limit"),
        ("S@a{1..99}{1..99}{1..99}", "limit"),
        (&format!("a{{1..9}}{}", "{".repeat(900)), "limit"),
        (&format!("[{}", ":".repeat(999)), "limit"),
    ] {
        let error = format!("{:#}", pieces_after(&format!("1. S@a1\n2. {step}")).unwrap_err());
        assert!(error.starts_with("line 2") && error.contains(cause), "{step}: {error}");
    }
}

#[test]
fn moves_before_a_blank_line_are_not_taken_for_metadata() {
    assert_eq!(rows_after("1. S@a1 {Note: a start}\n\n2. M@b1").len(), 2);
}

#[test]
fn every_state_of_a_long_game_is_reached() {
    let game = Game::read(&format!("S@(0,0) {}", ". -0.01R ".repeat(10_000)), None).unwrap();
    for count in [1, 63, 64, 65, 9_999, 10_001] {
        let x = game.after(count).unwrap().pieces[0].at.x;
        assert_eq!((x * 100.0).round() as usize, count - 1);
    }
}

#[test]
fn a_game_from_a_table_is_saved_in_core_notation_where_that_can_say_it() {
    let saved = |rows: &str| {
        let pieces = table::read(&format!("piece_side,x,y,suit,rank,angle,cfg\n{rows}")).unwrap();
        let ppn = Game::starting_with(&pieces, None).unwrap().to_ppn();
        assert_eq!(pieces_after(&ppn).unwrap(), pieces);
        ppn
    };
    let core = saved("tile_face,1.5,-1.5,2,3,90\ncoin_back,1,1");
    assert_eq!(core, "---\nSetUp: None\n...\nsetup. tfM2<@(1.5,-1.5) cbS0@a1\n");
    for rows in ["coin_back,1,1,1,1,45", "bit_back,1,1,1,1,0,go"] {
        assert!(saved(rows).contains("Table:"), "{rows}");
    }
}

#[test]
fn a_deal_of_coins_has_each_coin_once() {
    let game = "GameType:\n  Name: Fujisan\n  Coins: 44452n24n3aa/a25335325ann\n...\n";
    let coins = pieces_after(game).unwrap().into_iter().filter(|it| it.kind == piece::Kind::Coin);
    let distinct: std::collections::BTreeSet<_> = coins.map(|it| (it.suit, it.rank)).collect();
    assert_eq!(distinct.len(), 24);
}

#[test]
fn unsaved_moves_come_back_as_they_were() {
    let table = table::read("piece_side,x,y\ntile_back,1,1\ncoin_face,1,1").unwrap();
    let sets = names().into_iter().map(|name| built_in(&name).unwrap().1);
    for game in sets.chain([Game::starting_with(&table, None).unwrap()]) {
        let mut session = Session::new("game".into(), game, Layout::default(), None).unwrap();
        session.play(session.position.pieces.len() - 1, Action::Remove).unwrap();
        let json = serde_json::to_string(&State::new(&session, Coloring::Suit, None)).unwrap();
        let resumed = serde_json::from_str::<State>(&json).unwrap().into_session().unwrap();
        assert_eq!((resumed.shown, resumed.position.pieces), (1, session.position.pieces));
    }
}

#[test]
fn dragging_moves_a_piece_and_guards_the_window() {
    #[derive(clap::Parser)]
    struct Line {
        #[command(flatten)]
        args: Args,
    }
    let mut board = <Line as clap::Parser>::parse_from(["", "chess"]).args.board(true).unwrap();
    let mut run = Headless::start(&mut board, Options::default()).unwrap();
    let side = run.frame().0.cells().map.height as i32;
    let (press, release) = (MouseAction::Press(Button::Left), MouseAction::Release(Button::Left));
    for (action, rank) in [(press, 2), (release, 4)] {
        let pixel = Point::new(10 * side + side / 2, (17 - 2 * rank) * side + side / 2);
        let modifiers = Default::default();
        run.send(&Event::Mouse(Mouse {
            hit: None,
            action,
            cell: Point::default(),
            pixel,
            modifiers,
        }));
    }
    drop(run);
    let moved = pieces_after("GameType: Chess\n\n1. e2-e4").unwrap();
    let diagram = Layout::default().diagram(&moved, 1.0).unwrap();
    assert_eq!(board.text(false), text::print(&diagram, Style::Unicode, false));
    assert_eq!([board.may_close(), board.may_close()], [false, true]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_moves_are_refused_or_read_back_the_same(
        moves in r"(([?/&*!^]|[a-c][1-3]|[SMKtcdx2<]|[-@:#~_%;. ]|@>90|\$>45|\[2\]|[{,}é`']|\(-1,2\)){1,4} ){0,2}",
    ) {
        if let Ok(game) = Game::read(&format!("t@b2 S@a1 M@a1 d@c3 {moves}"), None) {
            let again = pieces_after(&game.to_ppn()).unwrap();
            prop_assert_eq!(again, game.after(usize::MAX).unwrap().pieces);
        }
    }

    #[test]
    fn any_row_is_refused_or_drawn_in_even_rows(
        row in "(tile|coin|die|board|bit|matchstick|pyramid|card)_(face|back),[0-7],1?[0-9],\
                (|go|morris|chess2|dominoes|dice|subpack|marbles),-?[0-9](\\.3)?,-?[0-9],(0|45|-90)",
    ) {
        let pieces = table::read(&format!("piece_side,suit,rank,cfg,x,y,angle\n{row}"));
        if let Ok(diagram) = pieces.and_then(|pieces| Layout::default().diagram(&pieces, 1.0)) {
            let widths: Vec<_> =
                text::print(&diagram, Style::Mono, false).lines().map(str::len).collect();
            prop_assert_eq!(widths.len(), diagram.size.height as usize);
            prop_assert!(widths.iter().all(|&bytes| bytes >= diagram.size.width as usize));
        }
    }

    #[test]
    fn a_game_played_by_hand_reads_back_the_same(
        name in proptest::sample::select(names()),
        deeds in proptest::collection::vec((0..999_usize, 0..5, -4..9, -4..9), 0..6),
    ) {
        let (name, game) = built_in(&name).unwrap();
        let mut session = Session::new(name, game, Layout::default(), None).unwrap();
        for (row, action, x, y) in deeds {
            let spot = piece::Location::new(f64::from(x) / 2.0, f64::from(y) / 2.0).unwrap();
            let deeds = [Action::MoveTo(spot), Action::Turn(-90), Action::Flip, Action::Remove];
            // A chessman has no back, so some deeds are refused.
            let _ = match (deeds.get(action as usize), row.checked_rem(session.position.pieces.len())) {
                (Some(&action), Some(row)) => session.play(row, action),
                _ => session.undo(),
            };
        }
        prop_assert_eq!(pieces_after(&session.game.to_ppn()).unwrap(), session.position.pieces);
    }
}

#[test]
#[ignore = "needs RUNEGRID_CORPUS"]
fn corpus_games_match_at_every_state() {
    let folder = Path::new(&std::env::var_os("RUNEGRID_CORPUS").unwrap()).join("piecepack/ppn");
    let read = |name: &str| read_text(&folder.join(name)).unwrap();
    let mut states = 0;
    for row in read("index.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let name = fields[0];
        let table = table::read(&read(&format!("{name}.setup.csv"))).unwrap();
        let table = matches!(name, "desfases" | "japan").then_some(&table[..]);
        let game = Game::read(&read(&format!("{name}.ppn")), table).unwrap();
        let saved = Game::read(&game.to_ppn(), None).unwrap();
        let mut layout = Layout::default();
        layout.reorient = ValueEnum::from_str(fields[3], true).unwrap();
        layout.annotate = ValueEnum::from_str(fields[4], true).unwrap();
        for (count, state) in
            read(&format!("{name}.all-moves.txt")).split("=== ").skip(1).enumerate()
        {
            let position = game.after(count).unwrap();
            let diagram = layout.diagram(&position.pieces, position.scale).unwrap();
            let expected = state.split_once('\n').unwrap().1;
            assert_eq!(text::print(&diagram, Style::Unicode, false), expected, "{name} {count}");
            assert_eq!(saved.after(count).unwrap().pieces, position.pieces, "{name} {count}");
            states += 1;
        }
    }
    assert_eq!(states, 791);
}

#[test]
fn a_source_that_has_changed_is_noticed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1. t@(1,1)").unwrap();
    let version = super::state::SourceVersion::of(file.path()).unwrap();
    assert!(version.is_current());
    std::fs::write(&file, "1. t@(1,1) 2. c@(1,1)").unwrap();
    assert!(!version.is_current());
}
